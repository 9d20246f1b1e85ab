// SPDX-License-Identifier: MIT
#include "core/firewall/vocabulary.h"

namespace netdojo::firewall {
namespace {

std::vector<FeatureSpec> describeColumns()
{
    using enum FeatureSpec::Kind;
    const Strings noYes{trLater("no"), trLater("yes")};
    return {
        {"bytes_sent", trLater("Sent"), trLater("bytes"), 4, 14, LogAmount},
        {"bytes_received", trLater("Received"), trLater("bytes"), 3, 13, LogAmount},
        {"duration_ms", trLater("Duration"), trLater("ms"), 20, 25000},
        {"packet_count", trLater("Packets"), "", 2, 1200, Count},
        {"avg_packet_size", trLater("Packet size"), trLater("bytes"), 40, 1400},
        {"packet_size_variance", trLater("Size variance"), "", 5, 500},
        {"inter_arrival_mean", trLater("Packet gap"), trLater("ms"), 0.5, 600},
        {"inter_arrival_jitter", trLater("Gap jitter"), trLater("ms"), 0, 300},
        {"src_port", trLater("Source port"), "", 1024, 65535, Code},
        {"dst_port", trLater("Port"), "", 1, 65535, Code},
        {"protocol", trLater("Protocol"), "", 0, 2, Code, {"TCP", "UDP", trLater("other")}},
        {"tls_version", trLater("TLS"), "", 0, 2, Code, {trLater("none"), "1.2", "1.3"}},
        {"ja3_hash_cluster", trLater("JA3 cluster"), "", 0, 255, Code},
        {"cert_chain_length", trLater("Certificate chain"), "", 0, 6, Count},
        {"cert_validity_days", trLater("Certificate validity"), trLater("days"), 1, 1200},
        {"is_self_signed", trLater("Self-signed"), "", 0, 1, Code, noYes},
        {"dns_query_count", trLater("DNS queries"), "", 0, 12, Count},
        {"connection_reuse", trLater("Connection reuse"), "", 0, 1},
        {"geo_distance", trLater("Distance"), trLater("km"), 0, 12000},
        {"time_of_day", trLater("Time of day"), "", 0, 1},
        {"session_history_score", trLater("Reputation"), "", 0, 1},
        {"entropy_score", trLater("Payload entropy"), "", 0, 1},
        {"is_inspected", trLater("Inspected"), "", 0, 1, Code, noYes},
        {"revealed_malicious", trLater("Verdict: attack"), "", 0, 1, Code, noYes},
        {"budget_left", trLater("Share of budget left"), "", 0, 1},
    };
}

std::vector<ActionSpec> describeActions()
{
    return {
        {"ALLOW", trLater("Lets the session through."), kCosts[Allow], Allow},
        {"BLOCK",
         trLater(
             "Drops the session. An attacker notices and adapts, and gives up after blocks in three different ticks."),
         kCosts[Block], Block},
        {"INSPECT",
         trLater("Holds the session for one tick, after which it comes back with a verdict. Works once per session."),
         kCosts[Inspect], Allow},
        {"SANDBOX", trLater("Contains an attack without alerting the attacker, and lets a benign session finish late."),
         kCosts[Sandbox], Block},
        {"RATE_LIMIT",
         trLater("Takes most of the harm out of a flood and little out of other attacks. Slows a benign session."),
         kCosts[RateLimit], Allow},
        {"QUARANTINE",
         trLater(
             "Isolates the source: ends an attacker's campaign at once, or cuts an innocent host off for several ticks."),
         kCosts[Quarantine], Block},
    };
}

std::vector<MetricSpec> describeMetrics()
{
    using enum MetricSpec::Format;
    return {
        {"detection_rate", trLater("Detection"), Share, true},
        {"false_positive_rate", trLater("False blocks"), Share, true},
        {"availability", trLater("Availability"), Share},
        {"efficiency", trLater("Efficiency"), Share},
        {"early_detection_bonus", trLater("Early detection"), Index},
        {"cascade_prevention", trLater("Cascade prevention"), Share},
        {"breach_rate", trLater("Attackers who succeed"), Share},
        {"f1", trLater("F1"), Index},
        {"false_flag_accuracy", trLater("False flags allowed"), Share},
        {"stealth_detection_rate", trLater("Stealth detection"), Share},
        {"budget_used_pct", trLater("Budget used"), Share},
        {"budget_remaining", trLater("Budget left"), Count},
        {"total_reward", trLater("Total reward"), Count},
        {"total_malicious", trLater("Malicious sessions"), Count},
        {"total_benign", trLater("Benign sessions"), Count},
        {"attackers", trLater("Attackers"), Count},
        {"attackers_stopped", trLater("Attackers stopped"), Count},
        {"breaches", trLater("Breaches"), Count},
        {"correct_allows", trLater("Benign sessions allowed"), Count},
        {"inspections", trLater("Inspections"), Count},
        {"expired_malicious", trLater("Malicious sessions expired"), Count},
        {"expired_benign", trLater("Benign sessions expired"), Count},
        {"cut_off_benign", trLater("Benign sessions lost to quarantine"), Count},
        {"burst_ticks", trLater("Burst ticks"), Count},
        {"false_flags_seen", trLater("False flags"), Count},
        {"stealth_attacks_seen", trLater("Stealth sessions"), Count},
    };
}

std::vector<ParameterSpec> describeParameters()
{
    using enum ParameterSpec::Kind;
    return {
        {"ticks", trLater("Ticks"), 1, 100'000, Whole, trLater("The length of an episode.")},
        {"budget", trLater("Budget"), 0, 1e7, PerEpisode,
         trLater("What the defender may spend on actions in an episode.")},
        {"traffic_lambda", trLater("Traffic volume"), 0, 50, Real,
         trLater("Times the benign ratio, the benign sessions per tick.")},
        {"benign_ratio", trLater("Benign ratio"), 0, 1, Real,
         trLater("Scales benign volume. It does not fix the class mix.")},
        {"threat_probability", trLater("New attacker"), 0, 1, Real,
         trLater("The chance per tick that an attacker arrives.")},
        {"noise_level", trLater("Noise"), 0, 1, Real,
         trLater("The error of measured features, as a share of their range.")},
        {"stealth_multiplier", trLater("Stealth"), 1, 4, Real,
         trLater("How well an attacker blends in after its second strike.")},
        {"session_ttl_benign", trLater("Benign patience"), 1, 10, Whole,
         trLater("In how many ticks a benign session can be answered before it gives up.")},
        {"session_ttl_malicious", trLater("Time to stop an attack"), 1, 10, Whole,
         trLater("In how many ticks a malicious session can be answered before it gets through.")},
        {"escalation_rate_mod", trLater("Escalation"), 0, 10, Real,
         trLater("Scales the chance that an attacker reaches its next phase.")},
        {"false_flag_prob", trLater("False flags"), 0, 1, Real,
         trLater("The share of benign sessions that look suspicious.")},
        {"burst_prob", trLater("Bursts"), 0, 1, Real, trLater("The chance per tick of a burst of benign traffic.")},
        {"burst_size_mult", trLater("Burst size"), 1, 10, Real,
         trLater("How many times larger benign traffic is in a burst.")},
        {"quarantine_ticks", trLater("Quarantine length"), 0, 50, Whole,
         trLater("For how many ticks an innocent host is cut off.")},
        {"inspection_error", trLater("Inspection error"), 0, 0.5, Real,
         trLater("The chance that an inspection's verdict is wrong.")},
        {"mimicry", trLater("Mimicry"), 0, 1, Real,
         trLater("The chance that an attacker copies each trait of a benign profile. It chooses again when blocked.")},
        {"ja3_mimicry", trLater("JA3 mimicry"), 0, 1, Real,
         trLater("The chance that an attacker copies a benign TLS fingerprint.")},
        {"benign_drift", trLater("Benign drift"), 0, 0.5, Real,
         trLater("How far benign reuse, reputation, entropy and distance wander in an episode.")},
        {"odd_benign_prob", trLater("Odd users"), 0, 1, Real,
         trLater("The share of benign sessions with one trait of an attack.")},
    };
}

} // namespace

Description describe()
{
    return {
        .id = "firewall",
        .name = trLater("Firewall"),
        .briefing = "You are an adaptive firewall, and you judge one network session at a time. Some sessions are "
                    "benign; others belong to attackers who move through a kill chain of four phases. Stop attacks, "
                    "the earlier the better, without harming benign sessions or wasting the budget. Measurements "
                    "are noisy. A high reputation is good.",
        .columns = describeColumns(),
        .featureCount = kFeatureCount,
        .keyColumn = DestinationPort,
        .actions = describeActions(),
        .passAction = Allow,
        .blockAction = Block,
        .rewardTerms = {{"security", trLater("Security")},
                        {"availability", trLater("Availability")},
                        {"efficiency", trLater("Efficiency")},
                        {"timeliness", trLater("Timeliness")},
                        {"campaign", trLater("Campaigns stopped or lost")},
                        {"exposure", trLater("Exposure")}},
        .metrics = describeMetrics(),
        .parameters = describeParameters(),
        .gauges = {{trLater("Traffic"), trLater("Sessions"), {trLater("Benign"), trLater("Malicious")}},
                   {trLater("Budget"), trLater("% left"), {trLater("Budget left")}}},
    };
}

} // namespace netdojo::firewall
