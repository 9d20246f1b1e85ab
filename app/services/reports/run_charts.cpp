// SPDX-License-Identifier: MIT
#include "app/services/reports/run_charts.h"

#include "app/services/reports/wording.h"

#include <algorithm>

namespace netdojo {
namespace {

constexpr std::size_t kMostDots = 60;

Chart timeChart(const Task& task, const std::string& title, const std::string& yTitle)
{
    return {.title = title, .xTitle = tr("Tick"), .yTitle = yTitle, .xEnd = task.ticks};
}

Series lineOf(const Run& run)
{
    return {agentTitle(run), agentStyle(run.agent.id), Series::Kind::Line, {{0, 0}}};
}

/// Every seed's score, or evenly spaced quantiles where there are too many to see.
Series dotsOf(const Run& run, double row)
{
    std::vector<double> scores = run.results.scores();
    std::ranges::sort(scores);
    const std::size_t count = std::min(scores.size(), kMostDots);
    Series dots{agentTitle(run), agentStyle(run.agent.id), Series::Kind::Dots};
    for (std::size_t index = 0; index < count; ++index) {
        const double scatter = (static_cast<double>(index * 5 % 13) / 12) - 0.5;
        dots.points.push_back(
            {scores[index * (scores.size() - 1) / std::max<std::size_t>(1, count - 1)], row + (0.5 * scatter)});
    }
    return dots;
}

} // namespace

Chart rewardChart(const Runs& runs)
{
    const Task& task = *runs.front()->task;
    Chart chart = timeChart(task, tr("Cumulative reward"), tr("Reward"));
    std::size_t seeds = 0;
    for (const RunPtr& run : runs) {
        const Results& results = run->results;
        seeds = std::max(seeds, results.episodes());
        Series line = lineOf(*run);
        if (results.episodes() > 1) {
            line.low = line.high = line.points;
        }
        for (std::size_t point = 0; point < results.curve.size() && results.episodes() > 0; ++point) {
            const double tick = curveTick(point, task.ticks);
            const Estimate estimate = results.curve[point].estimate(results.episodes());
            line.points.push_back({tick, estimate.mean});
            if (estimate.interval) {
                line.low.push_back({tick, estimate.interval->low});
                line.high.push_back({tick, estimate.interval->high});
            }
        }
        chart.series.push_back(std::move(line));
    }
    chart.note = seeds > 1 ? tr("mean and 95% band over {}", seedCountText(seeds)) : seedCountText(seeds);
    return chart;
}

Chart scoreChart(const Runs& runs)
{
    Chart chart{.title = tr("Score"), .note = tr("mean, 95% interval and single seeds"), .xTitle = tr("Score")};
    for (const RunPtr& run : runs) {
        const double row = -static_cast<double>(chart.rows.size());
        chart.rows.push_back(agentTitle(*run));
        const Estimate score = run->results.score();
        const Interval interval = score.interval.value_or(Interval{score.mean, score.mean});
        chart.series.push_back(dotsOf(*run, row));
        chart.series.push_back({agentTitle(*run),
                                agentStyle(run->agent.id),
                                Series::Kind::Estimate,
                                {{interval.low, row}, {score.mean, row}, {interval.high, row}}});
    }
    chart.marks.push_back({tr("pass mark"), runs.front()->task->grader.passMark});
    if (const auto& marks = runs.front()->marks) {
        chart.marks.push_back({tr("best blind"), marks->blind});
        chart.marks.push_back({tr("oracle"), marks->oracle});
    }
    std::ranges::sort(chart.marks, {}, &Chart::Mark::x);
    return chart;
}

Chart episodeChart(const Runs& runs, const std::vector<EpisodeLogPtr>& logs)
{
    Chart chart = timeChart(*runs.front()->task, tr("Cumulative reward"), tr("Reward"));
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (!logs[index]) {
            continue;
        }
        Series line = lineOf(*runs[index]);
        for (const Decision& decision : logs[index]->decisions) {
            if (line.points.back().x <= decision.tick) {
                line.points.push_back({decision.tick + 1.0, line.points.back().y});
            }
            line.points.back().y += decision.outcome.reward.total();
        }
        line.points = thinned(line.points);
        chart.series.push_back(std::move(line));
        chart.note = tr("seed {}", logs[index]->seed);
    }
    return chart;
}

std::vector<Chart> gaugeCharts(const Task& task, const EpisodeLog& log)
{
    std::vector<Chart> charts;
    const std::size_t stride = task.description->channelCount();
    std::size_t channel = 0;
    for (const GaugeSpec& gauge : task.description->gauges) {
        Chart chart = timeChart(task, translated(gauge.title), translated(gauge.unit));
        for (const auto& name : gauge.channels) {
            std::vector<Point> points;
            for (std::size_t at = channel; at < log.gauges.size(); at += stride) {
                points.push_back({static_cast<double>(points.size()) + 0.5, log.gauges[at]});
            }
            chart.series.push_back(
                {translated(name), seriesStyle(chart.series.size()), Series::Kind::Line, thinned(points)});
            ++channel;
        }
        charts.push_back(std::move(chart));
    }
    return charts;
}

std::vector<Interval> attackPeriods(const EpisodeLog& log)
{
    std::vector<Interval> periods;
    for (const Decision& decision : log.decisions) {
        if (!decision.truth.malicious) {
            continue;
        }
        if (periods.empty() || periods.back().high < decision.tick) {
            periods.push_back({static_cast<double>(decision.tick)});
        }
        periods.back().high = decision.tick + 1;
    }
    return periods;
}

} // namespace netdojo
