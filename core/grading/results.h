// SPDX-License-Identifier: MIT
#pragma once

#include "core/grading/statistics.h"
#include "core/sim/player.h"

namespace netdojo {

struct SeedResult {
    Seed seed = 0;
    double score = 0;
    double totalReward = 0;
    bool passed = false;

    bool operator==(const SeedResult&) const = default;
};

/// One agent's episodes on one task. Each episode adds 32 bytes; the rest is sums.
struct Results {
    Results() = default;
    Results(const Task& task, const AgentInfo& agent);

    std::vector<SeedResult> seeds;
    std::vector<double> metricSums;
    std::vector<Moments> curve;
    Tally tally;
    /// For recorded traffic, a row per block: its metrics, then their weights. Metrics and the score are then those
    /// of all the flows together, since a block may hold few attacks or none.
    std::vector<double> blockRows;
    std::vector<Grader::Weight> scoreWeights;

    void add(const EpisodeResult& episode);

    std::size_t episodes() const { return seeds.size(); }
    std::vector<double> scores() const;
    /// A value per episode whose mean is the score, and whose spread is its uncertainty. For simulated traffic these
    /// are the scores; for a block, the score plus that block's influence on it.
    std::vector<double> evidence() const;
    std::vector<double> meanMetrics() const;
    std::size_t passCount() const;
    double passRate() const;

    /// The interval stays within the scores that are possible.
    Estimate score() const;
};

} // namespace netdojo
