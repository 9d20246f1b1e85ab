// SPDX-License-Identifier: MIT
#include "app/studio/setup/choices.h"

#include "app/services/agents/agent_catalog.h"
#include "app/services/application.h"
#include "app/services/llm/model_settings.h"
#include "core/agents/rule_set.h"
#include "core/flows/imports.h"

namespace netdojo {
namespace {

std::string savedAgentSummary(const std::string& name)
{
    try {
        const Json document = loadSavedAgent(name);
        if (isModelAgent(document)) {
            return join(collect(ModelSettings::read(document).tiers, &TierSettings::model), tr(", then "));
        }
        if (isPolicy(document)) {
            return tr("Trained policy · {}",
                      translated(findEnvironment(JsonObject(document).text("environment")).description->name));
        }
        const RuleSet rules = RuleSet::read(document);
        return tr("{} rules · {}", rules.rules.size(), translated(rules.description->name));
    } catch (const InputError& error) {
        return error.what();
    }
}

} // namespace

std::vector<Choice> taskChoices(bool withSaved)
{
    const TaskCatalog catalog = withSaved ? taskCatalog() : TaskCatalog();
    const std::size_t builtInCount = TaskCatalog::builtInIds().size();
    std::vector<Choice> choices;
    for (const auto& id : catalog.ids()) {
        const std::string ownGroup = id.starts_with(flows::kImportPrefix) ? tr("Imported traffic") : tr("Your tasks");
        try {
            const TaskPtr task = catalog.load(id);
            const bool isSaved = choices.size() >= builtInCount;
            choices.push_back({id, translated(task->name), translated(task->summary),
                               isSaved ? ownGroup : translated(task->description->name), false, isSaved});
        } catch (const InputError& error) {
            choices.push_back({id, id, error.what(), ownGroup, false, true});
        }
    }
    return choices;
}

std::vector<Choice> agentChoices(bool withSaved)
{
    const std::string baselines = tr("Baselines");
    std::vector<Choice> choices{
        {"heuristic", tr("Heuristic"), tr("Fixed rules"), "", true},
        {"oracle", tr("Oracle"), tr("Sees the truth: the upper mark"), "", true},
        {"llm", tr("Language model"), tr("From variables, or local Ollama"), "", true},
        {"random", tr("Random"), tr("Any action, blindly"), baselines, true},
        {"coin:0.4", tr("Coin"), tr("Blocks 40%, blindly"), baselines, true},
        {"allow-all", tr("Allow all"), tr("No defence"), baselines, true},
        {"block-all", tr("Block all"), tr("No service"), baselines, true},
        {"inspect-all", tr("Inspect all"), tr("Follows verdicts while the budget lasts"), baselines, true},
    };
    auto place = std::ranges::find(choices, baselines, &Choice::group);
    for (const auto& name : withSaved ? savedAgentNames() : Strings()) {
        place = choices.insert(place, {name, name, savedAgentSummary(name), "", true, true}) + 1;
    }
    return choices;
}

} // namespace netdojo
