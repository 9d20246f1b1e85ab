// SPDX-License-Identifier: MIT
#pragma once

#include "core/agents/agent.h"
#include "core/sim/episode.h"

namespace netdojo {

struct Decision {
    Truth truth;

    /// The last decision of a round also carries the reward earned between rounds.
    Outcome outcome;
    Answer answer;
    std::int32_t tick = 0;
    std::uint32_t id = 0;
};

/// Everything that happened in one episode, in the order shown to the agent.
struct EpisodeLog {
    Seed seed = 0;
    double score = 0;
    bool passed = false;
    std::vector<Decision> decisions;

    /// What the agent saw: a row of Description::columns per decision.
    std::vector<float> observations;

    /// A row of gauge channels per tick.
    std::vector<float> gauges;

    /// Agent::detail() per decision, or empty if the agent gives none.
    Strings details;

    std::span<const float> observation(std::size_t decision) const;

    /// Adds the episode's current round, once all of it is answered.
    void addRound(const Episode& episode, std::span<const Answer> answers, const Agent* agent);
};

using EpisodeLogPtr = std::shared_ptr<const EpisodeLog>;

} // namespace netdojo
