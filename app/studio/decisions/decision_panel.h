// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/replay.h"

#include <QFrame>

class QButtonGroup;
class QLabel;
class QTableView;

namespace netdojo {

class DecisionModel;
class Workspace;

/// The decisions of one seed, with filters. Its current row and the chart's cursor follow each other.
class DecisionPanel : public QFrame
{
    Q_OBJECT

public:
    explicit DecisionPanel(Workspace& workspace);
    void setFilter(Replay::Filter filter);

private:
    void refresh();
    void followTick();
    void publishCurrent();

    Workspace& m_workspace;
    QButtonGroup* m_filters;
    DecisionModel* m_model;
    QTableView* m_table;
    QLabel* m_message;
    bool m_following = false;
};

} // namespace netdojo
