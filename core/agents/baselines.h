// SPDX-License-Identifier: MIT
#pragma once

#include "core/agents/agent.h"

namespace netdojo {

struct Task;

AgentSpec oracleAgent();

// Blind policies: none of them reads a feature.
AgentSpec constantAgent(const Task& task, Action action);
AgentSpec randomAgent(const Task& task);
AgentSpec coinAgent(const Task& task, double blockChance);

/// Passes the first `passed` decisions of each round and blocks the rest.
AgentSpec positionAgent(const Task& task, std::size_t passed);

/// Plays one action per tick, whatever happens.
AgentSpec timetableAgent(std::vector<Action> actionByTick);

} // namespace netdojo
