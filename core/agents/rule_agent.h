// SPDX-License-Identifier: MIT
#pragma once

#include "core/agents/agent.h"
#include "core/agents/rule_set.h"

namespace netdojo {

struct Task;

/// An agent whose reasons are its rules. Throws if the rules are for another environment than the task's.
AgentSpec ruleAgent(const RuleSet& rules, const std::string& id, const Task& task);

} // namespace netdojo
