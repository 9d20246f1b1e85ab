// SPDX-License-Identifier: MIT
#include "app/studio/live/action_lanes.h"

#include "app/services/reports/wording.h"
#include "app/studio/common/cell_delegate.h"
#include "app/studio/common/chart_view.h"
#include "app/studio/common/theme.h"
#include "app/studio/common/widgets.h"
#include "app/studio/workspace.h"

#include <QMouseEvent>
#include <QPainter>

#include <numeric>

namespace netdojo {
namespace {

constexpr int kMostSlices = 250;
constexpr int kActionPixels = 20;
constexpr int kErrorPixels = 6;

QColor actionColour(const Description& description, std::size_t action)
{
    constexpr std::array<QRgb, 5> kColours{0x2f4b8f, 0x56b4e9, 0x44aa99, 0xddcc77, 0xaa4499};
    if (action == description.passAction) {
        return theme().line;
    }
    const QColor colour = kColours[(action - (action > description.passAction ? 1 : 0)) % kColours.size()];
    return theme().dark && colour.lightness() < 110 ? colour.lighter(170) : colour;
}

/// Each column stacks the actions by their share, above a mark whose depth is the share of mistakes.
QImage drawLane(const Description& description, const EpisodeLog& log, Interval ticks)
{
    const double first = std::floor(ticks.low);
    const double length = std::ceil(ticks.high) - first;
    const int slices = std::min(kMostSlices, static_cast<int>(length));
    const std::size_t actions = description.actions.size();
    std::vector<std::vector<double>> counts(static_cast<std::size_t>(slices), std::vector<double>(actions + 1));
    for (const Decision& decision : log.decisions) {
        const double slice = (decision.tick - first) * slices / length;
        if (slice >= 0 && slice < slices && decision.outcome.played < actions) {
            auto& own = counts[static_cast<std::size_t>(slice)];
            own[decision.outcome.played] += 1;
            own.back() +=
                decision.outcome.verdict == Verdict::Missed || decision.outcome.verdict == Verdict::FalseAlarm ? 1 : 0;
        }
    }

    QImage image(slices, kActionPixels + 1 + kErrorPixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (int slice = 0; slice < slices; ++slice) {
        const auto& own = counts[static_cast<std::size_t>(slice)];
        const double total = std::max(1.0, std::accumulate(own.begin(), own.end() - 1, 0.0));
        double top = 0;
        for (std::size_t action = 0; action < actions; ++action) {
            const double height = kActionPixels * own[action] / total;
            painter.fillRect(QRectF(slice, top, 1, height), actionColour(description, action));
            top += height;
        }
        painter.fillRect(QRectF(slice, kActionPixels + 1, 1, std::ceil(kErrorPixels * std::sqrt(own.back() / total))),
                         theme().ink(Tone::Bad));
    }
    return image;
}

} // namespace

ActionLanes::ActionLanes(Workspace& workspace) : m_workspace(workspace)
{
    setAccessibleName(tr("Actions over time"));
    setToolTip(tr("What each agent did over time. Marks under a lane are its mistakes."));
    connect(&workspace, &Workspace::replayChanged, this, &ActionLanes::refresh);
    connect(&workspace, &Workspace::tickChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

void ActionLanes::zoomTo(std::optional<Interval> range)
{
    m_zoom = range;
    refresh();
}

int ActionLanes::laneHeight() const
{
    return fontMetrics().height() + 3;
}

QRect ActionLanes::laneArea(std::size_t lane) const
{
    return {ChartView::kLeftMargin, static_cast<int>(lane) * laneHeight(),
            width() - ChartView::kLeftMargin - ChartView::kRightMargin, laneHeight() - 2};
}

Interval ActionLanes::shownTicks() const
{
    return m_zoom.value_or(Interval{0, static_cast<double>(m_workspace.replay()->runs().front()->task->ticks)});
}

void ActionLanes::refresh()
{
    m_lanes.clear();
    m_drawnDark = theme().dark;
    if (const ReplayPtr& replay = m_workspace.replay()) {
        for (const EpisodeLogPtr& log : replay->logs()) {
            m_lanes.push_back(drawLane(*replay->runs().front()->task->description, *log, shownTicks()));
        }
    }
    setFixedHeight(m_lanes.empty() ? 0 : (static_cast<int>(m_lanes.size() + 1) * laneHeight()) - 3);
    update();
}

void ActionLanes::paintEvent(QPaintEvent* /*event*/)
{
    if (m_drawnDark != theme().dark) {
        refresh();
    }
    if (m_lanes.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setFont(scaledFont(font(), 0.86));
    const Interval ticks = shownTicks();
    const Runs& runs = m_workspace.replay()->runs();
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
        const QRect area = laneArea(lane);
        const auto pixelOf = [&](double tick) {
            return area.left() + ((tick - ticks.low) / (ticks.high - ticks.low) * area.width());
        };
        painter.setPen(theme().muted);
        paintCell(painter, {0, area.top(), area.left() - 4, area.height()}, agentCell(*runs[lane]), Qt::AlignLeft);

        painter.setClipRect(area);
        painter.drawImage(QRectF(QPointF(pixelOf(std::floor(ticks.low)), area.top()),
                                 QPointF(pixelOf(std::ceil(ticks.high)), area.bottom() + 1)),
                          m_lanes[lane]);
        const double now = pixelOf(m_workspace.tick() + 0.5);
        if (m_workspace.isPlaying()) {
            painter.fillRect(QRectF(now, area.top(), width(), area.height()), withOpacity(theme().surface, 0.85));
        }
        painter.fillRect(QRectF(now, area.top(), 1, area.height()), theme().text);
        painter.setClipping(false);
    }
    paintLegend(painter, *runs.front()->task->description);
}

void ActionLanes::paintLegend(QPainter& painter, const Description& description) const
{
    QRect area = laneArea(m_lanes.size());
    area.setRight(width());
    std::vector<std::pair<QString, QColor>> entries;
    int needed = 0;
    for (std::size_t action = 0; action <= description.actions.size(); ++action) {
        entries.push_back(action < description.actions.size()
                              ? std::pair(qstr(description.actions[action].name), actionColour(description, action))
                              : std::pair(tr("mistakes"), theme().ink(Tone::Bad)));
        needed += painter.fontMetrics().horizontalAdvance(entries.back().first) + 20;
    }
    area.setLeft(std::clamp(width() - needed, 0, area.left()));
    painter.setPen(theme().muted);
    for (const auto& [name, colour] : entries) {
        painter.fillRect(area.left(), area.center().y() - 4, 8, 8, colour);
        painter.drawText(area.adjusted(11, 0, 0, 0), Qt::AlignVCenter, name);
        area.setLeft(area.left() + painter.fontMetrics().horizontalAdvance(name) + 20);
    }
}

void ActionLanes::mousePressEvent(QMouseEvent* event)
{
    const auto lane = static_cast<std::size_t>(event->position().y() / laneHeight());
    if (lane < m_lanes.size()) {
        const Interval ticks = shownTicks();
        const double share = (event->position().x() - laneArea(lane).left()) / laneArea(lane).width();
        m_workspace.selectDecision(m_workspace.row(), lane);
        m_workspace.setTick(static_cast<int>(ticks.low + (share * (ticks.high - ticks.low))));
    }
}

} // namespace netdojo
