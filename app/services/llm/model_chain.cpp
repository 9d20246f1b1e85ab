// SPDX-License-Identifier: MIT
#include "app/services/llm/model_chain.h"

#include "app/services/llm/keys.h"
#include "core/agents/baselines.h"
#include "core/agents/built_in.h"

#include <QSemaphore>

namespace netdojo {
namespace {

/// Reasons 0 and 1 are the two kinds of tier. The last resort's own reasons follow.
constexpr std::uint8_t kModelReasons = 2;

Json describeCall(const TierSettings& tier, const Consultation& record)
{
    const ModelReply& reply = record.reply;
    Json call{{"tier", tier.source()}, {"requested_model", tier.model}, {"attempts", record.usage.calls}};
    const auto addText = [&](const char* key, const std::string& text) {
        if (!text.empty()) {
            call[key] = text;
        }
    };
    addText("model", reply.model);
    addText("provider", reply.provider);
    addText("reply", reply.text);
    addText("reason", reply.answer.reason);
    addText("finish_reason", reply.finishReason);
    addText("changed", join(record.changes));
    addText("skipped", record.asked ? reply.problem : trLater("Not asked, after earlier failures: {}", reply.problem));
    addText("server_message", reply.serverMessage);
    if (record.usage.cachedReplies > 0) {
        call["cached"] = true;
    } else if (record.asked) {
        call["latency_ms"] = std::round(record.usage.secondsWaited * 1e4) / 10;
        call["prompt_tokens"] = reply.promptTokens ? Json(*reply.promptTokens) : Json();
        call["completion_tokens"] = reply.completionTokens ? Json(*reply.completionTokens) : Json();
    }
    return call;
}

} // namespace

class ModelChain::Player final : public Agent
{
public:
    explicit Player(std::shared_ptr<ModelChain> chain)
        : m_chain(std::move(chain)), m_lastResort(m_chain->m_lastResort.create())
    {
    }

    void decide(const Round& round, std::span<Answer> answers, const Control& control) override
    {
        m_lastResort->decide(round, answers, control);
        for (Answer& answer : answers) {
            answer.reason += kModelReasons;
        }
        m_details.assign(answers.size(), {});
        m_chain->decide(round, answers, m_details, control);
    }

    std::string detail(std::size_t row) const override { return m_details[row]; }

private:
    std::shared_ptr<ModelChain> m_chain;
    std::unique_ptr<Agent> m_lastResort;
    Strings m_details;
};

ModelChain::ModelChain(const Task& task, ModelSettings settings, Variables variables, bool useStoredKeys)
    : m_settings(std::move(settings)), m_prompt(task, m_settings.systemTemplate, m_settings.userTemplate),
      m_lastResort(m_settings.endsWithHeuristic ? heuristicAgent(task)
                                                : constantAgent(task, task.description->passAction)),
      m_variables(std::move(variables)), m_useStoredKeys(useStoredKeys)
{
    for (const TierSettings& tier : m_settings.tiers) {
        checkKey(keyFromVariables(tier, m_variables));
    }
    m_callers.setMaxThreadCount(m_settings.concurrency);
}

AgentSpec ModelChain::agent(const std::shared_ptr<ModelChain>& chain, const std::string& id)
{
    const auto& tiers = chain->m_settings.tiers;
    AgentSpec agent;
    agent.id = id;
    agent.name = chain->m_useStoredKeys ? id : tiers.front().model;
    agent.definition = toText(chain->m_settings.toJson());
    agent.instructions = chain->m_prompt.system();
    for (const TierKind kind : {TierKind::Endpoint, TierKind::Ollama}) {
        const auto tier = std::ranges::find(tiers, kind, &TierSettings::kind);
        agent.reasons.push_back(tier == tiers.end()
                                    ? Reason{TierSettings{kind}.source()}
                                    : Reason{tier->source(), fmt::format("{} ({})", tier->model, tier->url),
                                             tier != tiers.begin(), tier->model});
    }
    const AgentSpec& last = chain->m_lastResort;
    for (const Reason& reason : last.reasons) {
        agent.reasons.push_back({last.id, trLater("{} as fallback · {}", last.name, reason.text), true, last.name});
    }
    agent.create = [chain] { return std::make_unique<Player>(chain); };
    return agent;
}

Usage ModelChain::usage()
{
    const std::scoped_lock lock(m_mutex);
    return m_usage;
}

void ModelChain::openTiers(const Control& control)
{
    std::call_once(m_opened, [&] {
        const Strings keys = collect(m_settings.tiers, [&](const TierSettings& tier) {
            const std::string key = keyFromVariables(tier, m_variables);
            return key.empty() && m_useStoredKeys ? storedKey(tier.origin(), control) : key;
        });
        for (std::size_t index = 0; index < keys.size(); ++index) {
            Strings secrets = keys;
            std::swap(secrets.front(), secrets[index]);
            m_tiers.emplace_back(m_settings.tiers[index], m_settings, m_prompt, secrets);
        }
    });
}

void ModelChain::halt(const std::exception_ptr& cause)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_halted.exchange(true)) {
        m_haltCause = cause;
    }
}

void ModelChain::decide(const Round& round, std::span<Answer> answers, Strings& details, const Control& control)
{
    openTiers(control);
    QSemaphore finished;
    for (std::size_t row = 0; row < answers.size(); ++row) {
        m_callers.start([&, row] {
            const QSemaphoreReleaser done(finished);
            try {
                details[row] = decideOne(m_prompt.user(round, row), answers[row], control);
            } catch (...) {
                halt(std::current_exception());
            }
        });
    }
    finished.acquire(static_cast<int>(answers.size()));

    const std::scoped_lock lock(m_mutex);
    if (m_haltCause) {
        std::rethrow_exception(m_haltCause);
    }
}

std::string ModelChain::decideOne(const std::string& userMessage, Answer& answer, const Control& control)
{
    const auto cancelled = [&] { return m_halted || control.stopped(); };
    Json detail{{"calls", Json::array()}};
    for (Tier& tier : m_tiers) {
        if (!control.proceed() || cancelled()) {
            return {};
        }
        Consultation record = tier.consult(userMessage, cancelled);
        const ModelReply& reply = record.reply;
        const bool answered = reply.kind == ModelReply::Kind::Answered;
        const std::string problem = fmt::format("{}: {}", tier.settings().model, reply.problem);
        if (answered) {
            record.usage.answeredBy[reply.model.empty() ? trLater("(not named by the server)") : reply.model] = 1;
        } else if (!cancelled()) {
            record.usage.problems[problem] = 1;
        }
        {
            const std::scoped_lock lock(m_mutex);
            m_usage += record.usage;
        }

        detail["calls"].push_back(describeCall(tier.settings(), record));
        if (record.asked) {
            detail["prompt"] = userMessage;
        }
        if (answered) {
            answer = {m_prompt.actions()[reply.answer.choice], static_cast<std::uint8_t>(tier.settings().kind)};
            break;
        }
        if (m_settings.strict && !cancelled()) {
            throw std::runtime_error(
                tr("Strict mode stopped at the first fallback. {} {}", translated(problem), reply.serverMessage));
        }
    }
    ++m_decisions;
    return toText(detail);
}

} // namespace netdojo
