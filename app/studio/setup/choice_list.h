// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/text.h"

#include <QTreeWidget>

namespace netdojo {

struct Choice {
    std::string id;
    std::string title;
    std::string summary;

    /// Choices with the same group are folded under it.
    std::string group;
    bool showsAgentColour = false;
    bool isSaved = false;
};

/// Described choices to tick.
class ChoiceList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ChoiceList(const QString& accessibleName);

    /// Keeps the ticks of choices that remain.
    void setChoices(const std::vector<Choice>& choices);

    /// In the order of the list.
    std::vector<Choice> tickedChoices() const;
    Strings ticked() const { return collect(tickedChoices(), &Choice::id); }
    void setTicked(const Strings& ids);

    /// The choice with the keyboard focus, or else the first ticked one.
    Choice current() const;

Q_SIGNALS:
    void ticksChanged();

private:
    std::vector<Choice> m_choices;
    std::vector<QTreeWidgetItem*> m_items;
};

} // namespace netdojo
