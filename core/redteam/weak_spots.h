// SPDX-License-Identifier: MIT
#pragma once

#include "core/redteam/search.h"

namespace netdojo::redteam {

struct WeakSpot {
    TaskPtr task;
    /// What the attacker changed, and what that cost the defender.
    std::string explanation;
    Estimate grade;
    /// Against the usual grade, on the same seeds.
    Estimate loss;
};

/// An agent's grades on seeds that the search never played.
struct Findings {
    Estimate usual;
    std::size_t seedCount = 0;
    /// The worst first.
    std::vector<WeakSpot> spots;

    double worst() const { return spots.empty() ? usual.mean : spots.front().grade.mean; }
};

struct SearchPlan {
    Seed seed = 1;
    std::size_t threads = coreCount();
    std::size_t spots = 3;
    SearchEffort effort;
    /// Where the seeds that confirm a weak spot begin.
    Seed firstFreshSeed = 1;
};

/// Is told the search's number from 0, and the lowest grade of its latest generation.
using SearchListener = std::function<void(std::size_t, double)>;

/// Searches once per spot. Each search does without the main moves of those before it, which makes them distinct.
/// After a stop, the best attack so far is still confirmed and returned.
Findings findWeakSpots(const AttackSpace& space, const AgentSpec& agent, const SearchPlan& plan, const Control& control,
                       const SearchListener& listener = {});

} // namespace netdojo::redteam
