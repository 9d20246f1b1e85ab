// SPDX-License-Identifier: MIT
#include "app/services/reports/wording.h"

#include <QDateTime>
#include <QLocale>

namespace netdojo {

std::string scoreText(double score)
{
    return fmt::format("{:.3f}", score);
}

std::string intervalText(const Estimate& estimate)
{
    if (!estimate.interval) {
        return tr("no interval");
    }
    const auto [low, high] = *estimate.interval;
    return low < 0 ? tr("{} to {}", scoreText(low), scoreText(high)) : scoreText(low) + "–" + scoreText(high);
}

std::string percentText(double share)
{
    // Rounding must not turn "nearly all" into "all", or "a few" into "none".
    if (share > 0 && share < 0.0005) {
        return "<0.1%";
    }
    if (share < 1 && share >= 0.9995) {
        return ">99.9%";
    }
    return fmt::format("{:.1f}%", 100 * share);
}

std::string countText(std::uint64_t count)
{
    return QLocale(QLocale::English).toString(static_cast<qulonglong>(count)).toStdString();
}

std::string durationText(double seconds)
{
    if (seconds < 1e-3) {
        return tr("{:.3g} µs", seconds * 1e6);
    }
    if (seconds < 0.9995) {
        return tr("{:.3g} ms", seconds * 1e3);
    }
    if (seconds < 99) {
        return tr("{:.2g} s", seconds);
    }
    return seconds < 5400 ? tr("{:.0f} min", seconds / 60) : tr("{:.1f} h", seconds / 3600);
}

std::string seedCountText(std::size_t count)
{
    return count == 1 ? tr("1 seed") : tr("{} seeds", countText(count));
}

std::string dateText(std::int64_t secondsSinceEpoch)
{
    return QDateTime::fromSecsSinceEpoch(secondsSinceEpoch).toString("yyyy-MM-dd HH:mm").toStdString();
}

std::string agentTitle(const Run& run)
{
    return run.agent.name;
}

std::string taskTitle(const Run& run)
{
    return run.settings.empty() ? run.task->name : fmt::format("{} ({})", run.task->name, join(run.settings));
}

Cell agentCell(const Run& run)
{
    return {.text = agentTitle(run), .agentId = run.agent.id};
}

Cell resultBadge(const Run& run)
{
    switch (run.status) {
    case RunStatus::Queued:
        return {tr("Queued")};
    case RunStatus::Running:
        return {tr("Running")};
    case RunStatus::Stopped:
        return {tr("■ Stopped"), Tone::Caution};
    case RunStatus::Failed:
        return {tr("! Error"), Tone::Bad};
    case RunStatus::Degraded:
    case RunStatus::Complete:
        break;
    }
    return run.passed() ? Cell{tr("✓ Pass"), Tone::Good} : Cell{tr("✕ Fail"), Tone::Bad};
}

std::string forecastText(const Forecast& forecast)
{
    return tr("{} episodes · {}", countText(forecast.episodes),
              forecast.seconds < 1 ? tr("under a second") : tr("about {}", durationText(std::round(forecast.seconds))));
}

std::string progressText(const Progress& progress)
{
    const std::string done =
        tr("{} of {} episodes", countText(progress.episodesDone), countText(progress.episodesPlanned));
    return progress.secondsLeft
               ? tr("{} · about {} left", done, durationText(std::max(1.0, std::round(*progress.secondsLeft))))
               : done;
}

std::string marksText(const Marks& marks)
{
    return tr("The best blind policy ({}) scores {} and the oracle {}, on {}.", marks.blindName, scoreText(marks.blind),
              scoreText(marks.oracle), seedCountText(marks.seedCount));
}

} // namespace netdojo
