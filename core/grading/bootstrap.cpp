// SPDX-License-Identifier: MIT
#include "core/grading/statistics.h"
#include "core/sim/random.h"

#include <algorithm>
#include <cmath>

namespace netdojo {
namespace {

constexpr std::size_t kResamples = 999;

// Below this size resamples have too few distinct values; above it the bootstrap only reproduces Student's interval.
constexpr std::size_t kFewestToResample = 8;
constexpr std::size_t kMostToResample = 2000;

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

} // namespace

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

} // namespace netdojo
