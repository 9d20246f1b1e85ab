// SPDX-License-Identifier: MIT
#pragma once

#include "core/grading/results.h"

namespace netdojo::redteam {

/// Says whether an attack is a fair one: it still does its harm, and a perfect defender can still pass.
class Referee
{
public:
    /// Of the harm that the task's own attack does to a network without a defence.
    static constexpr double kLeastHarm = 0.9;

    /// Throws if the task's own attack does no harm, or the oracle fails it. `margin` makes both rules stricter.
    Referee(const Task& task, std::size_t harmMetric, std::vector<Seed> seeds, double margin);

    /// 0 for a fair attack, and more the further it is from one.
    double foul(const Task& attacked) const;

private:
    double harmOf(const Task& task) const;
    static double oracleShortfall(const Task& task, std::span<const Seed> seeds, double margin);

    std::size_t m_harmMetric;
    std::vector<Seed> m_seeds;
    double m_margin;
    double m_usualHarm;
};

} // namespace netdojo::redteam
