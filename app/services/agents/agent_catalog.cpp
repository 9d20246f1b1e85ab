// SPDX-License-Identifier: MIT
#include "app/services/agents/agent_catalog.h"

#include "core/agents/built_in.h"
#include "core/agents/rule_agent.h"
#include "core/base/json.h"

namespace netdojo {

AgentSpec makeAgent(std::string_view id, const Task& task)
{
    if (auto agent = builtInAgent(id, task)) {
        return *std::move(agent);
    }
    throw unknownChoice(tr("agent"), id, builtInAgentForms());
}

AgentSpec reviveAgent(const AgentInfo& info, const Task& task)
{
    if (info.definition.empty()) {
        return makeAgent(info.id, task);
    }
    return ruleAgent(RuleSet::read(parseJson(info.definition)), info.id, task);
}

} // namespace netdojo
