// SPDX-License-Identifier: MIT
#include "core/firewall/vocabulary.h"

namespace netdojo::firewall {
namespace {

std::vector<FeatureSpec> describeColumns()
{
    using enum FeatureSpec::Kind;
    const Strings noYes{tr("no"), tr("yes")};
    return {
        {"bytes_sent", tr("Sent"), tr("bytes"), 4, 14, LogAmount},
        {"bytes_received", tr("Received"), tr("bytes"), 3, 13, LogAmount},
        {"duration_ms", tr("Duration"), tr("ms"), 20, 25000},
        {"packet_count", tr("Packets"), "", 2, 1200, Count},
        {"avg_packet_size", tr("Packet size"), tr("bytes"), 40, 1400},
        {"packet_size_variance", tr("Size variance"), "", 5, 500},
        {"inter_arrival_mean", tr("Packet gap"), tr("ms"), 0.5, 600},
        {"inter_arrival_jitter", tr("Gap jitter"), tr("ms"), 0, 300},
        {"src_port", tr("Source port"), "", 1024, 65535, Code},
        {"dst_port", tr("Port"), "", 1, 65535, Code},
        {"protocol", tr("Protocol"), "", 0, 2, Code, {"TCP", "UDP", tr("other")}},
        {"tls_version", tr("TLS"), "", 0, 2, Code, {tr("none"), "1.2", "1.3"}},
        {"ja3_hash_cluster", tr("JA3 cluster"), "", 0, 255, Code},
        {"cert_chain_length", tr("Certificate chain"), "", 0, 6, Count},
        {"cert_validity_days", tr("Certificate validity"), tr("days"), 1, 1200},
        {"is_self_signed", tr("Self-signed"), "", 0, 1, Code, noYes},
        {"dns_query_count", tr("DNS queries"), "", 0, 12, Count},
        {"connection_reuse", tr("Connection reuse"), "", 0, 1},
        {"geo_distance", tr("Distance"), tr("km"), 0, 12000},
        {"time_of_day", tr("Time of day"), "", 0, 1},
        {"session_history_score", tr("Reputation"), "", 0, 1},
        {"entropy_score", tr("Payload entropy"), "", 0, 1},
        {"is_inspected", tr("Inspected"), "", 0, 1, Code, noYes},
        {"revealed_malicious", tr("Verdict: attack"), "", 0, 1, Code, noYes},
        {"budget_left", tr("Share of budget left"), "", 0, 1},
    };
}

std::vector<ActionSpec> describeActions()
{
    return {
        {"ALLOW", tr("Lets the session through."), kCosts[Allow], Allow},
        {"BLOCK",
         tr("Drops the session. An attacker notices and adapts, and gives up after blocks in three different ticks."),
         kCosts[Block], Block},
        {"INSPECT",
         tr("Holds the session for one tick, after which it comes back with a verdict. Works once per session."),
         kCosts[Inspect], Allow},
        {"SANDBOX", tr("Contains an attack without alerting the attacker, and lets a benign session finish late."),
         kCosts[Sandbox], Block},
        {"RATE_LIMIT",
         tr("Takes most of the harm out of a flood and little out of other attacks. Slows a benign session."),
         kCosts[RateLimit], Allow},
        {"QUARANTINE",
         tr("Isolates the source: ends an attacker's campaign at once, or cuts an innocent host off for several ticks."),
         kCosts[Quarantine], Block},
    };
}

std::vector<MetricSpec> describeMetrics()
{
    using enum MetricSpec::Format;
    return {
        {"detection_rate", tr("Detection"), Share, true},
        {"false_positive_rate", tr("False blocks"), Share, true},
        {"availability", tr("Availability"), Share},
        {"efficiency", tr("Efficiency"), Share},
        {"early_detection_bonus", tr("Early detection"), Index},
        {"cascade_prevention", tr("Cascade prevention"), Share},
        {"breach_rate", tr("Attackers who succeed"), Share},
        {"f1", tr("F1"), Index},
        {"false_flag_accuracy", tr("False flags allowed"), Share},
        {"stealth_detection_rate", tr("Stealth detection"), Share},
        {"budget_used_pct", tr("Budget used"), Share},
        {"budget_remaining", tr("Budget left"), Count},
        {"total_reward", tr("Total reward"), Count},
        {"total_malicious", tr("Malicious sessions"), Count},
        {"total_benign", tr("Benign sessions"), Count},
        {"attackers", tr("Attackers"), Count},
        {"attackers_stopped", tr("Attackers stopped"), Count},
        {"breaches", tr("Breaches"), Count},
        {"correct_allows", tr("Benign sessions allowed"), Count},
        {"inspections", tr("Inspections"), Count},
        {"expired_malicious", tr("Malicious sessions expired"), Count},
        {"expired_benign", tr("Benign sessions expired"), Count},
        {"cut_off_benign", tr("Benign sessions lost to quarantine"), Count},
        {"burst_ticks", tr("Burst ticks"), Count},
        {"false_flags_seen", tr("False flags"), Count},
        {"stealth_attacks_seen", tr("Stealth sessions"), Count},
    };
}

std::vector<ParameterSpec> describeParameters()
{
    using enum ParameterSpec::Kind;
    return {
        {"ticks", tr("Ticks"), 1, 100'000, Whole, tr("The length of an episode.")},
        {"budget", tr("Budget"), 0, 1e7, PerEpisode, tr("What the defender may spend on actions in an episode.")},
        {"traffic_lambda", tr("Traffic volume"), 0, 50, Real,
         tr("Times the benign ratio, the benign sessions per tick.")},
        {"benign_ratio", tr("Benign ratio"), 0, 1, Real, tr("Scales benign volume. It does not fix the class mix.")},
        {"threat_probability", tr("New attacker"), 0, 1, Real, tr("The chance per tick that an attacker arrives.")},
        {"noise_level", tr("Noise"), 0, 1, Real, tr("The error of measured features, as a share of their range.")},
        {"stealth_multiplier", tr("Stealth"), 1, 4, Real,
         tr("How well an attacker blends in after its second strike.")},
        {"session_ttl_benign", tr("Benign patience"), 1, 10, Whole,
         tr("In how many ticks a benign session can be answered before it gives up.")},
        {"session_ttl_malicious", tr("Time to stop an attack"), 1, 10, Whole,
         tr("In how many ticks a malicious session can be answered before it gets through.")},
        {"escalation_rate_mod", tr("Escalation"), 0, 10, Real,
         tr("Scales the chance that an attacker reaches its next phase.")},
        {"false_flag_prob", tr("False flags"), 0, 1, Real, tr("The share of benign sessions that look suspicious.")},
        {"burst_prob", tr("Bursts"), 0, 1, Real, tr("The chance per tick of a burst of benign traffic.")},
        {"burst_size_mult", tr("Burst size"), 1, 10, Real, tr("How many times larger benign traffic is in a burst.")},
        {"quarantine_ticks", tr("Quarantine length"), 0, 50, Whole,
         tr("For how many ticks an innocent host is cut off.")},
        {"inspection_error", tr("Inspection error"), 0, 0.5, Real,
         tr("The chance that an inspection's verdict is wrong.")},
        {"mimicry", tr("Mimicry"), 0, 1, Real,
         tr("The chance that an attacker copies each trait of a benign profile. It chooses again when blocked.")},
        {"ja3_mimicry", tr("JA3 mimicry"), 0, 1, Real,
         tr("The chance that an attacker copies a benign TLS fingerprint.")},
        {"benign_drift", tr("Benign drift"), 0, 0.5, Real,
         tr("How far benign reuse, reputation, entropy and distance wander in an episode.")},
        {"odd_benign_prob", tr("Odd users"), 0, 1, Real,
         tr("The share of benign sessions with one trait of an attack.")},
    };
}

} // namespace

Description describe()
{
    return {
        .id = "firewall",
        .name = tr("Firewall"),
        .briefing = tr("You are an adaptive firewall, and you judge one network session at a time. Some sessions are "
                       "benign; others belong to attackers who move through a kill chain of four phases. Stop attacks, "
                       "the earlier the better, without harming benign sessions or wasting the budget. Measurements "
                       "are noisy. A high reputation is good."),
        .columns = describeColumns(),
        .featureCount = kFeatureCount,
        .keyColumn = DestinationPort,
        .actions = describeActions(),
        .passAction = Allow,
        .blockAction = Block,
        .rewardTerms = {{"security", tr("Security")},
                        {"availability", tr("Availability")},
                        {"efficiency", tr("Efficiency")},
                        {"timeliness", tr("Timeliness")},
                        {"campaign", tr("Campaigns stopped or lost")},
                        {"exposure", tr("Exposure")}},
        .metrics = describeMetrics(),
        .parameters = describeParameters(),
        .gauges = {{tr("Traffic"), tr("Sessions"), {tr("Benign"), tr("Malicious")}},
                   {tr("Budget"), tr("% left"), {tr("Budget left")}}},
    };
}

} // namespace netdojo::firewall
