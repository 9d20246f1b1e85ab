// SPDX-License-Identifier: MIT
#include "core/grading/results.h"

#include <algorithm>

namespace netdojo {

Results::Results(const Task& task, const AgentInfo& agent)
    : metricSums(task.description->metrics.size()), curve(curveLength(task.ticks)), tally(task, agent)
{
}

void Results::add(const EpisodeResult& episode)
{
    // A resumed run fills gaps.
    const bool isLast = seeds.empty() || seeds.back().seed <= episode.seed;
    seeds.insert(isLast ? seeds.end() : std::ranges::upper_bound(seeds, episode.seed, {}, &SeedResult::seed),
                 {episode.seed, episode.score, episode.totalReward, episode.passed});
    std::ranges::transform(metricSums, episode.metrics, metricSums.begin(), std::plus());
    for (std::size_t point = 0; point < curve.size(); ++point) {
        curve[point].add(episode.curve[point]);
    }
    tally += episode.tally;
}

std::vector<double> Results::scores() const
{
    std::vector<double> values(seeds.size());
    std::ranges::transform(seeds, values.begin(), &SeedResult::score);
    return values;
}

std::vector<double> Results::meanMetrics() const
{
    std::vector<double> means = metricSums;
    for (double& mean : means) {
        mean /= static_cast<double>(std::max<std::size_t>(1, episodes()));
    }
    return means;
}

std::size_t Results::passCount() const
{
    return static_cast<std::size_t>(std::ranges::count_if(seeds, &SeedResult::passed));
}

double Results::passRate() const
{
    return seeds.empty() ? 0 : static_cast<double>(passCount()) / static_cast<double>(episodes());
}

Estimate Results::score() const
{
    Estimate estimate = estimateMean(scores());
    if (estimate.interval) {
        estimate.interval = {std::max(0.0, estimate.interval->low), std::min(1.0, estimate.interval->high)};
    }
    return estimate;
}

} // namespace netdojo
