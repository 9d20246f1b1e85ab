// SPDX-License-Identifier: MIT
#pragma once

#include "core/grading/results.h"

namespace netdojo {

/// Two agents' results on one version of one task.
struct ResultPair {
    const Results* first = nullptr;
    const Results* second = nullptr;
};

/// How much higher the first agent scores than the second, averaged over tasks.
struct Difference {
    Estimate estimate;

    /// Only where both played exactly the same seeds. Otherwise the samples are treated as independent.
    bool paired = false;

    /// Of the paired episodes.
    std::size_t wins = 0;
    std::size_t pairs = 0;

    /// The chance that a random episode of the first outscores a random episode of the second; ties count half.
    double probabilityOfImprovement = 0;

    bool isClear() const { return estimate.interval && !estimate.interval->contains(0); }
};

Difference compareScores(std::span<const ResultPair> tasks);

/// The mean of the middle half.
double interquartileMean(std::vector<double> values);

double probabilityOfImprovement(std::span<const double> first, std::vector<double> second);

} // namespace netdojo
