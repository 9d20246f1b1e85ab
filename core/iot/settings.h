// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/task.h"

namespace netdojo::iot {

/// A quantity that is drawn anew for each episode.
struct Spread {
    float low = 0;
    float high = 0;

    float at(float share) const { return low + ((high - low) * share); }
};

/// What a thousand packets per second of some kind of traffic do to the device.
struct Footprint {
    float cpuWork = 0;
    float connections = 0;
    float megabits = 0;
};

struct TrafficKind {
    std::string id;
    std::string name;
    Footprint footprint;
    bool stealthy = false;
};

/// One line of the timetable. Quiet lines share, by their `length`, the ticks that attacks leave over.
struct PhasePlan {
    bool quiet = true;
    std::size_t kind = 0;
    std::uint16_t situation = 0;

    /// For an attack, a share of the episode.
    Spread length;

    /// Unset, the phase goes on from where the last one ended.
    std::optional<Spread> startRate;
    Spread endRate;
};

/// The situations of benign traffic come first.
enum BenignSituation : std::uint8_t { Steady, Spike, FlashCrowd };

class TrafficSource;

/// What the device needs to know, whatever the source of its traffic.
struct Rules {
    float capacity = 0;
    float noise = 0;
    /// Health changes this many times faster than in an episode of the usual length.
    float pace = 1;
};

/// A simulated IoT task, in the form that the simulator reads.
struct Settings : Rules {
    static constexpr std::size_t kMostPhases = 32;

    Settings(const Task& task, const JsonObject& traffic);
    std::unique_ptr<TrafficSource> newTraffic() const;

    int ticks;
    float spikeChance;
    float crowdChance;
    float largestCrowd;

    Spread benignRate;
    Footprint benignFootprint;
    std::vector<TrafficKind> kinds;
    std::vector<PhasePlan> timetable;
    std::vector<Situation> situations;

private:
    PhasePlan readPhase(const JsonObject& source, const Task& task);
};

} // namespace netdojo::iot
