// SPDX-License-Identifier: MIT
#include "core/firewall/settings.h"

#include "core/base/json.h"
#include "core/firewall/traffic.h"

#include <algorithm>
#include <numeric>

namespace netdojo::firewall {
namespace {

constexpr std::size_t kMaxProfiles = 32;
constexpr Range kWeightRange{0, kHighestWeight};

struct TraitField {
    const char* key;
    Trait trait;
    Range range;
};

constexpr std::array<TraitField, 13> kTraitFields{{
    {"packets", MeanPackets, {1, 1e6}},
    {"packets_cv", PacketsVariation, {0, 5}},
    {"duration_ms", MeanDuration, {1, 1e7}},
    {"entropy", MeanEntropy, {}},
    {"entropy_sd", EntropySpread, {}},
    {"p_tls", TlsChance, {}},
    {"p_self_signed", SelfSignedChance, {}},
    {"reuse", MeanReuse, {}},
    {"geo", MeanDistance, {0, 20'000}},
    {"history", MeanHistory, {}},
    {"cert_days", MeanCertDays, {1, 10'000}},
    {"dns_queries", MeanDnsQueries, {0, 8}},
    {"size_variance", MeanSizeVariance, {0, 500}},
}};

Profile readProfile(const JsonObject& source, Strings otherKeys)
{
    const Strings traitKeys = collect(kTraitFields, &TraitField::key);
    otherKeys.insert(otherKeys.end(), traitKeys.begin(), traitKeys.end());
    otherKeys.insert(otherKeys.end(), {"ja3_min", "ja3_max", "ports"});
    source.allowOnly(otherKeys);

    Profile profile;
    for (const TraitField& field : kTraitFields) {
        profile.traits[field.trait] = static_cast<float>(source.number(field.key, field.range));
    }
    const double lowestJa3 = source.number("ja3_min", {0, 255, true});
    profile.traits[LowestJa3] = static_cast<float>(lowestJa3);
    profile.traits[Ja3Span] = static_cast<float>(source.number("ja3_max", {lowestJa3, 255, true}) - lowestJa3 + 1);
    profile.traits[DistanceSpread] = 0.25F * profile.traits[MeanDistance];
    for (const double port : source.numbers("ports", {1, 65535, true}, 256)) {
        profile.ports.push_back(static_cast<float>(port));
    }
    return profile;
}

Disguise readDisguise(const JsonObject& source, const Strings& covers)
{
    Strings keys(kAspectKeys.begin(), kAspectKeys.end());
    keys.emplace_back("cover");
    source.allowOnly(keys);
    Disguise disguise{choose(source.place("cover"), source.text("cover"), covers)};
    for (std::size_t aspect = 0; aspect < kAspectCount; ++aspect) {
        disguise.depths[aspect] = static_cast<float>(source.number(kAspectKeys[aspect], {}, 0));
    }
    return disguise;
}

WeightedChoice checkedChoice(const std::vector<double>& weights, std::string_view place)
{
    if (weights.size() > kMaxProfiles || std::accumulate(weights.begin(), weights.end(), 0.0) <= 0) {
        throw InputError(tr("{} needs 1 to {} entries, and one with a weight above 0.", place, kMaxProfiles));
    }
    return WeightedChoice(weights);
}

} // namespace

Settings::Settings(const Task& task, const JsonObject& traffic)
    : Rules(task, task.parameter("budget")), threatChance(task.parameter("threat_probability")),
      falseFlagChance(task.parameter("false_flag_prob")), burstChance(task.parameter("burst_prob")),
      mimicry(task.parameter("mimicry")), ja3Mimicry(task.parameter("ja3_mimicry")),
      oddBenignChance(task.parameter("odd_benign_prob")),
      benignDrift(static_cast<float>(task.parameter("benign_drift"))),
      stealthBlend(static_cast<float>(0.2 * (task.parameter("stealth_multiplier") - 1)))
{
    traffic.allowOnly({"benign", "attacks", "disguise", "onset"});
    readBenign(traffic.object("benign"));
    readAttacks(traffic.object("attacks"), task.parameter("escalation_rate_mod"));

    const double usual = task.parameter("traffic_lambda") * task.parameter("benign_ratio");
    const double burst = usual * task.parameter("burst_size_mult");
    benignCount = WeightedChoice::poisson(usual);
    burstCount = WeightedChoice::poisson(burst);
    const double benignSessions = ticks * std::max(1.0, usual + (burstChance * (burst - usual)));
    prices = Prices::of(task.grader, budget, benignSessions, ticks * threatChance);

    if (traffic.has("disguise")) {
        disguise = readDisguise(traffic.object("disguise"), traffic.object("benign").keys());
    }
    // A late start packs the same number of attackers into less time.
    const double delay = traffic.number("onset", {0, kLatestOnset}, 0);
    onset = static_cast<int>(delay * ticks);
    threatChance /= 1 - delay;

    const auto noise = static_cast<float>(task.parameter("noise_level"));
    for (std::size_t column = 0; column < kFeatureCount; ++column) {
        const FeatureSpec& spec = task.description->columns[column];
        instruments[column] = {spec.low, spec.high, noise * (spec.high - spec.low)};
    }
}

std::unique_ptr<TrafficSource> Settings::newTraffic() const
{
    return std::make_unique<Traffic>(*this);
}

void Settings::readBenign(const JsonObject& benign)
{
    std::vector<double> weights;
    for (const auto& id : benign.keys()) {
        const JsonObject source = benign.object(id);
        profiles.push_back(readProfile(source, {"name", "weight"}));
        situations.push_back({trLater("Benign"), source.text("name", id), "", false});
        weights.push_back(source.number("weight", kWeightRange));
    }
    benignProfileCount = profiles.size();
    benignProfile = checkedChoice(weights, "traffic.benign");
}

void Settings::readAttacks(const JsonObject& attacks, double escalation)
{
    const std::array stages{trLater("1 Reconnaissance"), trLater("2 Foothold"), trLater("3 Expansion"),
                            trLater("4 Objective")};
    std::vector<double> weights;
    for (const auto& id : attacks.keys()) {
        const JsonObject source = attacks.object(id);
        source.allowOnly({"name", "weight", "p_escalate", "rate_limit_relief", "phases"});
        weights.push_back(source.number("weight", kWeightRange));
        Scenario entry{.id = id,
                       .escalationChance = std::min(0.95, source.number("p_escalate", {}) * escalation),
                       .rateLimitRelief = source.number("rate_limit_relief", {}),
                       .firstProfile = profiles.size()};
        const auto phases = source.objects("phases", kPhaseCount, kPhaseCount);
        for (std::size_t phase = 0; phase < kPhaseCount; ++phase) {
            profiles.push_back(readProfile(phases[phase], {"name", "sessions_per_tick"}));
            situations.push_back({source.text("name", id), phases[phase].text("name"), stages[phase], true});
            entry.sessionsPerTick[phase] =
                static_cast<std::size_t>(phases[phase].number("sessions_per_tick", {1, 100, true}));
        }
        scenarios.push_back(entry);
    }
    scenario = checkedChoice(weights, "traffic.attacks");
}

} // namespace netdojo::firewall
