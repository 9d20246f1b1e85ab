// SPDX-License-Identifier: MIT
#include "core/grading/comparison.h"

#include "core/sim/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace netdojo {
namespace {

constexpr std::size_t kResamples = 999;

// Below this size resamples have too few distinct values; above it the bootstrap only reproduces Student's interval.
constexpr std::size_t kFewestToResample = 8;
constexpr std::size_t kMostToResample = 2000;

/// An independent sample, whose mean enters the estimate with a weight.
struct Stratum {
    std::vector<double> values;
    double weight = 1;
};

struct WeightedMean {
    double mean = 0;
    double variance = 0;

    void add(const Moments& moments, const Stratum& stratum)
    {
        const auto n = static_cast<double>(stratum.values.size());
        mean += stratum.weight * moments.sum / n;
        const double spread = std::max(0.0, moments.sumOfSquares - (moments.sum * moments.sum / n));
        variance += stratum.weight * stratum.weight * spread / (n * std::max(1.0, n - 1));
    }
};

double bootstrapQuantile(const std::vector<Stratum>& strata, double mean)
{
    Random random;
    std::vector<double> pivots(kResamples);
    for (double& pivot : pivots) {
        WeightedMean resample;
        for (const Stratum& stratum : strata) {
            Moments moments;
            for (std::size_t draw = 0; draw < stratum.values.size(); ++draw) {
                moments.add(stratum.values[random.below(stratum.values.size())]);
            }
            resample.add(moments, stratum);
        }
        pivot = resample.variance > 1e-18 ? std::abs(resample.mean - mean) / std::sqrt(resample.variance) : INFINITY;
    }
    const auto quantile = pivots.begin() + ((kResamples + 1) * 95 / 100) - 1;
    std::ranges::nth_element(pivots, quantile);
    return *quantile;
}

Estimate estimateStrata(const std::vector<Stratum>& strata)
{
    WeightedMean observed;
    std::size_t smallest = SIZE_MAX;
    std::size_t largest = 0;
    for (const Stratum& stratum : strata) {
        Moments moments;
        std::ranges::for_each(stratum.values, [&](double value) { moments.add(value); });
        observed.add(moments, stratum);
        smallest = std::min(smallest, stratum.values.size());
        largest = std::max(largest, stratum.values.size());
    }
    if (smallest < 2) {
        return {observed.mean};
    }
    const bool resample = smallest >= kFewestToResample && largest <= kMostToResample;
    double quantile = resample ? bootstrapQuantile(strata, observed.mean) : INFINITY;
    if (std::isinf(quantile)) {
        quantile = studentQuantile(smallest - 1);
    }
    const double margin = quantile * std::sqrt(observed.variance);
    return {observed.mean, Interval{observed.mean - margin, observed.mean + margin}};
}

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
        std::vector<double> ours = first->scores();
        const std::vector<double> theirs = second->scores();
        difference.probabilityOfImprovement += share * probabilityOfImprovement(ours, theirs);
        if (!sameSeeds(*first, *second)) {
            difference.paired = false;
            strata.push_back({ours, share});
            strata.push_back({theirs, -share});
            continue;
        }
        std::ranges::transform(ours, theirs, ours.begin(), std::minus());
        difference.wins += static_cast<std::size_t>(std::ranges::count_if(ours, [](double gap) { return gap > 0; }));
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
