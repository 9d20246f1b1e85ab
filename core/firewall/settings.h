// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/feature_kernel.h"
#include "core/firewall/traffic_source.h"
#include "core/sim/random.h"
#include "core/sim/task.h"

#include <optional>

namespace netdojo::firewall {

/// A simulated firewall task, in the form that the simulator reads.
struct Settings : Rules {
    Settings(const Task& task, const JsonObject& traffic);
    std::unique_ptr<TrafficSource> newTraffic() const;
    double threatChance;
    double falseFlagChance;
    double burstChance;

    double mimicry;
    double ja3Mimicry;
    double oddBenignChance;
    float benignDrift;
    float stealthBlend;
    /// No attacker arrives before this tick.
    int onset = 0;
    std::optional<Disguise> disguise;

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

private:
    void readBenign(const JsonObject& benign);
    void readAttacks(const JsonObject& attacks, double escalation);
};

} // namespace netdojo::firewall
