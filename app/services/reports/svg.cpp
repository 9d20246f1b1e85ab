// SPDX-License-Identifier: MIT
#include "app/services/reports/svg.h"

#include "app/services/application.h"
#include "app/services/reports/plain_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace netdojo {
namespace {

constexpr double kWidth = 480;
constexpr double kLetterWidth = 6.4;
constexpr double kLineHeight = 15;
constexpr qsizetype kLongestLabel = 30;
constexpr std::string_view kInk = "#4b5563";

std::string shortened(const std::string& label)
{
    const QString text = qstr(label);
    return text.size() <= kLongestLabel ? label : text.left(kLongestLabel - 1).toStdString() + "…";
}

double widthOf(const std::string& label)
{
    return kLetterWidth * static_cast<double>(widthInLetters(label));
}

std::string strokeOf(const Style& style)
{
    const std::string dashes =
        join(collect(style.dashes, [](double length) { return fmt::format("{}", 1.8 * length); }));
    return fmt::format(R"(fill="none" stroke="{}" stroke-width="1.8"{})", style.colour,
                       dashes.empty() ? "" : fmt::format(R"( stroke-dasharray="{}")", dashes));
}

class SvgPainter
{
public:
    explicit SvgPainter(const Chart& chart) : m_chart(chart), m_x(chart.xAxis()), m_y(chart.yAxis())
    {
        for (const auto& row : chart.rows) {
            m_left = std::max(m_left, widthOf(shortened(row)) + 12);
        }
        m_top = chart.rows.empty() ? drawLegend() + 12 : (2 * kLineHeight) + 4;
        m_bottom = m_top + (chart.rows.empty() ? 170 : 34.0 * static_cast<double>(chart.rows.size()));
        for (const Interval& shade : chart.shades) {
            m_out +=
                fmt::format(R"(<rect x="{:.1f}" y="{}" width="{:.1f}" height="{}" fill="#d55e00" fill-opacity="0.1"/>)",
                            x(shade.low), m_top, x(shade.high) - x(shade.low), m_bottom - m_top);
        }
        drawAxes();
        drawMarks();
        std::ranges::for_each(chart.series, [this](const Series& series) { drawSeries(series); });
    }

    SvgImage image() const
    {
        const double height = m_bottom + 38;
        return {fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img" font-size="11" )"
                            R"(font-family="sans-serif"><title>{}</title>{}</svg>)",
                            kWidth, height, escapeMarkup(m_chart.title), m_out),
                kWidth, height};
    }

private:
    double x(double value) const { return m_left + ((value - m_x.low) / (m_x.high - m_x.low) * (m_right - m_left)); }
    double y(double value) const { return m_bottom - ((value - m_y.low) / (m_y.high - m_y.low) * (m_bottom - m_top)); }

    void text(double atX, double atY, std::string_view anchor, std::string_view content, int turn = 0)
    {
        m_out += fmt::format(
            R"svg(<text transform="translate({:.1f} {:.1f}) rotate({})" text-anchor="{}" fill="{}">{}</text>)svg", atX,
            atY, turn, anchor, kInk, escapeMarkup(content));
    }

    void line(Point from, Point to, std::string_view stroke)
    {
        m_out += fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" {}/>)", from.x, from.y, to.x, to.y, stroke);
    }

    void dot(Point point, double radius, const Style& style, double opacity)
    {
        m_out += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}" fill-opacity="{}"/>)", x(point.x),
                             y(point.y), radius, style.colour, opacity);
    }

    std::string coordinates(const std::vector<Point>& points) const
    {
        return join(collect(points, [&](Point point) { return fmt::format("{:.1f},{:.1f}", x(point.x), y(point.y)); }),
                    " ");
    }

    /// Returns where it ends.
    double drawLegend()
    {
        Point at{m_left, 11};
        for (const Series& series : m_chart.series) {
            const std::string name = shortened(series.name);
            if (at.x > m_left && at.x + widthOf(name) + 26 > kWidth) {
                at = {m_left, at.y + kLineHeight};
            }
            line({at.x, at.y - 4}, {at.x + 20, at.y - 4}, strokeOf(series.style));
            text(at.x + 24, at.y, "start", name);
            at.x += widthOf(name) + 34;
        }
        return at.y;
    }

    void drawAxes()
    {
        constexpr std::string_view kGrid = R"(stroke="#e2e5ea")";
        for (const double tick : m_x.ticks()) {
            line({x(tick), m_chart.rows.empty() ? m_bottom + 3 : m_top}, {x(tick), m_bottom}, kGrid);
            text(x(tick), m_bottom + 15, "middle", localised("{:.{}f}", tick, m_x.decimals()));
        }
        text((m_left + m_right) / 2, m_bottom + 32, "middle", m_chart.xTitle);
        for (std::size_t row = 0; row < m_chart.rows.size(); ++row) {
            text(0, y(-static_cast<double>(row)) + 4, "start", shortened(m_chart.rows[row]));
        }
        if (m_chart.rows.empty()) {
            for (const double tick : m_y.ticks()) {
                line({m_left, y(tick)}, {m_right, y(tick)}, kGrid);
                text(m_left - 6, y(tick) + 4, "end", localised("{:.{}f}", tick, m_y.decimals()));
            }
            text(11, (m_top + m_bottom) / 2, "middle", m_chart.yTitle, -90);
        }
    }

    void drawMarks()
    {
        double freeFrom = 0;
        for (const auto& [label, value] : m_chart.marks) {
            // A label that would run into its neighbour moves up a line.
            const double middle = std::min(x(value), kWidth - (widthOf(label) / 2));
            const bool raised = middle - (widthOf(label) / 2) < freeFrom;
            const double top = m_top - (raised ? kLineHeight : 0);
            line({x(value), top}, {x(value), m_bottom}, R"(stroke="#7f8896" stroke-dasharray="4,3")");
            text(middle, top - 4, "middle", label);
            freeFrom = raised ? freeFrom : middle + (widthOf(label) / 2);
        }
    }

    void drawSeries(const Series& series)
    {
        const auto& points = series.points;
        if (series.kind == Series::Kind::Dots) {
            std::ranges::for_each(points, [&](Point point) { dot(point, 2, series.style, 0.35); });
        } else if (series.kind == Series::Kind::Estimate) {
            line({x(points[0].x), y(points[0].y)}, {x(points[2].x), y(points[2].y)},
                 fmt::format(R"(stroke="{}" stroke-width="3")", series.style.colour));
            dot(points[1], 4.5, series.style, 1);
        } else {
            if (!series.low.empty()) {
                m_out +=
                    fmt::format(R"(<polygon points="{} {}" fill="{}" fill-opacity="0.18"/>)", coordinates(series.high),
                                coordinates({series.low.rbegin(), series.low.rend()}), series.style.colour);
            }
            m_out += fmt::format(R"(<polyline points="{}" {}/>)", coordinates(points), strokeOf(series.style));
        }
    }

    const Chart& m_chart;
    Axis m_x;
    Axis m_y;
    double m_left = 62;
    double m_right = kWidth - 18;
    double m_top = 0;
    double m_bottom = 0;
    std::string m_out;
};

} // namespace

std::string escapeMarkup(std::string_view text)
{
    // XML has no way to write most control characters.
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f])");
    return qstr(text).replace(forbidden, " ").toHtmlEscaped().toStdString();
}

SvgImage renderSvg(const Chart& chart)
{
    return SvgPainter(chart).image();
}

} // namespace netdojo
