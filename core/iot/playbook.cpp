// SPDX-License-Identifier: MIT
#include "core/iot/playbook.h"

#include "core/base/json.h"
#include "core/iot/settings.h"
#include "core/iot/vocabulary.h"

#include <algorithm>
#include <array>

namespace netdojo::iot {
namespace {

constexpr std::array kFootprintKeys{"cpu_per_kpps", "connections_per_kpps", "mbps_per_kpps"};

/// The disguises come first, by kFootprintKeys. The volume of each kind of attack comes last.
enum Position : std::uint8_t { Length = kFootprintKeys.size(), Onset, FirstVolume };

constexpr double kDisguiseBudget = 1.5;

void scale(Json& spread, double factor, double highest)
{
    for (Json& end : spread) {
        end = std::min(highest, end.get<double>() * factor);
    }
}

Json changesFor(const Task& task, std::span<const double> settings)
{
    Json traffic = task.document->at("traffic");
    const Strings kinds = JsonObject(traffic).object("attacks").keys();
    for (Json& kind : traffic["attacks"]) {
        for (std::size_t lever = 0; const char* key : kFootprintKeys) {
            const auto own = kind[key].get<double>();
            kind[key] = own + ((traffic["benign"][key].get<double>() - own) * settings[lever++]);
        }
    }
    Json& timetable = traffic["timetable"];
    double attackShare = 0;
    double quietWeight = 0;
    for (const Json& line : timetable) {
        attackShare += line.contains("length") ? line["length"].back().get<double>() : 0;
        quietWeight += line.contains("quiet") ? line["quiet"].back().get<double>() : 0;
    }
    for (Json& line : timetable) {
        if (line.contains("attack")) {
            const double volume = settings[FirstVolume + choose({}, line["attack"].get<std::string>(), kinds)];
            scale(line["length"], std::min(settings[Length], 1 / std::max(attackShare, 0.01)), 1);
            scale(line["to_pps"], volume, kHighestRate);
            if (line.contains("from_pps")) {
                scale(line["from_pps"], volume, kHighestRate);
            }
        }
    }
    if (settings[Onset] > 0 && timetable.size() < Settings::kMostPhases) {
        // A quiet line's weight is drawn from a range, so on average the others hold half of their upper ends.
        const double weight =
            std::min(1000.0, std::max(quietWeight / 2, 1.0) * settings[Onset] / (1 - settings[Onset]));
        timetable.insert(timetable.begin(), Json{{"quiet", {weight, weight}}});
    }
    return {{"traffic", traffic}};
}

} // namespace

Playbook playbook(const Task& task)
{
    using enum Lever::Kind;
    Playbook book{.levers = {{Disguise, trLater("CPU load")},
                             {Disguise, trLater("connections")},
                             {Disguise, trLater("bandwidth")},
                             {Factor, trLater("length of the phases"), 1.4},
                             {Delay, trLater("quiet time"), 0.4}},
                  .disguiseBudget = kDisguiseBudget,
                  .harmMetric = task.description->metric("cumulative_damage"),
                  .changes = [&task](std::span<const double> settings) { return changesFor(task, settings); }};
    const JsonObject attacks(task.document->at("traffic").at("attacks"));
    for (const auto& id : attacks.keys()) {
        book.levers.push_back({Factor, trLater("{} volume", attacks.object(id).text("name", id)), 2});
    }
    return book;
}

} // namespace netdojo::iot
