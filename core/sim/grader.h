// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/description.h"

#include <span>

namespace netdojo {

class JsonObject;

/// Turns an episode's metrics into a score from 0 to 1, and a pass or a fail.
struct Grader {
    struct Weight {
        std::size_t metric = 0;
        double weight = 0;
    };

    struct Limit {
        std::size_t metric = 0;
        double bound = 0;
        bool isMinimum = true;

        bool heldBy(std::span<const double> metrics) const
        {
            return isMinimum ? metrics[metric] >= bound : metrics[metric] <= bound;
        }
    };

    std::vector<Weight> weights;
    std::vector<Limit> limits;
    double passMark = 0;

    static Grader read(const JsonObject& grading, const Description& description);

    double score(std::span<const double> metrics) const;
    bool passes(double score, std::span<const double> metrics) const;
    double weightOf(std::size_t metric) const;
};

} // namespace netdojo
