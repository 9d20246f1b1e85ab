// SPDX-License-Identifier: MIT
#include "app/services/llm/diagnosis.h"

#include "app/services/llm/keys.h"
#include "app/services/llm/tier.h"
#include "app/services/reports/wording.h"

namespace netdojo {
namespace {

constexpr double kListingDeadlineSeconds = 20;

std::string keyToUse(const TierSettings& tier, const std::string& typedKey, const Control& control)
{
    std::string key = typedKey.empty() ? keyFromVariables(tier, modelVariables({})) : typedKey;
    checkKey(key);
    return key.empty() ? storedKey(tier.origin(), control) : key;
}

std::string explain(const ModelReply& reply)
{
    const std::string& said = reply.serverMessage.empty() ? reply.text : reply.serverMessage;
    return said.empty() ? translated(reply.problem)
                        : tr("{} It said: {}", translated(reply.problem), said.substr(0, 300));
}

} // namespace

Diagnosis testConnection(const TierSettings& tier, ModelSettings settings, const Task& task,
                         const std::string& typedKey, const Control& control)
{
    settings.retries = 0;
    settings.cache = false;
    const Prompt prompt(task, settings.systemTemplate, settings.userTemplate);
    const Consultation record =
        Tier(tier, settings, prompt, {keyToUse(tier, typedKey, control)}).consult(prompt.example(), [&] {
            return control.stopped();
        });
    const ModelReply& reply = record.reply;
    if (reply.kind != ModelReply::Kind::Answered) {
        return {false, explain(reply)};
    }
    Strings sentences{tr("It works: the model chose {} in {}.", prompt.actionNames()[reply.answer.choice],
                         durationText(record.usage.secondsWaited))};
    if (!reply.model.empty() && reply.model != tier.model) {
        sentences.push_back(tr("The server answered with {}, not {}.", reply.model, tier.model));
    }
    if (!record.changes.empty()) {
        sentences.push_back(tr("The server needed these changes: {}.", join(collect(record.changes, translated))));
    }
    return {true, join(sentences, " ")};
}

Strings listModels(const TierSettings& tier, const std::string& typedKey, const Control& control)
{
    const bool isOllama = tier.kind == TierKind::Ollama;
    const std::string key = keyToUse(tier, typedKey, control);
    const HttpResult result =
        sendHttp({tier.url + (isOllama ? "/api/tags" : "/models"), "", key, kListingDeadlineSeconds, tier.isLoopback()},
                 [&] { return control.stopped(); });
    if (result.ending != HttpResult::Ending::Complete || result.status >= 300) {
        throw InputError(withoutKeys(explain(readReply(result, {})), {key}));
    }
    Strings models;
    try {
        const Json body = parseJson(result.body);
        const char* list = isOllama ? "models" : "data";
        if (!body.contains(list) || JsonObject(body).has(list)) {
            models = collect(JsonObject(body).objects(list, 0, 100'000), [&](const JsonObject& entry) {
                return withoutKeys(entry.text(isOllama ? "name" : "id"), {key});
            });
        }
    } catch (const InputError&) {
        throw InputError(tr("The server's reply is not a list of models. Check the address."));
    }
    std::ranges::sort(models);
    return models;
}

} // namespace netdojo
