// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/main_window.h"

#include <QAbstractButton>

class QTreeWidget;

namespace netdojo::test {

/// Works the real window as a user would: with the mouse and the keyboard.
class Studio
{
public:
    Studio();

    template <class Widget>
    Widget* find(const char* name = nullptr) const
    {
        auto* widget = window.findChild<Widget*>(name);
        if (!widget) {
            throw std::logic_error(std::string("No widget ") + (name ? name : ""));
        }
        return widget;
    }

    /// Clicks the row with this title in the "tasks" or "agents" list.
    void toggle(const char* list, const QString& title) const;
    void type(const char* field, const QString& text) const;

    /// Clicks the visible button whose text starts so.
    void click(const QString& text) const;
    /// Triggers the menu command with this object name, once it is enabled.
    void command(const char* name) const;
    /// Clicks a row of the Runs dock, once it is there.
    void selectRun(int row, Qt::KeyboardModifiers modifiers = {}) const;
    void openTab(const QString& title) const;

    /// Presses Run and waits for the end, and for the first episode's decisions.
    void runToEnd() const;

    /// Answers the open file dialog.
    void chooseFile(const std::string& path) const;

    /// The text of every visible label and table.
    std::string visibleText() const;
    bool shows(const std::string& text) const;

    MainWindow window;
};

} // namespace netdojo::test
