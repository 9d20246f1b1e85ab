// SPDX-License-Identifier: MIT
#include "core/redteam/referee.h"

#include "core/agents/baselines.h"
#include "core/grading/evaluation.h"
#include "core/sim/task.h"

#include <algorithm>

namespace netdojo::redteam {

Referee::Referee(const Task& task, std::size_t harmMetric, std::vector<Seed> seeds, double margin)
    : m_harmMetric(harmMetric), m_seeds(std::move(seeds)), m_margin(margin), m_usualHarm(harmOf(task))
{
    if (m_usualHarm <= 0) {
        throw InputError(tr("{} has no attack that does harm, so there is none to make worse.", task.id));
    }
    if (oracleShortfall(task, m_seeds, 0) > 0) {
        throw InputError(tr("Even the oracle fails {}, so no attack on it can be called fair.", task.id));
    }
}

double Referee::harmOf(const Task& task) const
{
    return evaluate(task, constantAgent(task, task.description->passAction), m_seeds, 1).meanMetrics()[m_harmMetric];
}

double Referee::oracleShortfall(const Task& task, std::span<const Seed> seeds, double margin)
{
    const Results results = evaluate(task, oracleAgent(), seeds, 1);
    const std::vector<double> metrics = results.meanMetrics();
    double shortfall = std::max(0.0, task.grader.passMark + margin - results.score().mean);
    for (const Grader::Limit& limit : task.grader.limits) {
        shortfall += std::max(0.0, margin + ((limit.isMinimum ? 1 : -1) * (limit.bound - metrics[limit.metric])));
    }
    return shortfall;
}

double Referee::foul(const Task& attacked) const
{
    // Harm varies far more between seeds than the oracle's grade does.
    return std::max(0.0, kLeastHarm + (4 * m_margin) - (harmOf(attacked) / m_usualHarm)) +
           oracleShortfall(attacked, m_seeds, m_margin);
}

} // namespace netdojo::redteam
