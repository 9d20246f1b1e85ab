// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/chart.h"

#include "core/base/files.h"

#include <QWidget>

namespace netdojo {

/// Draws a Chart, with hover values, zoom and export. The only class that knows of Qt Charts.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    /// Every time chart leaves this much beside its plot, so that stacked charts share an axis.
    static constexpr int kLeftMargin = 76;
    static constexpr int kRightMargin = 18;

    explicit ChartView(QWidget* parent = nullptr);

    void setChart(const Chart& chart);
    const Chart& chart() const;

    /// Marks a moment. With `veilFuture`, what comes after it is faded.
    void setCursorAt(std::optional<double> x, bool veilFuture);

    /// Leaves the x axis unlabelled, for a chart stacked above another.
    void setAxisLabelled(bool labelled);

    /// Says in the legend what the shades stand for.
    void setShadeName(const QString& name);

    /// Shows this stretch of the x axis, or all of it.
    void zoomTo(std::optional<Interval> range);

Q_SIGNALS:
    void picked(double x);
    void zoomed(std::optional<netdojo::Interval> range);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class Plot;

    void save(const Path& path);

    Plot* m_plot;
};

} // namespace netdojo
