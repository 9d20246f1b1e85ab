// SPDX-License-Identifier: MIT
#pragma once

#include "core/learning/policy.h"
#include "core/redteam/weak_spots.h"

namespace netdojo::redteam {

struct HardeningPlan {
    static constexpr std::size_t kMostRounds = 100;

    Seed seed = 1;
    std::size_t threads = coreCount();
    std::size_t rounds = 12;
    std::uint64_t stepsPerRound = 3'000'000;
};

/// A policy's grades after a round, on validation seeds.
struct HardeningRound {
    double usual = 0;
    /// The lowest over a new search and all earlier attacks.
    double worst = 0;
};

struct Hardened {
    /// That of the best round. Null if no round ended.
    std::shared_ptr<const learning::Policy> policy;
    /// The first is the agent before any training.
    std::vector<HardeningRound> rounds;
    std::size_t bestRound = 0;
};

/// Trains and searches in turn, beginning with `agent`'s weak spots. It goes on from `start`, or else from nothing.
/// `rounded` is called after each round.
Hardened harden(const AttackSpace& space, const AgentSpec& agent, const learning::Policy* start,
                const Findings& findings, const HardeningPlan& plan, const Control& control,
                const std::function<void(const Hardened&)>& rounded = {});

} // namespace netdojo::redteam
