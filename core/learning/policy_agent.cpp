// SPDX-License-Identifier: MIT
#include "core/learning/policy.h"
#include "core/sim/task.h"

#include <cmath>

namespace netdojo::learning {
namespace {

class PolicyAgent final : public Agent
{
public:
    PolicyAgent(std::shared_ptr<const Policy> policy, std::vector<std::size_t> usable)
        : m_policy(std::move(policy)), m_usable(std::move(usable)), m_pass(m_policy->network),
          m_rows(kTileRows * m_policy->scaling.rowStep())
    {
    }

    void decide(const Round& round, std::span<Answer> answers, const Control& /*control*/) override
    {
        m_logits.resize(std::max(m_logits.size(), answers.size() * m_usable.size()));
        for (std::size_t first = 0; first < answers.size(); first += kTileRows) {
            const std::size_t count = std::min(kTileRows, answers.size() - first);
            m_policy->scaling.gather(round, first, count, m_rows.data());
            m_policy->scaling.scale(m_rows.data(), count);
            const float* outputs = m_pass.forward(m_policy->network, m_rows.data(), count);
            for (std::size_t row = first; row < first + count; ++row, outputs += m_pass.outputStep()) {
                float* logits = &m_logits[row * m_usable.size()];
                std::size_t best = 0;
                for (std::size_t choice = 0; choice < m_usable.size(); ++choice) {
                    logits[choice] = outputs[m_usable[choice]];
                    best = logits[choice] > logits[best] ? choice : best;
                }
                answers[row] = {m_policy->actions[m_usable[best]]};
            }
        }
    }

    std::string detail(std::size_t row) const override
    {
        const auto logits = std::span(m_logits).subspan(row * m_usable.size(), m_usable.size());
        const float highest = std::ranges::max(logits);
        float sum = 0;
        std::ranges::for_each(logits, [&](float logit) { sum += std::exp(logit - highest); });
        if (!std::isfinite(sum)) {
            return {};
        }
        std::string text = R"({"probabilities":{)";
        for (std::size_t choice = 0; choice < logits.size(); ++choice) {
            const long tenThousandths = std::lround(1e4F * std::exp(logits[choice] - highest) / sum);
            fmt::format_to(std::back_inserter(text), R"("{}":{}.{:04},)",
                           m_policy->description->actions[m_policy->actions[m_usable[choice]]].name,
                           tenThousandths / 10'000, tenThousandths % 10'000);
        }
        text.back() = '}';
        return text + '}';
    }

private:
    std::shared_ptr<const Policy> m_policy;
    /// The outputs whose actions the task allows.
    std::vector<std::size_t> m_usable;
    Pass m_pass;
    Floats m_rows;
    std::vector<float> m_logits;
};

} // namespace

AgentSpec policyAgent(const std::shared_ptr<const Policy>& policy, const Task& task)
{
    if (policy->description->id != task.description->id) {
        throw InputError(tr("The policy was trained in the {} environment, but the task {} belongs to {}.",
                            policy->description->id, task.id, task.description->id));
    }
    std::vector<std::size_t> usable;
    for (std::size_t output = 0; output < policy->actions.size(); ++output) {
        if (task.playedAs[policy->actions[output]] == policy->actions[output]) {
            usable.push_back(output);
        }
    }
    if (usable.empty()) {
        throw InputError(tr("The task {} allows none of the policy's actions.", task.id));
    }
    AgentSpec agent;
    agent.reasons = {{"policy", trLater("The trained policy's likeliest action")}};
    agent.create = [policy, usable] { return std::make_unique<PolicyAgent>(policy, usable); };
    return agent;
}

AgentSpec policyAgent(const Json& document, const std::string& id, const std::string& name, const Task& task)
{
    const auto policy = std::make_shared<const Policy>(Policy::read(document));
    AgentSpec agent = policyAgent(policy, task);
    agent.id = agent.reasons.front().source = id;
    agent.name = name;
    Json definition = policy->toJson();
    if (document.contains("training")) {
        definition["training"] = document["training"];
    }
    agent.definition = toText(definition);
    return agent;
}

} // namespace netdojo::learning
