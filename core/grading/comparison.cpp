// SPDX-License-Identifier: MIT
#include "core/grading/comparison.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace netdojo {
namespace {

bool sameSeeds(const Results& left, const Results& right)
{
    return std::ranges::equal(left.seeds, right.seeds, {}, &SeedResult::seed, &SeedResult::seed);
}

} // namespace

Difference compareScores(std::span<const ResultPair> tasks)
{
    Difference difference;
    difference.paired = true;
    const double share = 1 / static_cast<double>(tasks.size());

    // Tasks played on the same seeds share their luck, so their differences are added up seed by seed.
    std::vector<Stratum> strata{{std::vector<double>(tasks.front().first->episodes())}};
    bool sharedUsed = false;
    for (const auto& [first, second] : tasks) {
        std::vector<double> ours = first->evidence();
        const std::vector<double> theirs = second->evidence();
        difference.probabilityOfImprovement += share * probabilityOfImprovement(first->scores(), second->scores());
        if (!sameSeeds(*first, *second)) {
            difference.paired = false;
            strata.push_back({ours, share});
            strata.push_back({theirs, -share});
            continue;
        }
        std::ranges::transform(ours, theirs, ours.begin(), std::minus());
        for (std::size_t episode = 0; episode < ours.size(); ++episode) {
            difference.wins += first->seeds[episode].score > second->seeds[episode].score ? 1 : 0;
        }
        difference.pairs += ours.size();
        if (sameSeeds(*first, *tasks.front().first)) {
            std::ranges::transform(strata.front().values, ours, strata.front().values.begin(), std::plus());
            strata.front().weight = share;
            sharedUsed = true;
        } else {
            strata.push_back({ours, share});
        }
    }
    if (!sharedUsed) {
        strata.erase(strata.begin());
    }
    difference.estimate = estimateStrata(strata);
    return difference;
}

double interquartileMean(std::vector<double> values)
{
    std::ranges::sort(values);
    const auto cut = std::ssize(values) / 4;
    return std::accumulate(values.begin() + cut, values.end() - cut, 0.0) /
           static_cast<double>(std::ssize(values) - (2 * cut));
}

double probabilityOfImprovement(std::span<const double> first, std::vector<double> second)
{
    std::ranges::sort(second);
    double beaten = 0;
    for (const double value : first) {
        const auto ties = std::ranges::equal_range(second, value);
        beaten += static_cast<double>(ties.begin() - second.begin()) + (0.5 * static_cast<double>(ties.size()));
    }
    return beaten / (static_cast<double>(first.size()) * static_cast<double>(second.size()));
}

} // namespace netdojo
