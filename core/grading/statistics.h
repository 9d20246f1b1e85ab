// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace netdojo {

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
    bool contains(double value) const { return low <= value && value <= high; }
};

struct Estimate {
    double mean = 0;

    /// 95%. One sample says nothing about spread, so it has none.
    std::optional<Interval> interval;
};

/// Sums from which a mean and its interval follow.
struct Moments {
    double sum = 0;
    double sumOfSquares = 0;

    void add(double value)
    {
        sum += value;
        sumOfSquares += value * value;
    }

    /// With Student's t interval.
    Estimate estimate(std::size_t count) const;
};

Estimate estimateMean(std::span<const double> values);

/// An independent sample, whose mean enters an estimate with a weight.
struct Stratum {
    std::vector<double> values;
    double weight = 1;
};

/// The interval is a symmetric studentised bootstrap, with fixed randomness so that it reproduces.
Estimate estimateStrata(const std::vector<Stratum>& strata);

/// Spearman's, with ties sharing a rank. 0 if either side is constant.
double rankCorrelation(std::span<const double> first, std::span<const double> second);

/// The 97.5% point of Student's t distribution.
double studentQuantile(std::size_t degrees);

} // namespace netdojo
