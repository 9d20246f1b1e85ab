// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/round.h"
#include "core/sim/task.h"

namespace netdojo {

/// The messages for a model, from templates with {{placeholders}} and the environment's own description.
class Prompt
{
public:
    /// An empty template is the built-in one. Throws on a placeholder that the task does not have.
    Prompt(const Task& task, std::string_view systemTemplate, std::string_view userTemplate);

    static std::string builtInSystemTemplate();
    static std::string builtInUserTemplate(const Description& description);

    const std::string& system() const { return m_system; }
    std::string user(const Round& round, std::size_t row) const;

    /// The user message for the first decision of an episode.
    const std::string& example() const { return m_example; }

    /// The actions that the task allows, and their names.
    const std::vector<Action>& actions() const { return m_actions; }
    const Strings& actionNames() const { return m_actionNames; }

private:
    using Values = std::vector<std::pair<std::string, std::string>>;

    std::shared_ptr<const Description> m_description;
    std::vector<Action> m_actions;
    Strings m_actionNames;
    Values m_fixedValues;
    std::string m_system;
    std::string m_userTemplate;
    std::string m_example;
};

} // namespace netdojo
