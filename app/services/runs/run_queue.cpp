// SPDX-License-Identifier: MIT
#include "app/services/runs/run_queue.h"

#include "app/services/agents/agent_catalog.h"
#include "app/services/application.h"
#include "core/grading/evaluation.h"

#include <QDateTime>
#include <QUuid>

#include <map>

namespace netdojo {
namespace {

/// Other seeds are played again when someone looks at them.
constexpr std::size_t kKeptLogs = 3;

/// Longer episodes would keep hundreds of megabytes.
constexpr int kMostTicksToKeep = 2000;

} // namespace

RunQueue::RunQueue(const RunPlan& plan) : m_threads(plan.threads)
{
    if (plan.tasks.empty() || plan.agents.empty()) {
        throw InputError(tr("A run needs at least one task and one agent."));
    }
    const auto seeds = parseSeeds(plan.seeds);
    for (const auto& taskName : plan.tasks) {
        const TaskPtr base = taskCatalog().load(taskName);
        const TaskPtr task = within(base->id, [&] { return withSettings(base, plan.settings); });
        for (const auto& agentName : plan.agents) {
            AgentSpec agent = makeAgent(agentName, *task);
            const bool repeated = std::ranges::any_of(m_entries, [&](const Entry& other) {
                return other.run.task->hash == task->hash && other.run.task->id == task->id &&
                       other.agent.id == agent.id;
            });
            if (repeated) {
                continue;
            }
            Run run{.uid = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
                    .label = plan.label,
                    .taskArgument = taskName,
                    .settings = plan.settings,
                    .task = task,
                    .agent = static_cast<const AgentInfo&>(agent),
                    .seeds = formatSeeds(seeds),
                    .plannedEpisodes = seeds.size(),
                    .results = Results(*task, agent)};
            m_entries.push_back({std::move(run), std::move(agent)});
        }
    }
}

Forecast RunQueue::forecast(const Control& control) const
{
    Forecast forecast;
    for (const Entry& entry : m_entries) {
        const std::size_t episodes = entry.run.plannedEpisodes;
        const auto started = Clock::now();
        evaluate(*entry.run.task, entry.agent, seedRange(0, 1), 1, control);
        const double seconds = std::chrono::duration<double>(Clock::now() - started).count();
        forecast.episodes += episodes;
        forecast.seconds +=
            seconds * static_cast<double>(episodes) / static_cast<double>(std::min(episodes, m_threads));
    }
    return forecast;
}

void RunQueue::execute(const Control& control, const LogSink& logSink)
{
    std::map<std::string, std::optional<Marks>> marksByGame;
    for (Entry& entry : m_entries) {
        update(entry, [](Run& run) {
            run.status = RunStatus::Running;
            run.startedAt = QDateTime::currentSecsSinceEpoch();
        });
        std::string error;
        try {
            auto& marks = marksByGame[entry.run.gameKey()];
            if (!marks && !control.stopped()) {
                marks = measureMarks(*entry.run.task, parseSeeds(entry.run.seeds), m_threads, control);
            }
            update(entry, [&](Run& run) { run.marks = marks; });
            play(entry, control, logSink);
        } catch (const std::exception& failure) {
            error = failure.what();
        }
        update(entry, [&](Run& run) {
            run.error = error;
            const bool finished = run.results.episodes() == run.plannedEpisodes;
            run.status = finished ? RunStatus::Complete : RunStatus::Stopped;
            if (!error.empty()) {
                run.status = RunStatus::Failed;
            }
        });
    }
}

void RunQueue::play(Entry& entry, const Control& control, const LogSink& logSink)
{
    if (control.stopped()) {
        return;
    }
    Run& run = entry.run;
    const auto seeds = parseSeeds(run.seeds);
    const std::size_t keptLogs = run.task->ticks <= kMostTicksToKeep ? kKeptLogs : 0;
    const EvaluationOptions options{m_threads, logSink ? seeds.size() : keptLogs};
    const auto started = Clock::now();
    playEpisodes(*run.task, entry.agent, seeds, options, control,
                 [&](const EpisodeResult& episode, const EpisodeLogPtr& log) {
                     if (logSink) {
                         logSink(run, *log);
                     }
                     const std::scoped_lock lock(m_mutex);
                     run.results.add(episode);
                     run.seconds = std::chrono::duration<double>(Clock::now() - started).count();
                     if (log && run.logs.size() < keptLogs) {
                         run.logs.push_back(log);
                     }
                     entry.published.reset();
                 });
}

void RunQueue::update(Entry& entry, const std::function<void(Run&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    change(entry.run);
    entry.published.reset();
}

Runs RunQueue::snapshot()
{
    const std::scoped_lock lock(m_mutex);
    Runs runs;
    for (Entry& entry : m_entries) {
        if (!entry.published) {
            entry.published = std::make_shared<const Run>(entry.run);
        }
        runs.push_back(entry.published);
    }
    return runs;
}

Progress RunQueue::progress()
{
    const std::scoped_lock lock(m_mutex);
    Progress progress;
    double ticksDone = 0;
    double ticksPlanned = 0;
    double seconds = 0;
    for (const Entry& entry : m_entries) {
        const Run& run = entry.run;
        progress.episodesDone += run.results.episodes();
        progress.episodesPlanned += run.plannedEpisodes;
        ticksDone += static_cast<double>(run.results.episodes()) * run.task->ticks;
        ticksPlanned += static_cast<double>(run.plannedEpisodes) * run.task->ticks;
        seconds += run.seconds;
    }
    if (ticksDone > 0) {
        progress.share = ticksDone / ticksPlanned;
        progress.secondsLeft = seconds * (ticksPlanned - ticksDone) / ticksDone;
    }
    return progress;
}

} // namespace netdojo
