// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/http.h"
#include "app/services/llm/model_settings.h"
#include "app/services/llm/prompt.h"

namespace netdojo {

/// The form of a tier's requests. It starts with everything, and gives way where the server objects.
class ChatRequest
{
public:
    ChatRequest(const TierSettings& tier, const ModelSettings& settings, const Prompt& prompt);

    std::string body(const std::string& userMessage) const;

    /// Changes the parameter that `rejection` names. Returns false if it names none that could change.
    bool adapt(std::string_view rejection);

    /// What adapt() has done so far.
    const Strings& changes() const { return m_changes; }

private:
    Json m_fields;
    Strings m_changes;
};

} // namespace netdojo
