// SPDX-License-Identifier: MIT
#include "core/agents/rule_agent.h"

#include "core/agents/rule_matching.h"
#include "core/base/json.h"
#include "core/sim/task.h"

#include <cmath>

namespace netdojo {
namespace {

class RuleAgent final : public Agent
{
public:
    explicit RuleAgent(RuleProgram program) : m_program(std::move(program)) {}

    void decide(const Round& round, std::span<Answer> answers, const Control& /*control*/) override
    {
        matchRules(m_program, round, answers);
    }

private:
    RuleProgram m_program;
};

std::pair<float, float> intervalOf(Condition::Test test, float value)
{
    constexpr float kInfinity = std::numeric_limits<float>::infinity();
    switch (test) {
    case Condition::Test::Below:
        return {-kInfinity, std::nextafter(value, -kInfinity)};
    case Condition::Test::AtMost:
        return {-kInfinity, value};
    case Condition::Test::Above:
        return {std::nextafter(value, kInfinity), kInfinity};
    case Condition::Test::AtLeast:
        return {value, kInfinity};
    case Condition::Test::OneOf:
        break;
    }
    return {value, value};
}

RuleProgram compileRules(const RuleSet& set)
{
    RuleProgram program;
    for (const Rule& rule : set.rules) {
        const auto number = static_cast<std::uint8_t>(program.answers.size());
        std::size_t restOfRule = 0;
        for (const Condition& condition : rule.conditions) {
            restOfRule += condition.values.size();
        }
        for (const Condition& condition : rule.conditions) {
            std::size_t restOfCondition = condition.values.size();
            for (const float value : condition.values) {
                const auto [low, high] = intervalOf(condition.test, value);
                program.steps.push_back({static_cast<std::uint32_t>(condition.column), low, high, number,
                                         static_cast<std::uint16_t>(--restOfCondition),
                                         static_cast<std::uint16_t>(--restOfRule)});
            }
        }
        program.answers.push_back({rule.action, number});
    }
    program.answers.push_back({set.otherwise, static_cast<std::uint8_t>(program.answers.size())});
    return program;
}

} // namespace

AgentSpec ruleAgent(const RuleSet& rules, const std::string& id, const Task& task)
{
    if (rules.description->id != task.description->id) {
        throw InputError(tr("The rules of \"{}\" are for the {} environment, but the task {} belongs to {}.", id,
                            rules.description->id, task.id, task.description->id));
    }
    AgentSpec agent;
    agent.id = id;
    agent.name = rules.name.empty() ? id : rules.name;
    agent.definition = toText(rules.toJson());
    for (const Rule& rule : rules.rules) {
        agent.reasons.push_back({id, trLater("{}: {}", rule.name, rule.when)});
    }
    agent.reasons.push_back({id, trLater("No rule matched")});
    agent.create = [program = compileRules(rules)] { return std::make_unique<RuleAgent>(program); };
    return agent;
}

} // namespace netdojo
