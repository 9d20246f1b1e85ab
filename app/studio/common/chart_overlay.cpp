// SPDX-License-Identifier: MIT
#include "app/studio/common/chart_overlay.h"

#include "app/services/reports/wording.h"
#include "app/studio/common/chart_view.h"
#include "app/studio/common/theme.h"
#include "app/studio/common/widgets.h"

#include <QPainter>

namespace netdojo {
namespace {

/// Draws one line of text that touches `anchor` on the side that `alignment` names.
void drawAnchored(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text)
{
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 2, painter.fontMetrics().height());
    box.moveCenter(anchor);
    if (alignment != Qt::AlignHCenter) {
        box.translate(box.width() * (alignment == Qt::AlignLeft ? 0.5 : -0.5), 0);
    }
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

QString tickText(double value, const Axis& axis)
{
    return QLocale().toString(value, 'f', axis.decimals());
}

} // namespace

void ChartOverlay::arrange(QSize size, const QFontMetrics& metrics, std::optional<Interval> zoom)
{
    const int line = metrics.height();
    int left = chart.rows.empty() ? ChartView::kLeftMargin : 0;
    for (const auto& row : chart.rows) {
        left = std::clamp(metrics.horizontalAdvance(qstr(row)) + 16, left, std::max(left, size.width() * 2 / 5));
    }
    const int top = chart.rows.empty() ? line + 6 : 2 * line;
    const int bottom = axisLabelled ? line + 5 : (line / 2) + 1;
    area = QRectF(left, top, std::max(1, size.width() - left - ChartView::kRightMargin),
                  std::max(1, size.height() - top - bottom));
    x = zoom ? Axis{zoom->low, zoom->high, Axis::around(zoom->low, zoom->high).step} : chart.xAxis();
    y = chart.yAxis(std::clamp(static_cast<int>(area.height()) / (2 * line), 2, 6));
}

double ChartOverlay::pixelOf(double value) const
{
    return area.left() + ((value - x.low) / (x.high - x.low) * area.width());
}

double ChartOverlay::valueAt(double pixel) const
{
    return std::clamp(x.low + ((pixel - area.left()) / area.width() * (x.high - x.low)), x.low, x.high);
}

double ChartOverlay::heightOf(double value) const
{
    return area.bottom() - ((value - y.low) / (y.high - y.low) * area.height());
}

QRectF ChartOverlay::stretch(double fromPixel, double toPixel) const
{
    return QRectF(QPointF(fromPixel, area.top()), QPointF(toPixel, area.bottom())).normalized() & area;
}

QString ChartOverlay::hoverText(QPointF position) const
{
    if (!area.contains(position)) {
        return {};
    }
    const double value = valueAt(position.x());
    Strings lines;
    double place = value;
    for (const Series& series : chart.series) {
        const auto& points = series.points;
        if (series.kind == Series::Kind::Estimate) {
            lines.push_back(fmt::format("{}: {} ({})", series.name, scoreText(points[1].x),
                                        intervalText({0, Interval{points[0].x, points[2].x}})));
        } else if (series.kind == Series::Kind::Line && !points.empty()) {
            const Point nearest = std::ranges::min(points, {}, [&](Point point) { return std::abs(point.x - value); });
            lines.push_back(localised("{}: {:.2f}", series.name, nearest.y));
            place = lines.size() == 1 ? nearest.x : place;
        }
    }
    for (const Chart::Mark& mark : chart.marks) {
        lines.push_back(fmt::format("{}: {}", mark.label, scoreText(mark.x)));
    }
    if (chart.rows.empty()) {
        lines.insert(lines.begin(), localised("{} {:g}", chart.xTitle, place));
    }
    return qstr(join(lines, "\n"));
}

void ChartOverlay::paintBelow(QPainter& painter) const
{
    // A long episode has many shades to a pixel, and painting each would hold up the window.
    for (auto shade = chart.shades.begin(); shade != chart.shades.end();) {
        const double left = pixelOf(shade->low);
        double right = pixelOf(shade->high);
        for (++shade; shade != chart.shades.end() && pixelOf(shade->low) < right + 0.5; ++shade) {
            right = pixelOf(shade->high);
        }
        painter.fillRect(stretch(left, right), withOpacity(theme().wash(Tone::Bad), 0.07));
    }
}

void ChartOverlay::paintAbove(QPainter& painter) const
{
    if (cursor && veilFuture) {
        painter.fillRect(stretch(pixelOf(*cursor), area.right()), withOpacity(theme().surface, 0.85));
    }
    if (cursor && *cursor >= x.low && *cursor <= x.high) {
        painter.setPen(QPen(theme().text, 1, Qt::DashLine));
        painter.drawLine(QLineF(pixelOf(*cursor), area.top(), pixelOf(*cursor), area.bottom()));
    }
    if (drag) {
        painter.fillRect(stretch(drag->low, drag->high), withOpacity(theme().accent, 0.15));
    }
    painter.setFont(scaledFont(painter.font(), 0.92));
    paintAxes(painter);
    paintMarks(painter);
    if (chart.rows.empty()) {
        paintLegend(painter);
    }
}

void ChartOverlay::paintAxes(QPainter& painter) const
{
    const QFontMetrics metrics = painter.fontMetrics();
    const double line = metrics.height();
    painter.setPen(theme().muted);
    if (axisLabelled) {
        const double middle = area.bottom() + 4 + (line / 2);
        drawAnchored(painter, {0, middle}, Qt::AlignLeft, qstr(chart.xTitle));
        double freeFrom = metrics.horizontalAdvance(qstr(chart.xTitle)) + 6;
        for (const double tick : x.ticks()) {
            const double half = metrics.horizontalAdvance(tickText(tick, x)) / 2.0;
            if (tick >= x.low - 1e-9 && pixelOf(tick) - half >= freeFrom) {
                drawAnchored(painter, {std::min(pixelOf(tick), area.right() + ChartView::kRightMargin - half), middle},
                             Qt::AlignHCenter, tickText(tick, x));
                freeFrom = pixelOf(tick) + half + 6;
            }
        }
    }
    if (chart.rows.empty()) {
        drawAnchored(painter, {0, line / 2}, Qt::AlignLeft,
                     metrics.elidedText(qstr(chart.yTitle), Qt::ElideRight, ChartView::kLeftMargin - 4));
        for (const double tick : y.ticks()) {
            drawAnchored(painter, {area.left() - 6, heightOf(tick)}, Qt::AlignRight, tickText(tick, y));
        }
    }
    painter.setPen(theme().text);
    for (std::size_t row = 0; row < chart.rows.size(); ++row) {
        drawAnchored(painter, {0, heightOf(-static_cast<double>(row))}, Qt::AlignLeft,
                     metrics.elidedText(qstr(chart.rows[row]), Qt::ElideRight, static_cast<int>(area.left()) - 8));
    }
}

void ChartOverlay::paintLegend(QPainter& painter) const
{
    constexpr int kSample = 22;
    constexpr int kGap = 16;
    const QFontMetrics metrics = painter.fontMetrics();
    const double middle = metrics.height() / 2.0;
    double right = area.right();
    if (!shadeName.isEmpty() && !chart.shades.empty()) {
        painter.setPen(theme().muted);
        drawAnchored(painter, {right, middle}, Qt::AlignRight, shadeName);
        right -= metrics.horizontalAdvance(shadeName) + kGap;
        painter.fillRect(QRectF(right, middle - 5, 10, 10), theme().wash(Tone::Bad));
        right -= kGap;
    }
    double left = area.left();
    auto remaining = std::ssize(chart.series);
    for (const Series& series : chart.series) {
        const int room = static_cast<int>((right + kGap - left) / static_cast<double>(remaining--)) - kSample - kGap;
        const QString name = metrics.elidedText(qstr(series.name), Qt::ElideRight, room);
        painter.setPen(theme().pen(series.style));
        painter.drawLine(QLineF(left, middle, left + kSample, middle));
        painter.setPen(theme().muted);
        drawAnchored(painter, {left + kSample + 4, middle}, Qt::AlignLeft, name);
        left += kSample + metrics.horizontalAdvance(name) + kGap;
    }
}

void ChartOverlay::paintMarks(QPainter& painter) const
{
    const double line = painter.fontMetrics().height();
    double freeFrom = 0;
    for (const auto& [label, value] : chart.marks) {
        if (value < x.low || value > x.high) {
            continue;
        }
        const double half = painter.fontMetrics().horizontalAdvance(qstr(label)) / 2.0;
        const double middle = std::min(pixelOf(value), area.right() + ChartView::kRightMargin - half - 1);
        const bool raised = middle - half < freeFrom;
        const double top = area.top() - (raised ? line : 0);
        painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
        painter.drawLine(QLineF(pixelOf(value), top, pixelOf(value), area.bottom()));
        drawAnchored(painter, {middle, top - (line / 2)}, Qt::AlignHCenter, qstr(label));
        freeFrom = raised ? freeFrom : middle + half + 4;
    }
}

} // namespace netdojo
