// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/feature_kernel.h"
#include "core/firewall/reward.h"
#include "core/sim/random.h"
#include "core/sim/task.h"

namespace netdojo::firewall {

struct Scenario {
    std::string id;
    double escalationChance = 0;

    /// The share of a session's harm that RATE_LIMIT takes away.
    double rateLimitRelief = 0;
    std::array<std::size_t, kPhaseCount> sessionsPerTick{};

    /// Phase p has the profile and the situation at this position plus p.
    std::size_t firstProfile = 0;
};

/// A firewall task, in the form that the simulator reads.
struct Settings {
    Settings(const Task& task, const JsonObject& traffic);

    int ticks;
    double budget;
    double threatChance;
    double falseFlagChance;
    double burstChance;
    double inspectionError;
    double mimicry;
    double ja3Mimicry;
    double oddBenignChance;
    float benignDrift;
    float stealthBlend;
    int benignTtl;
    int maliciousTtl;
    int quarantineTicks;

    Prices prices;

    /// Benign profiles first, then the phases of each scenario. Situations follow the same order.
    std::vector<Profile> profiles;
    std::vector<Situation> situations;
    std::size_t benignProfileCount = 0;
    std::vector<Scenario> scenarios;

    WeightedChoice benignProfile;
    WeightedChoice scenario;
    WeightedChoice benignCount;
    WeightedChoice burstCount;
    Instruments instruments;

    /// Every session leaves the queue at the same age, so that its expiry says nothing of its class.
    int deadline() const { return std::max(benignTtl, maliciousTtl); }

private:
    void readBenign(const JsonObject& benign);
    void readAttacks(const JsonObject& attacks, double escalation);
};

} // namespace netdojo::firewall
