// SPDX-License-Identifier: MIT
#include "core/iot/vocabulary.h"

namespace netdojo::iot {
namespace {

std::vector<FeatureSpec> describeTelemetry()
{
    using enum FeatureSpec::Kind;
    const Strings trends{"UNKNOWN", "FALLING", "STABLE", "RISING", "SURGING"};
    const std::string rate = trLater("packets/s");
    return {
        {"cpu_usage_percent", trLater("CPU"), "%", 0, 100},
        {"packet_rate_pps", trLater("Let through"), rate, 0, kHighestRate},
        {"active_connections", trLater("Connections"), "", 1, kMostConnections, Count},
        {"bandwidth_mbps", trLater("Bandwidth"), trLater("Mbit/s"), 0, kHighestBandwidth},
        {"memory_usage_percent", trLater("Memory"), "%", 0, 100},
        {"system_health", trLater("Health"), "%", 0, 100},
        {"last_action", trLater("Last action"), "", 0, 2, Code, {"monitor", "rate_limit", "block"}},
        {"dropped_pps", trLater("Dropped"), rate, 0, kHighestRate},
        {"offered_pps", trLater("Offered"), rate, 0, kHighestRate},
        {"offered_pps_1", trLater("Offered, 1 ago"), rate, 0, kHighestRate},
        {"offered_pps_2", trLater("Offered, 2 ago"), rate, 0, kHighestRate},
        {"cpu_usage_percent_1", trLater("CPU, 1 ago"), "%", 0, 100},
        {"cpu_usage_percent_2", trLater("CPU, 2 ago"), "%", 0, 100},
        {"bandwidth_mbps_1", trLater("Bandwidth, 1 ago"), trLater("Mbit/s"), 0, kHighestBandwidth},
        {"bandwidth_mbps_2", trLater("Bandwidth, 2 ago"), trLater("Mbit/s"), 0, kHighestBandwidth},
        {"system_health_1", trLater("Health, 1 ago"), "%", 0, 100},
        {"system_health_2", trLater("Health, 2 ago"), "%", 0, 100},
        {"packet_trend", trLater("Packet trend"), "", 0, 4, Code, trends},
        {"cpu_trend", trLater("CPU trend"), "", 0, 4, Code, trends},
    };
}

std::vector<MetricSpec> describeGatewayMetrics()
{
    using enum MetricSpec::Format;
    return {
        {"mean_reward", trLater("Mean reward"), Index},
        {"detection_rate", trLater("Detection"), Share, true},
        {"false_positive_rate", trLater("False alarms"), Share, true},
        {"f1", trLater("F1"), Index},
        {"early_detection_rate", trLater("Waves caught early"), Share},
        {"lowest_health", trLater("Lowest health"), Share},
        {"benign_traffic_lost", trLater("Benign packets lost"), Share},
        {"total_reward", trLater("Total reward"), Count},
        {"total_malicious", trLater("Ticks under attack"), Count},
        {"total_benign", trLater("Benign ticks"), Count},
        {"false_positives", trLater("False-alarm ticks"), Count},
        {"attackers", trLater("Attack waves"), Count},
        {"breaches", trLater("Outages"), Count},
        {"down_ticks", trLater("Ticks down"), Count},
        {"cumulative_damage", trLater("Health lost"), Count},
    };
}

std::vector<ParameterSpec> describeGatewayParameters()
{
    using enum ParameterSpec::Kind;
    return {
        {"ticks", trLater("Ticks"), 1, 100'000, Whole,
         trLater("The length of an episode. The timetable and the pace of damage scale with it.")},
        {"capacity_pps", trLater("Capacity"), 1000, 100'000, Real,
         trLater("The attack volume, in packets per second, at which severity reaches 1.")},
        {"noise_level", trLater("Noise"), 0, 0.9, Real,
         trLater("How far traffic and readings stray either way, as a share.")},
        {"attack_scale", trLater("Attack size"), 0.1, 10, Real, trLater("Scales the volume of every attack phase.")},
        {"timetable_variation", trLater("Timetable variation"), 0, 1, Real,
         trLater("How much of their ranges the phases' lengths and sizes use. 0 is a fixed timetable.")},
        {"spike_prob", trLater("Spikes"), 0, 1, Real, trLater("The chance per tick of a short benign spike.")},
        {"flash_crowd_prob", trLater("Flash crowds"), 0, 1, Real,
         trLater("The chance per tick that a benign crowd arrives.")},
        {"flash_crowd_pps", trLater("Crowd size"), 0, 50'000, Real,
         trLater("The largest flash crowd, in packets per second.")},
    };
}

} // namespace

Description describe()
{
    return {
        .id = "iot",
        .name = trLater("IoT gateway"),
        .briefing = "You defend an IoT gateway against denial of service, one tick at a time. Its users send a few "
                    "hundred packets per second, with spikes and flash crowds; attacks come on top of that. Leave "
                    "benign traffic alone, and answer an attack early and in proportion to its size. Connections, "
                    "bandwidth and CPU show only the traffic that your last action lets through.",
        .columns = describeTelemetry(),
        .featureCount = kFeatureCount,
        .keyColumn = Offered,
        .actions = {{"monitor", trLater("Lets all traffic through."), 0, Monitor},
                    {"rate_limit", trLater("Drops about 60% of all traffic, benign too, for one tick."), 0, Block},
                    {"block", trLater("Drops about 95% of all traffic, benign too, for one tick."), 0, Block}},
        .passAction = Monitor,
        .blockAction = Block,
        .rewardTerms = {{"correctness", trLater("Correctness")},
                        {"false_positive", trLater("False-positive penalty")},
                        {"severity", trLater("Severity scaling")},
                        {"early_detection", trLater("Early detection")},
                        {"stealth", trLater("Stealth preference")},
                        {"health", trLater("Health")}},
        .metrics = describeGatewayMetrics(),
        .parameters = describeGatewayParameters(),
        .gauges = {{trLater("Traffic"), trLater("Packets/s"), {trLater("Offered"), trLater("Dropped")}},
                   {trLater("Device"), "%", {trLater("CPU"), trLater("Memory"), trLater("Health")}}},
    };
}

} // namespace netdojo::iot
