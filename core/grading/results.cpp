// SPDX-License-Identifier: MIT
#include "core/grading/results.h"

#include "core/sim/rates.h"

#include <algorithm>

namespace netdojo {

namespace {

std::pair<double, double> blockMetric(const Results& results, std::size_t block, std::size_t metric)
{
    const std::size_t count = results.metricSums.size();
    return {results.blockRows[(2 * block * count) + metric], results.blockRows[(2 * block * count) + count + metric]};
}

double totalWeight(const Results& results, std::size_t metric)
{
    double total = 0;
    for (std::size_t block = 0; block < results.episodes(); ++block) {
        total += blockMetric(results, block, metric).second;
    }
    return total;
}

} // namespace

Results::Results(const Task& task, const AgentInfo& agent)
    : metricSums(task.description->metrics.size()), curve(curveLength(task.ticks)), tally(task, agent),
      scoreWeights(task.grader.weights)
{
}

void Results::add(const EpisodeResult& episode)
{
    // A resumed run fills gaps.
    const bool isLast = seeds.empty() || seeds.back().seed <= episode.seed;
    const auto place = isLast ? seeds.end() : std::ranges::upper_bound(seeds, episode.seed, {}, &SeedResult::seed);
    if (!episode.metricWeights.empty()) {
        const auto row = blockRows.begin() + (2 * std::ssize(metricSums) * (place - seeds.begin()));
        blockRows.insert(blockRows.insert(row, episode.metricWeights.begin(), episode.metricWeights.end()),
                         episode.metrics.begin(), episode.metrics.end());
    }
    seeds.insert(place, {episode.seed, episode.score, episode.totalReward, episode.passed});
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

std::vector<double> Results::evidence() const
{
    if (blockRows.empty()) {
        return scores();
    }
    const std::vector<double> pooled = meanMetrics();
    std::vector<double> values(episodes());
    for (const auto& [metric, share] : scoreWeights) {
        const double meanWeight = totalWeight(*this, metric) / static_cast<double>(episodes());
        for (std::size_t block = 0; block < values.size(); ++block) {
            const auto [value, weight] = blockMetric(*this, block, metric);
            values[block] += share * (pooled[metric] + ((value - pooled[metric]) * shareOr(weight, meanWeight, 0)));
        }
    }
    return values;
}

std::vector<double> Results::meanMetrics() const
{
    std::vector<double> means = metricSums;
    for (std::size_t metric = 0; metric < means.size(); ++metric) {
        means[metric] /= static_cast<double>(std::max<std::size_t>(1, episodes()));
        if (!blockRows.empty()) {
            double sum = 0;
            for (std::size_t block = 0; block < episodes(); ++block) {
                const auto [value, weight] = blockMetric(*this, block, metric);
                sum += value * weight;
            }
            means[metric] = shareOr(sum, totalWeight(*this, metric), means[metric]);
        }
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
    Estimate estimate = blockRows.empty() ? estimateMean(scores()) : estimateStrata({{evidence()}});
    if (estimate.interval) {
        estimate.interval = {std::max(0.0, estimate.interval->low), std::min(1.0, estimate.interval->high)};
    }
    return estimate;
}

} // namespace netdojo
