// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/tier.h"
#include "core/agents/agent.h"
#include "core/base/parallel.h"

#include <QThreadPool>

#include <deque>

namespace netdojo {

/// A language-model agent for one run: its tiers in order, then a last resort. Every thread's Agent shares it.
class ModelChain
{
public:
    /// Opens no connection and reads no keychain until the first decision.
    ModelChain(const Task& task, ModelSettings settings, Variables variables, bool useStoredKeys);

    /// The agent that plays through this chain.
    static AgentSpec agent(const std::shared_ptr<ModelChain>& chain, const std::string& id);

    const ModelSettings& settings() const { return m_settings; }
    const Prompt& prompt() const { return m_prompt; }
    Usage usage();
    std::uint64_t decisionsMade() const { return m_decisions; }

private:
    class Player;

    /// Fills in each answer that a model gives, and every detail.
    void decide(const Round& round, std::span<Answer> answers, Strings& details, const Control& control);
    std::string decideOne(const std::string& userMessage, Answer& answer, const Control& control);
    void openTiers(const Control& control);
    void halt(const std::exception_ptr& cause);

    const ModelSettings m_settings;
    const Prompt m_prompt;
    const AgentSpec m_lastResort;
    const Variables m_variables;
    const bool m_useStoredKeys;

    std::once_flag m_opened;
    std::deque<Tier> m_tiers;

    std::mutex m_mutex;
    Usage m_usage;
    std::exception_ptr m_haltCause;
    std::atomic<bool> m_halted = false;
    std::atomic<std::uint64_t> m_decisions = 0;
    QThreadPool m_callers;
};

} // namespace netdojo
