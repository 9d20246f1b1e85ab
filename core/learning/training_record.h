// SPDX-License-Identifier: MIT
#pragma once

#include "core/learning/hyperparameters.h"
#include "core/sim/seeds.h"

namespace netdojo::learning {

/// How a policy was trained, and how that went. It holds no times, so equal training gives equal files.
struct TrainingRecord {
    static constexpr std::uint64_t kDefaultSteps = 3'145'728;
    static constexpr std::uint64_t kMostSteps = 10'000'000'000;
    static constexpr std::size_t kMostTasks = 64;
    static constexpr std::size_t kMostSeeds = 20;

    struct TaskEntry {
        /// As it was asked for: an id or a file.
        std::string argument;
        std::string name;
        std::string hash;
    };

    /// A checkpoint: its grade on the validation seeds, and what the update before it saw.
    struct Point {
        double steps = 0;
        double score = 0;
        double reward = 0;
        double entropy = 0;
        double policyLoss = 0;
        double valueLoss = 0;
    };

    struct Best {
        Seed seed = 0;
        double steps = 0;
        double score = -1;
    };

    std::vector<TaskEntry> tasks;
    /// KEY=VALUE changes to the tasks.
    Strings changes;
    Hyperparameters settings;
    std::vector<Seed> seeds{1};
    /// For each seed.
    std::uint64_t steps = kDefaultSteps;

    /// On the validation seeds, as a mean over the tasks.
    double heuristic = 0;
    double oracle = 0;
    /// A curve per seed that has begun.
    std::vector<std::vector<Point>> curves;
    Best best;
    /// A column's label, and measureReliance() of it.
    std::vector<std::pair<std::string, double>> reliance;

    std::uint64_t stepsDone() const;
    bool isComplete() const;

    static TrainingRecord read(const JsonObject& source);
    Json toJson() const;
    static Best readBest(const JsonObject& source);
    static Json bestJson(const Best& best);
};

} // namespace netdojo::learning
