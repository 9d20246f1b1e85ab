// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/chart.h"

#include <QFontMetrics>
#include <QRectF>

class QPainter;

namespace netdojo {

/// The geometry of a chart and all of its text. Qt Charts reads labels as HTML, and moves the plot to fit them;
/// painting them here keeps names as text and stacked charts aligned.
struct ChartOverlay {
    Chart chart;
    QRectF area;
    Axis x;
    Axis y;
    bool axisLabelled = true;
    /// What the shades stand for, in the legend.
    QString shadeName;
    std::optional<double> cursor;
    bool veilFuture = false;

    /// The pixels where a zoom began and where the mouse is now.
    std::optional<Interval> drag;

    void arrange(QSize size, const QFontMetrics& metrics, std::optional<Interval> zoom);
    double pixelOf(double value) const;
    double valueAt(double pixel) const;
    QString hoverText(QPointF position) const;

    void paintBelow(QPainter& painter) const;
    void paintAbove(QPainter& painter) const;

private:
    double heightOf(double value) const;
    QRectF stretch(double fromPixel, double toPixel) const;
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
};

} // namespace netdojo
