// SPDX-License-Identifier: MIT
#pragma once

#include "core/grading/statistics.h"
#include "core/learning/policy.h"
#include "core/sim/task.h"

namespace netdojo::learning {

/// A sample of what an agent meets in some tasks.
struct Observations {
    /// A row of Description::columns per decision.
    std::vector<float> rows;
    std::size_t count = 0;
    Moments rewards;
};

/// About 24,000 decisions, spread over the tasks and over whole episodes. Without a policy, play is random.
Observations observePlay(std::span<const TaskPtr> tasks, const std::shared_ptr<const Policy>& policy,
                         const std::function<Seed(std::size_t)>& seedOfEpisode);

/// For each column, the share of the policy's decisions that change when the column's values are shuffled.
std::vector<double> measureReliance(const std::shared_ptr<const Policy>& policy, std::span<const TaskPtr> tasks);

} // namespace netdojo::learning
