// SPDX-License-Identifier: MIT
#include "core/agents/built_in.h"

#include "core/agents/baselines.h"
#include "core/agents/rule_agent.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/resources.h"
#include "core/sim/task.h"

namespace netdojo {
namespace {

RuleSet builtInRules(const Description& description, std::string_view name)
{
    const auto text = findResource(fmt::format("rules/{}-{}.json", description.id, name));
    if (!text) {
        throw InputError(tr("The {} environment has no agent \"{}\".", description.id, name));
    }
    return RuleSet::read(parseJson(*text));
}

/// The name is the same in every environment, so that a comparison over several sees one agent.
AgentSpec renamed(AgentSpec agent, const std::string& id, const std::string& name)
{
    agent.name = name;
    agent.id = agent.reasons.front().source = id;
    return agent;
}

AgentSpec alwaysAgent(const Task& task, std::string_view actionName)
{
    const auto allowed = task.allowedActions();
    const Strings names = collect(allowed, [&](Action action) { return task.description->actionName(action); });
    return constantAgent(task, allowed[choose(tr("action"), actionName, names)]);
}

AgentSpec parsedCoinAgent(const Task& task, std::string_view text)
{
    const auto chance = parseNumber(text);
    if (!chance || *chance < 0 || *chance > 1) {
        throw InputError(tr("coin:P needs a chance from 0 to 1, such as coin:0.4, not \"{}\".", text));
    }
    return coinAgent(task, *chance);
}

} // namespace

Strings builtInAgentForms()
{
    return {"heuristic",   "oracle",        "random", "allow-all", "block-all",
            "inspect-all", "always:ACTION", "coin:P", "rules:FILE"};
}

std::optional<AgentSpec> builtInAgent(std::string_view id, const Task& task)
{
    if (const auto colon = id.find(':'); colon != std::string_view::npos) {
        const auto kind = id.substr(0, colon);
        const auto argument = id.substr(colon + 1);
        if (sameName(kind, "always")) {
            return alwaysAgent(task, argument);
        }
        if (sameName(kind, "coin")) {
            return parsedCoinAgent(task, argument);
        }
        if (sameName(kind, "rules")) {
            const auto read = [&] { return RuleSet::read(parseJson(readFile(toPath(argument)))); };
            RuleSet rules = within(std::string(argument), read);
            // An edited copy of a built-in rule set must not pass for the original.
            rules.name = fromPath(toPath(argument).filename());
            return ruleAgent(rules, std::string(id), task);
        }
        return std::nullopt;
    }
    if (sameName(id, "heuristic")) {
        return heuristicAgent(task);
    }
    if (sameName(id, "inspect-all")) {
        return ruleAgent(builtInRules(*task.description, "inspect-all"), "inspect-all", task);
    }
    if (sameName(id, "oracle")) {
        return oracleAgent();
    }
    if (sameName(id, "random")) {
        return randomAgent(task);
    }
    if (sameName(id, "allow-all")) {
        return renamed(constantAgent(task, task.description->passAction), "allow-all", trLater("Allow all"));
    }
    if (sameName(id, "block-all")) {
        return renamed(constantAgent(task, task.description->blockAction), "block-all", trLater("Block all"));
    }
    return std::nullopt;
}

RuleSet heuristicRules(const Description& description)
{
    return builtInRules(description, "heuristic");
}

AgentSpec heuristicAgent(const Task& task)
{
    return ruleAgent(heuristicRules(*task.description), "heuristic", task);
}

} // namespace netdojo
