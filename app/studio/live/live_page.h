// SPDX-License-Identifier: MIT
#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace netdojo {

class DecisionPanel;
class ScoreTiles;
class Workspace;

/// The runs of one task as they happen: tiles, the timeline and the decisions.
class LivePage : public QWidget
{
    Q_OBJECT

public:
    explicit LivePage(Workspace& workspace);
    DecisionPanel* decisions() const { return m_decisions; }

    /// The task that is shown, and its marks. The window puts it beside the tabs.
    QWidget* taskBar() const { return m_taskBar; }

private:
    void refresh();

    Workspace& m_workspace;
    QWidget* m_hint;
    QWidget* m_content;
    QWidget* m_taskBar;
    QLabel* m_marks;
    QComboBox* m_games;
    ScoreTiles* m_tiles;
    DecisionPanel* m_decisions;
    QStringList m_listedGames;
};

} // namespace netdojo
