// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/chat_request.h"
#include "app/services/llm/tier_health.h"
#include "app/services/llm/usage.h"

#include <mutex>

namespace netdojo {

/// One decision's dealings with one tier.
struct Consultation {
    ModelReply reply;

    /// False if the tier was resting, or had been given up.
    bool asked = false;
    Usage usage;
    Strings changes;
};

/// One model server, shared by all the threads of a run.
class Tier
{
public:
    /// `secrets` are removed from everything that the server says. The first is this tier's key, and may be empty.
    Tier(TierSettings tier, ModelSettings settings, const Prompt& prompt, Strings secrets);

    /// Blocks, with retries. Throws CapReached in place of a call beyond the cap.
    Consultation consult(const std::string& userMessage, const std::function<bool()>& cancelled);

    const TierSettings& settings() const { return m_tier; }

private:
    ModelReply askUntilSettled(const std::string& userMessage, int retries, const std::function<bool()>& cancelled,
                               Consultation& record);
    ModelReply send(const std::string& body, const std::function<bool()>& cancelled, Usage& usage);
    void waitForTurn(const std::function<bool()>& cancelled);
    void scrub(ModelReply& reply) const;

    const TierSettings m_tier;
    const ModelSettings m_settings;
    const Strings m_actionNames;
    const Strings m_secrets;

    /// Names cache entries, so that they do not depend on what has been adapted.
    const ChatRequest m_firstForm;

    std::mutex m_mutex;
    ChatRequest m_form;
    TierHealth m_health;
    std::int64_t m_calls = 0;
    std::int64_t m_tokens = 0;
    bool m_hasReplied = false;
};

/// A rough count, for forecasts and for servers that report none.
inline std::int64_t roughTokens(std::string_view text)
{
    return std::ssize(text) / 3;
}

} // namespace netdojo
