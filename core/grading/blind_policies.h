// SPDX-License-Identifier: MIT
#pragma once

#include "core/agents/agent.h"
#include "core/base/parallel.h"
#include "core/sim/task.h"

namespace netdojo {

/// Policies that read no feature: every constant, uniform random play, some coins, and the fixed action list
/// that earns the most over `fittingTicks` ticks of seeds that are never graded.
std::vector<AgentSpec> blindPolicies(const Task& task, std::size_t fittingTicks, std::size_t threads,
                                     const Control& control);

} // namespace netdojo
