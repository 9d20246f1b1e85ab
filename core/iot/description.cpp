// SPDX-License-Identifier: MIT
#include "core/iot/vocabulary.h"

namespace netdojo::iot {
namespace {

std::vector<FeatureSpec> describeTelemetry()
{
    using enum FeatureSpec::Kind;
    const Strings trends{"UNKNOWN", "FALLING", "STABLE", "RISING", "SURGING"};
    const std::string rate = tr("packets/s");
    return {
        {"cpu_usage_percent", tr("CPU"), "%", 0, 100},
        {"packet_rate_pps", tr("Let through"), rate, 0, kHighestRate},
        {"active_connections", tr("Connections"), "", 1, kMostConnections, Count},
        {"bandwidth_mbps", tr("Bandwidth"), tr("Mbit/s"), 0, kHighestBandwidth},
        {"memory_usage_percent", tr("Memory"), "%", 0, 100},
        {"system_health", tr("Health"), "%", 0, 100},
        {"last_action", tr("Last action"), "", 0, 2, Code, {"monitor", "rate_limit", "block"}},
        {"dropped_pps", tr("Dropped"), rate, 0, kHighestRate},
        {"offered_pps", tr("Offered"), rate, 0, kHighestRate},
        {"offered_pps_1", tr("Offered, 1 ago"), rate, 0, kHighestRate},
        {"offered_pps_2", tr("Offered, 2 ago"), rate, 0, kHighestRate},
        {"cpu_usage_percent_1", tr("CPU, 1 ago"), "%", 0, 100},
        {"cpu_usage_percent_2", tr("CPU, 2 ago"), "%", 0, 100},
        {"bandwidth_mbps_1", tr("Bandwidth, 1 ago"), tr("Mbit/s"), 0, kHighestBandwidth},
        {"bandwidth_mbps_2", tr("Bandwidth, 2 ago"), tr("Mbit/s"), 0, kHighestBandwidth},
        {"system_health_1", tr("Health, 1 ago"), "%", 0, 100},
        {"system_health_2", tr("Health, 2 ago"), "%", 0, 100},
        {"packet_trend", tr("Packet trend"), "", 0, 4, Code, trends},
        {"cpu_trend", tr("CPU trend"), "", 0, 4, Code, trends},
    };
}

std::vector<MetricSpec> describeGatewayMetrics()
{
    using enum MetricSpec::Format;
    return {
        {"mean_reward", tr("Mean reward"), Index},
        {"detection_rate", tr("Detection"), Share, true},
        {"false_positive_rate", tr("False alarms"), Share, true},
        {"f1", tr("F1"), Index},
        {"early_detection_rate", tr("Waves caught early"), Share},
        {"lowest_health", tr("Lowest health"), Share},
        {"benign_traffic_lost", tr("Benign packets lost"), Share},
        {"total_reward", tr("Total reward"), Count},
        {"total_malicious", tr("Ticks under attack"), Count},
        {"total_benign", tr("Benign ticks"), Count},
        {"false_positives", tr("False-alarm ticks"), Count},
        {"attackers", tr("Attack waves"), Count},
        {"breaches", tr("Outages"), Count},
        {"down_ticks", tr("Ticks down"), Count},
        {"cumulative_damage", tr("Health lost"), Count},
    };
}

std::vector<ParameterSpec> describeGatewayParameters()
{
    using enum ParameterSpec::Kind;
    return {
        {"ticks", tr("Ticks"), 1, 100'000, Whole,
         tr("The length of an episode. The timetable and the pace of damage scale with it.")},
        {"capacity_pps", tr("Capacity"), 1000, 100'000, Real,
         tr("The attack volume, in packets per second, at which severity reaches 1.")},
        {"noise_level", tr("Noise"), 0, 0.9, Real, tr("How far traffic and readings stray either way, as a share.")},
        {"attack_scale", tr("Attack size"), 0.1, 10, Real, tr("Scales the volume of every attack phase.")},
        {"timetable_variation", tr("Timetable variation"), 0, 1, Real,
         tr("How much of their ranges the phases' lengths and sizes use. 0 is a fixed timetable.")},
        {"spike_prob", tr("Spikes"), 0, 1, Real, tr("The chance per tick of a short benign spike.")},
        {"flash_crowd_prob", tr("Flash crowds"), 0, 1, Real, tr("The chance per tick that a benign crowd arrives.")},
        {"flash_crowd_pps", tr("Crowd size"), 0, 50'000, Real, tr("The largest flash crowd, in packets per second.")},
    };
}

} // namespace

Description describe()
{
    return {
        .id = "iot",
        .name = tr("IoT gateway"),
        .briefing = tr("You defend an IoT gateway against denial of service, one tick at a time. Its users send a few "
                       "hundred packets per second, with spikes and flash crowds; attacks come on top of that. Leave "
                       "benign traffic alone, and answer an attack early and in proportion to its size. Connections, "
                       "bandwidth and CPU show only the traffic that your last action lets through."),
        .columns = describeTelemetry(),
        .featureCount = kFeatureCount,
        .keyColumn = Offered,
        .actions = {{"monitor", tr("Lets all traffic through."), 0, Monitor},
                    {"rate_limit", tr("Drops about 60% of all traffic, benign too, for one tick."), 0, Block},
                    {"block", tr("Drops about 95% of all traffic, benign too, for one tick."), 0, Block}},
        .passAction = Monitor,
        .blockAction = Block,
        .rewardTerms = {{"correctness", tr("Correctness")},
                        {"false_positive", tr("False-positive penalty")},
                        {"severity", tr("Severity scaling")},
                        {"early_detection", tr("Early detection")},
                        {"stealth", tr("Stealth preference")},
                        {"health", tr("Health")}},
        .metrics = describeGatewayMetrics(),
        .parameters = describeGatewayParameters(),
        .gauges = {{tr("Traffic"), tr("Packets/s"), {tr("Offered"), tr("Dropped")}},
                   {tr("Device"), "%", {tr("CPU"), tr("Memory"), tr("Health")}}},
    };
}

} // namespace netdojo::iot
