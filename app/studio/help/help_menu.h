// SPDX-License-Identifier: MIT
#pragma once

#include <QMenu>

#include <functional>

namespace netdojo {

class ManualWindow;

class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    /// `topic` gives the manual's page for what the window shows.
    HelpMenu(QWidget* window, const std::function<QString()>& topic);

private:
    void openManual(const QString& link);
    void showAbout();

    ManualWindow* m_manual = nullptr;
};

} // namespace netdojo
