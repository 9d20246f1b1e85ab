// SPDX-License-Identifier: MIT
#include "core/iot/settings.h"

#include "core/base/json.h"
#include "core/iot/traffic.h"
#include "core/iot/vocabulary.h"

namespace netdojo::iot {
namespace {

constexpr float kUsualTicks = 60;
constexpr Range kRateRange{0, kHighestRate};

Spread readSpread(const JsonObject& source, const char* key, const Range& range, double variation = 1, double scale = 1)
{
    const auto ends = source.numbers(key, range, 2);
    if (ends.back() < ends.front()) {
        throw InputError(tr("{} must list its lower end first.", source.place(key)));
    }
    const double middle = (ends.front() + ends.back()) / 2;
    const double reach = variation * (ends.back() - middle);
    return {static_cast<float>(scale * (middle - reach)), static_cast<float>(scale * (middle + reach))};
}

Footprint readFootprint(const JsonObject& source, Strings otherKeys)
{
    otherKeys.insert(otherKeys.end(), {"cpu_per_kpps", "connections_per_kpps", "mbps_per_kpps"});
    source.allowOnly(otherKeys);
    return {static_cast<float>(source.number("cpu_per_kpps", {0, 10})),
            static_cast<float>(source.number("connections_per_kpps", {0, 1000})),
            static_cast<float>(source.number("mbps_per_kpps", {0, 12}))};
}

} // namespace

Settings::Settings(const Task& task, const JsonObject& traffic)
    : Rules{static_cast<float>(task.parameter("capacity_pps")), static_cast<float>(task.parameter("noise_level")),
            kUsualTicks / static_cast<float>(task.ticks)},
      ticks(task.ticks), spikeChance(static_cast<float>(task.parameter("spike_prob"))),
      crowdChance(static_cast<float>(task.parameter("flash_crowd_prob"))),
      largestCrowd(static_cast<float>(task.parameter("flash_crowd_pps"))),

      situations{{trLater("Benign"), trLater("steady")},
                 {trLater("Benign"), trLater("spike")},
                 {trLater("Benign"), trLater("flash crowd")}}
{
    traffic.allowOnly({"benign", "attacks", "timetable"});
    benignFootprint = readFootprint(traffic.object("benign"), {"rate_pps"});
    benignRate = readSpread(traffic.object("benign"), "rate_pps", {1, kHighestRate});

    const JsonObject attacks = traffic.object("attacks");
    for (const auto& id : attacks.keys()) {
        const JsonObject source = attacks.object(id);
        kinds.push_back(
            {id, source.text("name", id), readFootprint(source, {"name", "stealthy"}), source.flag("stealthy", false)});
    }

    float attackShare = 0;
    for (const JsonObject& source : traffic.objects("timetable", 0, kMostPhases)) {
        timetable.push_back(readPhase(source, task));
        attackShare += timetable.back().quiet ? 0 : timetable.back().length.high;
    }
    if (attackShare > 1.0001F) {
        throw InputError(tr(
            "The attack phases of traffic.timetable can add up to {:.2f} of the episode, which is more than all of it.",
            attackShare));
    }
}

std::unique_ptr<TrafficSource> Settings::newTraffic() const
{
    return std::make_unique<Traffic>(*this);
}

PhasePlan Settings::readPhase(const JsonObject& source, const Task& task)
{
    const double variation = task.parameter("timetable_variation");
    PhasePlan plan;
    if (source.has("quiet")) {
        source.allowOnly({"quiet"});
        plan.length = readSpread(source, "quiet", {0, 1000}, variation);
        return plan;
    }
    source.allowOnly({"phase", "attack", "length", "from_pps", "to_pps"});
    plan.quiet = false;
    plan.kind = choose(tr("attack"), source.text("attack"), collect(kinds, &TrafficKind::id));
    plan.length = readSpread(source, "length", {}, variation);
    plan.endRate = readSpread(source, "to_pps", kRateRange, variation, task.parameter("attack_scale"));
    if (source.has("from_pps")) {
        plan.startRate = readSpread(source, "from_pps", kRateRange, variation, task.parameter("attack_scale"));
    }
    plan.situation = static_cast<std::uint16_t>(situations.size());
    situations.push_back({kinds[plan.kind].name, source.text("phase"), source.text("phase"), true});
    return plan;
}

} // namespace netdojo::iot
