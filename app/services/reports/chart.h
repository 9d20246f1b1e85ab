// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/agent_style.h"
#include "core/base/text.h"
#include "core/grading/statistics.h"

namespace netdojo {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Series {
    enum class Kind : std::uint8_t {
        Line,
        Dots,     ///< Small and faint
        Estimate, ///< Three points: the low end, the mean and the high end
    };

    std::string name;
    Style style;
    Kind kind = Kind::Line;
    std::vector<Point> points;

    /// The band around a line, with a pair of points per point. Empty for none.
    std::vector<Point> low;
    std::vector<Point> high;
};

/// A range with round ends, and the step between its ticks.
struct Axis {
    double low = 0;
    double high = 1;
    double step = 0.25;

    static Axis around(double lowest, double highest, int mostSteps = 6);
    std::vector<double> ticks() const;
    int decimals() const;
};

/// What a chart shows. The studio draws it with Qt Charts, and reports draw it as SVG.
struct Chart {
    struct Mark {
        std::string label;
        double x = 0;
    };

    std::string title;
    std::string note;
    std::string xTitle;
    std::string yTitle;
    std::vector<Series> series;

    /// Row names from the top, for a chart whose y is minus the row's number.
    Strings rows;
    std::vector<Mark> marks;
    std::vector<Interval> shades;

    /// Where the x axis ends, if not with the data.
    std::optional<double> xEnd;

    /// Whether the y axis must include 0.
    bool fromZero = true;

    Axis xAxis() const;
    Axis yAxis(int mostSteps = 5) const;
};

/// At most about `most` points, keeping the lowest and the highest of each stretch.
std::vector<Point> thinned(const std::vector<Point>& points, std::size_t most = 2000);

} // namespace netdojo
