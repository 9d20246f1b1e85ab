// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/chart.h"

#include <QFrame>

class QButtonGroup;
class QLabel;
class QVBoxLayout;

namespace netdojo {

class ActionLanes;
class ChartView;
class Workspace;

/// Charts over time on one axis, with the agents' actions and the playback controls under them.
class TimelineCard : public QFrame
{
    Q_OBJECT

public:
    explicit TimelineCard(Workspace& workspace);

private:
    enum class View : std::uint8_t { AllSeeds, OneEpisode, Telemetry };

    View view() const;
    std::vector<Chart> charts() const;
    ChartView* addChartView();
    void refresh();
    void showTick();

    Workspace& m_workspace;
    QButtonGroup* m_views;
    QLabel* m_title;
    QLabel* m_note;
    QVBoxLayout* m_stack;
    ActionLanes* m_lanes;
    std::vector<ChartView*> m_chartViews;
    std::vector<Interval> m_attackPeriods;
    std::size_t m_shownRun = 0;
};

} // namespace netdojo
