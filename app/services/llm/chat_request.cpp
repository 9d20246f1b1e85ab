// SPDX-License-Identifier: MIT
#include "app/services/llm/chat_request.h"

#include "app/services/application.h"

#include <QRegularExpression>

namespace netdojo {

ChatRequest::ChatRequest(const TierSettings& tier, const ModelSettings& settings, const Prompt& prompt)
{
    // Models write in the schema's order, so the reason comes before the action that it should lead to.
    const Json schema{{"type", "object"},
                      {"properties",
                       {{"reason", {{"type", "string"}, {"maxLength", 200}}},
                        {"action", {{"type", "string"}, {"enum", prompt.actionNames()}}}}},
                      {"required", Json::array({"reason", "action"})},
                      {"additionalProperties", false}};
    if (tier.kind == TierKind::Ollama) {
        m_fields = {
            {"format", schema},
            {"think", false},
            {"truncate", false},
            {"options", {{"temperature", settings.temperature}, {"num_predict", settings.replyTokens}, {"seed", 1}}}};
    } else {
        m_fields = {
            {"response_format",
             {{"type", "json_schema"}, {"json_schema", {{"name", "decision"}, {"strict", true}, {"schema", schema}}}}},
            {"max_tokens", settings.replyTokens},
            {"temperature", settings.temperature},
            {"seed", 1}};
    }
    m_fields.merge_patch(tier.extra);
    m_fields["model"] = tier.model;
    m_fields["stream"] = false;
    m_fields["messages"] = Json::array({{{"role", "system"}, {"content", prompt.system()}}});
}

std::string ChatRequest::body(const std::string& userMessage) const
{
    Json request = m_fields;
    request["messages"].push_back({{"role", "user"}, {"content", userMessage}});
    return toText(request);
}

bool ChatRequest::adapt(std::string_view rejection)
{
    const auto names = [text = qstr(rejection)](const std::string& word) {
        return text.contains(QRegularExpression("\\b" + QRegularExpression::escape(qstr(word)) + "\\b"));
    };
    const Strings keys = JsonObject(m_fields).keys();
    const auto culprit = std::ranges::find_if(keys, [&](const std::string& key) {
        const bool needed =
            key == "model" || key == "messages" || key == "stream" || key == "truncate" || key == "options";
        return !needed && (names(key) || (key == "response_format" && (names("json_schema") || names("json_object"))));
    });
    if (culprit == keys.end()) {
        return false;
    }
    const std::string& key = *culprit;
    const Json value = m_fields[key];
    m_fields.erase(key);
    if (key == "max_tokens") {
        m_fields["max_completion_tokens"] = value;
        m_changes.emplace_back("max_tokens → max_completion_tokens");
    } else if (key == "response_format" && value.contains("json_schema")) {
        m_fields[key] = {{"type", "json_object"}};
        m_changes.emplace_back("json_schema → json_object");
    } else {
        m_changes.push_back(trLater("{:s} left out", key));
    }
    return true;
}

} // namespace netdojo
