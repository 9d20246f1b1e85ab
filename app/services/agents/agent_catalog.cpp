// SPDX-License-Identifier: MIT
#include "app/services/agents/agent_catalog.h"

#include "app/services/application.h"
#include "app/services/llm/model_chain.h"
#include "app/services/saving.h"
#include "core/agents/built_in.h"
#include "core/agents/rule_agent.h"
#include "core/learning/policy.h"

namespace netdojo {
namespace {

constexpr std::string_view kModelId = "llm";
constexpr std::string_view kModelFilePrefix = "llm:";
constexpr std::string_view kPolicyFilePrefix = "policy:";

Path agentFile(const std::string& name)
{
    return dataFolder() / "agents" / toPath(name + ".json");
}

Strings ownForms()
{
    Strings forms = builtInAgentForms();
    forms.insert(forms.end(), {std::string(kModelId), "llm:FILE", "policy:FILE"});
    return forms;
}

ReadyAgent modelAgent(const std::string& id, ModelSettings settings, const Task& task, const ModelOverrides& overrides)
{
    settings.apply(overrides);
    auto chain =
        std::make_shared<ModelChain>(task, std::move(settings), modelVariables(overrides.envFile), id != kModelId);
    return {ModelChain::agent(chain, id), chain};
}

ReadyAgent fromDocument(const std::string& id, const Json& document, const Task& task, const ModelOverrides& overrides)
{
    if (isModelAgent(document)) {
        return modelAgent(id, ModelSettings::read(document), task, overrides);
    }
    if (isPolicy(document)) {
        return {learning::policyAgent(document, id, id, task)};
    }
    RuleSet rules = RuleSet::read(document);
    rules.name = id;
    return {ruleAgent(rules, id, task)};
}

} // namespace

Strings agentForms()
{
    Strings forms = ownForms();
    std::ranges::copy(savedAgentNames(), std::back_inserter(forms));
    return forms;
}

ReadyAgent makeAgent(std::string_view id, const Task& task, const ModelOverrides& overrides)
{
    if (auto agent = builtInAgent(id, task)) {
        return {*std::move(agent)};
    }
    if (sameName(id, kModelId)) {
        return modelAgent(std::string(kModelId), ModelSettings::fromVariables(modelVariables(overrides.envFile)), task,
                          overrides);
    }
    if (id.starts_with(kModelFilePrefix)) {
        const std::string file(id.substr(kModelFilePrefix.size()));
        return within(file, [&] {
            return modelAgent(std::string(id), ModelSettings::read(parseJson(readFile(toPath(file)))), task, overrides);
        });
    }
    if (id.starts_with(kPolicyFilePrefix)) {
        const Path file = toPath(id.substr(kPolicyFilePrefix.size()));
        return {within(fromPath(file), [&] {
            return learning::policyAgent(readAgentFile(file), std::string(id), fromPath(file.filename()), task);
        })};
    }
    for (const auto& name : savedAgentNames()) {
        if (sameName(name, id)) {
            return within(name, [&] { return fromDocument(name, loadSavedAgent(name), task, overrides); });
        }
    }
    throw unknownChoice(tr("agent"), id, agentForms());
}

ReadyAgent reviveAgent(const AgentInfo& info, const Task& task, const ModelOverrides& overrides)
{
    if (info.definition == kOutsideAgent) {
        throw InputError(
            tr("An outside agent cannot be played again, and only its first episodes' decisions are kept."));
    }
    ReadyAgent agent = info.definition.empty() ? makeAgent(info.id, task)
                                               : fromDocument(info.id, parseJson(info.definition), task, overrides);
    if (agent.reasons.size() != info.reasons.size() || agent.definition.empty() != info.definition.empty()) {
        throw InputError(tr("The agent of this run is not the one that played it."));
    }
    return agent;
}

Strings savedAgentNames()
{
    return collect(filesIn(dataFolder() / "agents"), [](const Path& file) { return fromPath(file.stem()); });
}

Json readAgentFile(const Path& file)
{
    return parseJson(readFile(file, learning::kMostPolicyBytes));
}

std::string freeAgentName(std::string_view prefix, const std::string& subject)
{
    const std::string base =
        fmt::format("{}-{}", prefix, qstr(fromPath(toPath(subject).stem())).left(45).toStdString());
    const Strings taken = savedAgentNames();
    std::string name = base;
    for (int number = 2; std::ranges::any_of(taken, [&](const auto& other) { return sameName(other, name); });
         ++number) {
        name = fmt::format("{}-{}", base, number);
    }
    return name;
}

Path placeForAgent(const std::string& name)
{
    checkSavedName(name, ownForms());
    ensureFolder(agentFile(name).parent_path());
    return agentFile(name);
}

Json loadSavedAgent(const std::string& name)
{
    return readAgentFile(agentFile(name));
}

void saveAgent(const std::string& name, const Json& document)
{
    std::string text;
    if (isPolicy(document)) {
        learning::Policy::read(document);
        text = toText(document);
    } else {
        text = toText(
            isModelAgent(document) ? ModelSettings::read(document).toJson() : RuleSet::read(document).toJson(), 2);
    }
    saveFile(placeForAgent(name), text + '\n');
}

bool isPolicy(const Json& document)
{
    return JsonObject(document).text("format", "") == learning::kPolicyFormat;
}

void deleteSavedAgent(const std::string& name)
{
    std::filesystem::remove(agentFile(name));
}

bool isModelAgent(const Json& document)
{
    return JsonObject(document).text("format", "") == kModelAgentFormat;
}

} // namespace netdojo
