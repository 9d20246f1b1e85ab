// SPDX-License-Identifier: MIT
#pragma once

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace netdojo {

class SectionView;
class Workspace;

/// The selected decision in full, for one agent at a time.
class InspectorPanel : public QWidget
{
    Q_OBJECT

public:
    explicit InspectorPanel(Workspace& workspace);

private:
    void listAgents();
    void refresh();

    Workspace& m_workspace;
    QLabel* m_heading;
    QComboBox* m_agents;
    SectionView* m_view;

    /// Playback and a held arrow key select faster than anyone reads.
    QTimer m_delay;
};

} // namespace netdojo
