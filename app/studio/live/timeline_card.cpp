// SPDX-License-Identifier: MIT
#include "app/studio/live/timeline_card.h"

#include "app/services/reports/run_charts.h"
#include "app/services/reports/wording.h"
#include "app/studio/common/chart_view.h"
#include "app/studio/common/widgets.h"
#include "app/studio/live/action_lanes.h"
#include "app/studio/live/playback_bar.h"
#include "app/studio/workspace.h"

#include <QButtonGroup>

namespace netdojo {

TimelineCard::TimelineCard(Workspace& workspace)
    : m_workspace(workspace), m_views(new QButtonGroup(this)), m_title(newLabel({}, TextRole::Title)),
      m_note(new ElidedLabel(TextRole::Muted)), m_stack(new QVBoxLayout), m_lanes(new ActionLanes(workspace))
{
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* header = newRow({m_title, m_note});
    header->setStretch(1, 1);
    for (const QString& name : {tr("All seeds"), tr("One episode"), tr("Telemetry")}) {
        QToolButton* chip = newChip(name);
        chip->setChecked(m_views->buttons().isEmpty());
        m_views->addButton(chip, static_cast<int>(m_views->buttons().size()));
        header->addWidget(chip);
    }
    m_stack->setSpacing(0);
    QVBoxLayout* layout = makeCard(this);
    layout->addLayout(header);
    layout->addLayout(m_stack, 1);
    layout->addWidget(m_lanes);
    layout->addWidget(new PlaybackBar(workspace));

    connect(m_views, &QButtonGroup::idClicked, this, &TimelineCard::refresh);
    connect(&workspace, &Workspace::runsChanged, this, [this] {
        if (view() == View::AllSeeds || !m_workspace.replay()) {
            refresh();
        }
    });
    connect(&workspace, &Workspace::replayChanged, this, [this] {
        m_shownRun = SIZE_MAX;
        refresh();
    });
    connect(&workspace, &Workspace::decisionChanged, this, [this] {
        if (m_shownRun != m_workspace.focusedRun()) {
            refresh();
        }
    });
    connect(&workspace, &Workspace::tickChanged, this, &TimelineCard::showTick);
}

TimelineCard::View TimelineCard::view() const
{
    return static_cast<View>(m_views->checkedId());
}

std::vector<Chart> TimelineCard::charts() const
{
    const ReplayPtr& replay = m_workspace.replay();
    // Traffic without labels earns no reward, so its telemetry is all there is to draw.
    const View wanted = m_workspace.field().front()->task->graded ? view() : View::Telemetry;
    if (wanted == View::AllSeeds || !replay || replay->runs().empty()) {
        return {rewardChart(m_workspace.field())};
    }
    if (wanted == View::OneEpisode) {
        return {episodeChart(replay->runs(), replay->logs())};
    }
    const Run& run = *replay->runs()[m_workspace.focusedRun()];
    auto gauges = gaugeCharts(*run.task, *replay->logs()[m_workspace.focusedRun()]);
    gauges.front().title = tr("Telemetry").toStdString();
    gauges.front().note = agentTitle(run);
    return gauges;
}

ChartView* TimelineCard::addChartView()
{
    auto* chartView = new ChartView;
    chartView->setMinimumHeight(3 * fontMetrics().height());
    m_stack->addWidget(chartView, 1);
    connect(chartView, &ChartView::picked, this, [this](double tick) { m_workspace.setTick(static_cast<int>(tick)); });
    connect(chartView, &ChartView::zoomed, this, [this](std::optional<Interval> range) {
        m_lanes->zoomTo(range);
        std::ranges::for_each(m_chartViews, [&](ChartView* other) { other->zoomTo(range); });
    });
    return chartView;
}

void TimelineCard::refresh()
{
    if (m_workspace.field().empty()) {
        return;
    }
    const ReplayPtr& replay = m_workspace.replay();
    const bool replayed = replay && !replay->runs().empty();
    if (std::exchange(m_shownRun, m_workspace.focusedRun()) != m_workspace.focusedRun()) {
        m_attackPeriods = replayed ? attackPeriods(*replay->logs()[m_shownRun]) : std::vector<Interval>();
    }
    const bool graded = m_workspace.field().front()->task->graded;
    std::ranges::for_each(m_views->buttons(), [&](QAbstractButton* chip) { chip->setVisible(graded); });
    std::vector<Chart> shown = charts();
    while (m_chartViews.size() < shown.size()) {
        m_chartViews.push_back(addChartView());
    }
    for (std::size_t index = 0; index < m_chartViews.size(); ++index) {
        m_chartViews[index]->setVisible(index < shown.size());
        if (index < shown.size()) {
            shown[index].shades = m_attackPeriods;
            m_chartViews[index]->setShadeName(replayed && index == 0 ? tr("Attacks in seed %1").arg(replay->seed())
                                                                     : "");
            m_chartViews[index]->setAxisLabelled(index + 1 == shown.size());
            m_chartViews[index]->setChart(shown[index]);
        }
    }
    m_title->setText(qstr(shown.front().title));
    m_note->setText(qstr(shown.front().note));
    showTick();
}

void TimelineCard::showTick()
{
    for (ChartView* chartView : m_chartViews) {
        chartView->setCursorAt(m_workspace.replay() ? std::optional(m_workspace.tick() + 0.5) : std::nullopt,
                               m_workspace.isPlaying());
    }
}

} // namespace netdojo
