// SPDX-License-Identifier: MIT
#include "core/firewall/playbook.h"

#include "core/base/json.h"
#include "core/firewall/profile.h"
#include "core/firewall/vocabulary.h"

#include <algorithm>

namespace netdojo::firewall {
namespace {

/// The disguises come first, by Aspect. The scenarios' weights come last.
enum Position : std::uint8_t { Cover = kAspectCount, Pace, Volume, Onset, FirstScenario };

constexpr double kDisguiseBudget = 3;

double scaledParameter(const Task& task, const char* name, double factor)
{
    const ParameterSpec& spec = *std::ranges::find(task.description->parameters, name, &ParameterSpec::name);
    return std::clamp(task.parameter(name) * factor, spec.low, spec.high);
}

Json changesFor(const Task& task, std::span<const double> settings)
{
    const JsonObject traffic(task.document->at("traffic"));
    const auto further = [](const Json& section, const char* key, double step) {
        const double before = section.value(key, 0.0);
        return before + ((1 - before) * step);
    };
    Json disguise = traffic.json().value("disguise", Json::object());
    for (std::size_t aspect = 0; aspect < kAspectCount; ++aspect) {
        if (settings[aspect] > 0) {
            disguise["cover"] = traffic.object("benign").keys()[static_cast<std::size_t>(settings[Cover])];
            disguise[kAspectKeys[aspect]] = further(disguise, kAspectKeys[aspect], settings[aspect]);
        }
    }
    Json changes{{"parameters",
                  {{"escalation_rate_mod", scaledParameter(task, "escalation_rate_mod", settings[Pace])},
                   {"threat_probability", scaledParameter(task, "threat_probability", settings[Volume])}}}};
    if (!disguise.empty()) {
        changes["traffic"]["disguise"] = disguise;
    }
    if (settings[Onset] > 0) {
        changes["traffic"]["onset"] = std::min(kLatestOnset, further(traffic.json(), "onset", settings[Onset]));
    }
    const JsonObject attacks = traffic.object("attacks");
    for (std::size_t lever = FirstScenario; const auto& id : attacks.keys()) {
        changes["traffic"]["attacks"][id]["weight"] =
            std::min(kHighestWeight, attacks.object(id).value("weight").get<double>() * settings[lever++]);
    }
    return changes;
}

} // namespace

Playbook playbook(const Task& task)
{
    using enum Lever::Kind;
    Playbook book{.disguiseBudget = kDisguiseBudget,
                  .harmMetric = Breaches,
                  .changes = [&task](std::span<const double> settings) { return changesFor(task, settings); }};
    for (const auto& label :
         {trLater("packet count"), trLater("duration"), trLater("entropy"), trLater("TLS use"),
          trLater("connection reuse"), trLater("distance"), trLater("history"), trLater("certificate age"),
          trLater("DNS queries"), trLater("packet sizes"), trLater("ports"), trLater("TLS fingerprint")}) {
        book.levers.push_back({Disguise, label});
    }
    const JsonObject traffic(task.document->at("traffic"));
    const auto namesIn = [&](const char* section) {
        return collect(traffic.object(section).keys(),
                       [&](const std::string& id) { return traffic.object(section).object(id).text("name", id); });
    };
    book.levers.insert(book.levers.end(), {{.kind = Lever::Kind::Cover, .covers = namesIn("benign")},
                                           {Factor, trLater("pace of escalation"), 1.5},
                                           {Factor, trLater("number of attackers"), 1.5},
                                           {Delay, trLater("episode"), 0.4}});
    for (const auto& name : namesIn("attacks")) {
        book.levers.push_back({Factor, trLater("{} in the mix", name), 5});
    }
    return book;
}

} // namespace netdojo::firewall
