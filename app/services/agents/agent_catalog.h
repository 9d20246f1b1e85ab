// SPDX-License-Identifier: MIT
#pragma once

#include "core/agents/agent.h"
#include "core/sim/task.h"

namespace netdojo {

/// The agent that `id` names, made ready for a task. Throws an error that lists the choices.
AgentSpec makeAgent(std::string_view id, const Task& task);

/// The same agent again, from what a run has stored of it.
AgentSpec reviveAgent(const AgentInfo& info, const Task& task);

} // namespace netdojo
