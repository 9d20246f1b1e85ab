// SPDX-License-Identifier: MIT
#include "app/services/llm/prompt.h"

#include "core/base/resources.h"

#include <algorithm>

namespace netdojo {
namespace {

std::string fillTemplate(std::string_view text, const std::vector<std::pair<std::string, std::string>>& values)
{
    const Strings names = collect(values, [](const auto& entry) { return entry.first; });
    std::string filled;
    for (auto open = text.find("{{"); open != std::string_view::npos; open = text.find("{{")) {
        const auto close = text.find("}}", open);
        if (close == std::string_view::npos) {
            throw InputError(tr("A placeholder in the prompt is not closed."));
        }
        filled += text.substr(0, open);
        filled += values[choose(tr("placeholder"), text.substr(open + 2, close - open - 2), names)].second;
        text.remove_prefix(close + 2);
    }
    return std::string(trimmed(filled.append(text)));
}

std::string featureLine(const FeatureSpec& spec)
{
    return fmt::format("- {} ({}): {}", spec.name, spec.label,
                       spec.valueNames.empty() ? spec.display(spec.low) + " to " + spec.display(spec.high)
                                               : join(spec.valueNames, " / "));
}

} // namespace

Prompt::Prompt(const Task& task, std::string_view systemTemplate, std::string_view userTemplate)
    : m_description(task.description), m_actions(task.allowedActions()),
      m_actionNames(collect(m_actions, [this](Action action) { return m_description->actionName(action); })),
      m_userTemplate(trimmed(userTemplate).empty() ? builtInUserTemplate(*m_description) : userTemplate)
{
    const PlainText plain;
    const Strings actionLines = collect(m_actions, [this](Action action) {
        const ActionSpec& spec = m_description->actions[action];
        return fmt::format("- {}: {}{}", spec.name, spec.effect,
                           spec.cost > 0 ? fmt::format(" Costs {}.", spec.cost) : "");
    });
    auto supplied = m_description->columns;
    std::erase_if(supplied, [](const FeatureSpec& spec) { return !spec.available; });
    m_fixedValues = {{"briefing", m_description->briefing},
                     {"features", join(collect(supplied, featureLine), "\n")},
                     {"actions", join(actionLines, "\n")},
                     {"action_names", join(m_actionNames)}};
    m_system = fillTemplate(trimmed(systemTemplate).empty() ? builtInSystemTemplate() : systemTemplate, m_fixedValues);

    const auto episode = task.newEpisode();
    episode->reset(0);
    m_example = user(episode->round(), 0);
}

std::string Prompt::builtInSystemTemplate()
{
    return std::string(resource("prompts/system.txt"));
}

std::string Prompt::builtInUserTemplate(const Description& description)
{
    return std::string(
        findResource(fmt::format("prompts/{}-user.txt", description.id)).value_or(resource("prompts/user.txt")));
}

std::string Prompt::user(const Round& round, std::size_t row) const
{
    const PlainText plain;
    Values values = m_fixedValues;
    Strings lines;
    for (std::size_t column = 0; column < round.columnCount(); ++column) {
        const FeatureSpec& spec = m_description->columns[column];
        values.emplace_back(spec.name, spec.display(round.value(row, column)));
        if (!std::isnan(round.value(row, column))) {
            lines.push_back(spec.name + ": " + values.back().second);
        }
    }
    values.emplace_back("observation", join(lines, "\n"));
    return fillTemplate(m_userTemplate, values);
}

} // namespace netdojo
