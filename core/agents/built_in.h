// SPDX-License-Identifier: MIT
#pragma once

#include "core/agents/agent.h"
#include "core/agents/rule_set.h"

namespace netdojo {

struct Task;

/// How the agents below are written on the command line.
Strings builtInAgentForms();

/// The agent that `id` names, or nothing if it has none of the built-in forms.
/// Throws if it has the form but cannot play the task.
std::optional<AgentSpec> builtInAgent(std::string_view id, const Task& task);

RuleSet heuristicRules(const Description& description);
AgentSpec heuristicAgent(const Task& task);

} // namespace netdojo
