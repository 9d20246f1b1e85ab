// SPDX-License-Identifier: MIT
#include "app/services/reports/chart.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace netdojo {
namespace {

Interval extent(const Chart& chart, double Point::* coordinate, Interval range)
{
    for (const Series& series : chart.series) {
        for (const auto* points : {&series.points, &series.low, &series.high}) {
            for (const Point& point : *points) {
                range = {std::min(range.low, point.*coordinate), std::max(range.high, point.*coordinate)};
            }
        }
    }
    return range;
}

} // namespace

Axis Axis::around(double lowest, double highest, int mostSteps)
{
    // A range that is lost in rounding has no ticks to tell apart.
    if (highest - lowest <= 1e-9 * std::abs(lowest) + 1e-12) {
        highest = lowest + std::max(1.0, std::abs(lowest));
    }
    const double rough = (highest - lowest) / mostSteps;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * power;
    for (const double factor : {5, 2, 1}) {
        step = factor * power >= rough ? factor * power : step;
    }
    constexpr double kSlack = 1e-9;
    return {std::floor((lowest / step) + kSlack) * step, std::ceil((highest / step) - kSlack) * step, step};
}

std::vector<double> Axis::ticks() const
{
    std::vector<double> values;
    for (auto index = std::llround(low / step); static_cast<double>(index) * step <= high + (step * 1e-6); ++index) {
        values.push_back(static_cast<double>(index) * step);
    }
    return values;
}

int Axis::decimals() const
{
    return std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
}

Axis Chart::xAxis() const
{
    if (xEnd) {
        return {0, *xEnd, std::max(1.0, Axis::around(0, *xEnd, 8).step)};
    }
    Interval range{HUGE_VAL, -HUGE_VAL};
    for (const Mark& mark : marks) {
        range = {std::min(range.low, mark.x), std::max(range.high, mark.x)};
    }
    range = extent(*this, &Point::x, range);
    return range.low <= range.high ? Axis::around(range.low, range.high, 7) : Axis();
}

Axis Chart::yAxis(int mostSteps) const
{
    if (!rows.empty()) {
        return {0.5 - static_cast<double>(rows.size()), 0.5, 1};
    }
    const Interval range = extent(*this, &Point::y, fromZero ? Interval() : Interval{HUGE_VAL, -HUGE_VAL});
    return range.low <= range.high ? Axis::around(range.low, range.high, mostSteps) : Axis();
}

std::vector<Point> thinned(const std::vector<Point>& points, std::size_t most)
{
    if (points.size() <= most) {
        return points;
    }
    const std::size_t stretch = (2 * points.size() / most) + 1;
    std::vector<Point> kept{points.front()};
    for (std::size_t first = 0; first < points.size(); first += stretch) {
        const auto part = std::span(points).subspan(first, std::min(stretch, points.size() - first));
        const auto [lowest, highest] = std::ranges::minmax_element(part, {}, &Point::y);
        kept.push_back(*std::min(lowest, highest));
        kept.push_back(*std::max(lowest, highest));
    }
    kept.push_back(points.back());
    return kept;
}

} // namespace netdojo
