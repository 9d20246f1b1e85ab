// SPDX-License-Identifier: MIT
#include "app/studio/setup/choices.h"

#include "app/services/application.h"

namespace netdojo {

std::vector<Choice> taskChoices(bool withSaved)
{
    const TaskCatalog catalog = withSaved ? taskCatalog() : TaskCatalog();
    const std::size_t builtInCount = TaskCatalog::builtInIds().size();
    std::vector<Choice> choices;
    for (const auto& id : catalog.ids()) {
        try {
            const TaskPtr task = catalog.load(id);
            choices.push_back({id, task->name, task->summary,
                               choices.size() < builtInCount ? task->description->name : tr("Your tasks")});
        } catch (const InputError& error) {
            choices.push_back({id, id, error.what(), tr("Your tasks")});
        }
    }
    return choices;
}

std::vector<Choice> agentChoices(bool /*withSaved*/)
{
    const std::string baselines = tr("Baselines");
    return {
        {"heuristic", tr("Heuristic"), tr("Fixed rules"), "", true},
        {"oracle", tr("Oracle"), tr("Sees the truth: the upper mark"), "", true},
        {"random", tr("Random"), tr("Any action, blindly"), baselines, true},
        {"coin:0.4", tr("Coin"), tr("Blocks 40%, blindly"), baselines, true},
        {"allow-all", tr("Allow all"), tr("No defence"), baselines, true},
        {"block-all", tr("Block all"), tr("No service"), baselines, true},
        {"inspect-all", tr("Inspect all"), tr("Follows verdicts while the budget lasts"), baselines, true},
    };
}

} // namespace netdojo
