// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/replay.h"

#include <QImage>
#include <QWidget>

namespace netdojo {

class Workspace;

/// A lane per agent under the charts: which actions it played over time, and where it was wrong.
class ActionLanes : public QWidget
{
    Q_OBJECT

public:
    explicit ActionLanes(Workspace& workspace);
    void zoomTo(std::optional<Interval> range);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int laneHeight() const;
    QRect laneArea(std::size_t lane) const;
    Interval shownTicks() const;
    void refresh();
    void paintLegend(QPainter& painter, const Description& description) const;

    Workspace& m_workspace;
    std::optional<Interval> m_zoom;

    /// A picture per agent with a column per slice of time, and the theme it was drawn in.
    std::vector<QImage> m_lanes;
    bool m_drawnDark = false;
};

} // namespace netdojo
