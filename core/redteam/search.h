// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/parallel.h"
#include "core/redteam/attack_space.h"
#include "core/redteam/referee.h"

#include <optional>

namespace netdojo::redteam {

struct SearchEffort {
    std::size_t generations = 14;
    std::size_t population = 48;
    /// How far each generation moves towards its best attacks. At 0 the search is a random one.
    double learningRate = 0.7;
};

/// The cross-entropy method, looking for the fair attack that gives an agent its lowest grade. It plays only seeds
/// that are never used for grading, and its course does not depend on the number of threads.
class Search
{
public:
    /// What is left of an attack once the moves that achieve nothing are taken back.
    struct Essence {
        Attack attack;
        /// The levers that it uses, the most telling first.
        std::vector<std::size_t> levers;
    };

    /// `space` and `agent` must outlive it.
    Search(const AttackSpace& space, const AgentSpec& agent, Seed seed, std::size_t threads);

    /// After a stop it gives the best attack so far. `generated` gets the lowest fair grade of each generation.
    std::optional<Attack> run(const SearchEffort& effort, std::span<const std::size_t> barred, const Control& control,
                              const std::function<void(double)>& generated = {});
    Essence simplify(Attack attack) const;

private:
    struct Trial {
        std::vector<double> point;
        Attack attack;
        TaskPtr task;
        /// The agent's grade, plus more than any grade if the attack is not fair.
        double cost = 0;
        bool fair = true;
    };

    /// Plays the trials, and keeps the best `count` of them in order.
    void keepBest(std::vector<Trial>& trials, std::size_t count, std::span<const Seed> seeds) const;
    double gradeUnder(const Attack& attack) const;

    const AttackSpace& m_space;
    const AgentSpec& m_agent;
    Random m_random;
    std::size_t m_threads;
    /// More than a generation plays, for choices that are final.
    std::vector<Seed> m_finalSeeds;
    Referee m_referee;
};

} // namespace netdojo::redteam
