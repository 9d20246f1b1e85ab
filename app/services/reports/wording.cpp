// SPDX-License-Identifier: MIT
#include "app/services/reports/wording.h"

#include "app/services/application.h"
#include "app/services/language/languages.h"

#include <QDateTime>
#include <QLocale>

#include <cmath>
#include <numeric>

namespace netdojo {
namespace {

std::string wholePercentText(double share)
{
    const bool nearEnd = (share > 1e-12 && share < 0.01) || (share > 0.99 && share < 1 - 1e-12);
    return nearEnd ? percentText(share) : localised("{:.0f}%", 100 * share);
}

} // namespace

std::string scoreText(double score)
{
    return localised("{:.3f}", score);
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
        return localised("<{}%", 0.1);
    }
    if (share < 1 && share >= 0.9995) {
        return localised(">{}%", 99.9);
    }
    return localised("{:.1f}%", 100 * share);
}

std::string countText(std::uint64_t count)
{
    QLocale locale = screenLocale();
    locale.setNumberOptions({});
    return locale.toString(static_cast<qulonglong>(count)).toStdString();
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

std::string episodesText(std::size_t count)
{
    return count == 1 ? tr("1 episode") : tr("{} episodes", countText(count));
}

std::string seedCountText(std::size_t count)
{
    return count == 1 ? tr("1 seed") : tr("{} seeds", countText(count));
}

std::string episodeCountText(const Task& task, std::size_t count)
{
    if (task.blocks == 0) {
        return seedCountText(count);
    }
    return count == 1 ? tr("1 block") : tr("{} blocks", count);
}

std::string dateText(std::int64_t secondsSinceEpoch)
{
    const QLocale locale = screenLocale();
    const QString format =
        locale.language() == QLocale::C ? "yyyy-MM-dd HH:mm" : locale.dateTimeFormat(QLocale::ShortFormat);
    return locale.toString(QDateTime::fromSecsSinceEpoch(secondsSinceEpoch), format).toStdString();
}

std::string mixTitle(const AgentInfo& agent, std::span<const std::uint64_t> byReason)
{
    std::vector<std::pair<const Reason*, double>> sources;
    bool degraded = false;
    const auto total = static_cast<double>(std::accumulate(byReason.begin(), byReason.end(), std::uint64_t{0}));
    for (std::size_t index = 0; index < byReason.size(); ++index) {
        const Reason& reason = agent.reasons[index];
        degraded |= reason.isFallback && byReason[index] > 0;
        // The model that was asked for is always named, even with a share of nothing.
        if (reason.sourceName.empty() || (reason.isFallback && byReason[index] == 0)) {
            continue;
        }
        if (sources.empty() || sources.back().first->source != reason.source) {
            sources.emplace_back(&reason, 0);
        }
        sources.back().second += static_cast<double>(byReason[index]) / total;
    }
    if (!degraded) {
        return agent.name;
    }
    // The largest share comes first, so that a name cut short still credits whoever really decided.
    std::ranges::stable_sort(sources, std::greater(), [](const auto& source) { return source.second; });
    return join(
        collect(sources,
                [](const auto& source) { return source.first->sourceName + ' ' + wholePercentText(source.second); }),
        " + ");
}

std::string storedAgentTitle(const Run& run)
{
    const PlainText stored;
    return mixTitle(run.agent, run.results.tally.byReason);
}

std::string storedTaskTitle(const Run& run)
{
    return run.settings.empty() ? run.task->name : trLater("{} ({})", run.task->name, join(run.settings));
}

std::string shownAgentTitle(const std::string& id, const std::string& storedTitle)
{
    // A saved agent's title is the name that its user gave it.
    const Strings parts =
        storedTitle == id ? Strings() : collect(qstr(storedTitle).split(" + "), [](const QString& part) {
            return translated(part.toStdString());
        });
    return parts.empty() ? id : join(parts, " + ");
}

std::string agentTitle(const Run& run)
{
    return shownAgentTitle(run.agent.id, storedAgentTitle(run));
}

std::string taskTitle(const Run& run)
{
    return translated(storedTaskTitle(run));
}

Cell agentCell(const Run& run)
{
    return {.text = agentTitle(run), .agentId = run.agent.id};
}

Cell resultBadge(const Run& run)
{
    return resultBadge(run.status, run.hasGrade() ? std::optional(run.passed()) : std::nullopt, run.fallbackShare());
}

Cell resultBadge(RunStatus status, std::optional<bool> passed, double fallbackShare)
{
    switch (status) {
    case RunStatus::Queued:
        return {tr("Queued")};
    case RunStatus::Running:
        return {tr("Running")};
    case RunStatus::Stopped:
        return {tr("■ Stopped"), Tone::Caution};
    case RunStatus::Failed:
        return {tr("! Error"), Tone::Bad};
    case RunStatus::Degraded:
        return {tr("△ {} fallback", wholePercentText(fallbackShare)), Tone::Caution};
    case RunStatus::Complete:
        break;
    }
    if (!passed) {
        return {tr("No grade")};
    }
    return *passed ? Cell{tr("✓ Pass"), Tone::Good} : Cell{tr("✕ Fail"), Tone::Bad};
}

std::string forecastText(const Forecast& forecast)
{
    if (forecast.modelCalls > 0) {
        const std::string text = tr("About {} model calls and {} tokens: {} at {} a call.",
                                    countText(forecast.modelCalls), countText(forecast.tokens / 1000 * 1000),
                                    durationText(std::ceil(forecast.seconds)), durationText(Forecast::kSecondsPerCall));
        return forecast.exceedsCap ? tr("{} That is above the cap, where the run will stop.", text) : text;
    }
    return fmt::format("{} · {}", episodesText(forecast.episodes),
                       forecast.seconds < 1 ? tr("under a second")
                                            : tr("about {}", durationText(std::round(forecast.seconds))));
}

std::string progressText(const Progress& progress)
{
    std::string done = tr("{} of {} episodes", countText(progress.episodesDone), countText(progress.episodesPlanned));
    if (progress.modelCalls > 0) {
        done = tr("{} · {} model calls", done, countText(progress.modelCalls));
    }
    return progress.secondsLeft
               ? tr("{} · about {} left", done, durationText(std::max(1.0, std::round(*progress.secondsLeft))))
               : done;
}

std::string degradedText(const Run& run)
{
    const auto& problems = run.usage.problems;
    const auto commonest = std::ranges::max_element(problems, {}, [](const auto& entry) { return entry.second; });
    return tr("Degraded: a fallback made {} of the decisions, so this is not the grade of {}. {}",
              wholePercentText(run.fallbackShare()), translated(run.agent.name),
              commonest == problems.end() ? "" : translated(commonest->first));
}

std::string marksText(const Marks& marks)
{
    return tr("The best blind policy ({}) scores {} and the oracle {}, on {}.", translated(marks.blindName),
              scoreText(marks.blind), scoreText(marks.oracle), seedCountText(marks.seedCount));
}

} // namespace netdojo
