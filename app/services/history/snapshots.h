// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"

namespace netdojo {

// A run's set-up as JSON that stands alone: reading it asks no environment, so later rules cannot alter it.
// The readers throw InputError.

Json taskSnapshot(const Task& task);
/// The task has no simulator.
TaskPtr readTaskSnapshot(const Json& snapshot);

Json agentSnapshot(const AgentInfo& agent);
AgentInfo readAgentSnapshot(const Json& snapshot);

/// All of a run but its task, its agent and its episodes.
Json runHead(const Run& run);
Run readRunHead(const Json& head);

} // namespace netdojo
