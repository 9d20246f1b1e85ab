// SPDX-License-Identifier: MIT
#include "app/services/runs/run_queue.h"

#include "app/services/application.h"
#include "app/services/llm/model_chain.h"
#include "core/agents/built_in.h"
#include "core/grading/evaluation.h"

#include <QDateTime>

#include <map>

namespace netdojo {
namespace {

constexpr std::int64_t kTypicalReplyTokens = 50;

double trialDecisions(const Task& task, const AgentSpec& agent, const Control& control = {})
{
    return static_cast<double>(evaluate(task, agent, seedRange(0, 1), 1, control).tally.decisions());
}

/// As many episodes as requests, but no more than can finish under the cap: an unfinished one is wasted.
std::size_t episodesAtOnce(const ModelSettings& settings, double callsPerEpisode)
{
    const int cap = settings.callCap(settings.tiers.front());
    return static_cast<std::size_t>(
        std::clamp<double>(cap > 0 ? cap / callsPerEpisode / 2 : INFINITY, 1, settings.concurrency));
}

} // namespace

double RunQueue::Entry::shareDone() const
{
    const auto planned = static_cast<double>(run.plannedEpisodes);
    const double finished = static_cast<double>(run.results.episodes()) / planned;
    if (!run.isActive()) {
        return 1;
    }
    return agent.chain ? std::max(finished, std::min(0.99, static_cast<double>(agent.chain->decisionsMade()) /
                                                               (callsPerEpisode * planned)))
                       : finished;
}

RunQueue::RunQueue(const RunPlan& plan) : m_threads(plan.threads), m_keepHistory(plan.keepHistory)
{
    if (plan.tasks.empty() || plan.agents.empty()) {
        throw InputError(tr("A run needs at least one task and one agent."));
    }
    const auto wanted = parseSeeds(plan.seeds);
    for (const auto& taskName : plan.tasks) {
        const TaskPtr base = taskCatalog().load(taskName);
        const TaskPtr task = within(base->id, [&] { return withSettings(base, plan.settings); });
        const auto seeds = task->distinctSeeds(wanted);
        for (const auto& agentName : plan.agents) {
            ReadyAgent agent = makeAgent(agentName, *task, plan.model);
            const bool repeated = std::ranges::any_of(m_entries, [&](const Entry& other) {
                return other.run.task->hash == task->hash && other.run.task->id == task->id &&
                       other.agent.id == agent.id;
            });
            if (repeated) {
                continue;
            }
            Run run = Run::begin(taskName, plan.settings, task, agent);
            run.label = plan.label;
            run.seeds = formatSeeds(seeds);
            run.plannedEpisodes = seeds.size();
            add(std::move(run), std::move(agent));
        }
    }
}

RunQueue::RunQueue(const RunIds& interrupted, const ModelOverrides& overrides)
{
    for (const RunPtr& stored : History().load(interrupted)) {
        within(tr("Run {}", stored->id), [&] {
            if (stored->results.episodes() >= stored->plannedEpisodes) {
                throw InputError(tr("It has played all of its seeds."));
            }
            Run run = *stored;
            run.task = run.playableTask();
            run.status = RunStatus::Queued;
            ReadyAgent agent = reviveAgent(run.agent, *run.task, overrides);
            add(std::move(run), std::move(agent));
            m_entries.back().recorder.claim(*stored);
        });
    }
}

void RunQueue::add(Run run, ReadyAgent agent)
{
    Entry& entry = m_entries.emplace_back();
    entry.callsPerEpisode = agent.chain ? trialDecisions(*run.task, heuristicAgent(*run.task)) : 0;
    entry.earlierUsage = run.usage;
    entry.run = std::move(run);
    entry.agent = std::move(agent);
}

Forecast RunQueue::forecast(const Control& control) const
{
    Forecast forecast;
    for (const Entry& entry : m_entries) {
        const std::size_t episodes = entry.run.plannedEpisodes - entry.run.results.episodes();
        forecast.episodes += episodes;
        if (const auto& chain = entry.agent.chain) {
            const ModelSettings& settings = chain->settings();
            const auto calls = std::llround(entry.callsPerEpisode * static_cast<double>(episodes));
            const auto tokens =
                calls * (roughTokens(chain->prompt().system() + chain->prompt().example()) + kTypicalReplyTokens);
            const double waitingAtOnce = static_cast<double>(calls) / entry.run.task->ticks;
            const auto exceeds = [](std::int64_t amount, int cap) { return cap > 0 && amount > cap; };
            forecast.modelCalls += static_cast<std::uint64_t>(calls);
            forecast.tokens += static_cast<std::uint64_t>(tokens);
            forecast.seconds += static_cast<double>(calls) * Forecast::kSecondsPerCall /
                                std::min<double>(settings.concurrency, waitingAtOnce);
            forecast.exceedsCap |= exceeds(calls, settings.callCap(settings.tiers[0])) ||
                                   exceeds(tokens, settings.tokenCap(settings.tiers[0]));
            continue;
        }
        const auto started = Clock::now();
        trialDecisions(*entry.run.task, entry.agent, control);
        const double seconds = std::chrono::duration<double>(Clock::now() - started).count();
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
            run.startedAt = run.id > 0 ? run.startedAt : QDateTime::currentSecsSinceEpoch();
        });
        std::string error;
        bool failed = false;
        try {
            auto& marks = marksByGame[entry.run.gameKey() + entry.run.seeds];
            marks = entry.run.marks ? entry.run.marks : marks;
            if (!marks && !control.stopped() && entry.run.task->graded) {
                marks = measureMarks(*entry.run.task, parseSeeds(entry.run.seeds), m_threads, control);
            }
            update(entry, [&](Run& run) { run.marks = marks; });
            play(entry, control, logSink);
        } catch (const CapReached& cap) {
            error = cap.what();
        } catch (const std::exception& failure) {
            error = failure.what();
            failed = true;
        }
        // The run is stored before anyone sees that it has ended, so an ended run always has its number.
        Run ended = entry.run;
        ended.error = error;
        if (failed || ended.results.episodes() < ended.plannedEpisodes) {
            ended.status = failed ? RunStatus::Failed : RunStatus::Stopped;
        } else {
            ended.status = ended.fallbackShare() > 0 ? RunStatus::Degraded : RunStatus::Complete;
        }
        store(entry, std::move(ended));
    }
}

void RunQueue::store(Entry& entry, Run state)
{
    if (entry.agent.chain) {
        (state.usage = entry.earlierUsage) += entry.agent.chain->usage();
    }
    state.id = m_keepHistory ? entry.recorder.save(state) : 0;
    update(entry, [&](Run& run) { run = std::move(state); });
}

std::string RunQueue::storageProblem() const
{
    const auto failed =
        std::ranges::find_if(m_entries, [](const Entry& entry) { return !entry.recorder.problem().empty(); });
    return failed == m_entries.end() ? "" : failed->recorder.problem();
}

void RunQueue::play(Entry& entry, const Control& control, const LogSink& logSink)
{
    if (control.stopped()) {
        return;
    }
    Run& run = entry.run;
    auto seeds = parseSeeds(run.seeds);
    std::erase_if(seeds, [&](Seed seed) { return run.hasPlayed(seed); });
    const std::size_t keptLogs = Run::keptLogs(*run.task) - std::min(Run::keptLogs(*run.task), run.results.episodes());
    EvaluationOptions options{m_threads, logSink ? seeds.size() : keptLogs};
    if (entry.agent.chain) {
        options = {episodesAtOnce(entry.agent.chain->settings(), entry.callsPerEpisode), seeds.size(), true};
    }
    const auto started =
        Clock::now() - std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(run.seconds));
    update(entry, [&](Run&) { entry.started = started; });
    entry.recorder.restartClock();
    const TaskPtr task = run.task;
    playEpisodes(*task, entry.agent, seeds, options, control,
                 [&](const EpisodeResult& episode, const EpisodeLogPtr& log) {
                     if (logSink) {
                         logSink(run, *log);
                     }
                     const bool isKept = run.logs.size() < keptLogs;
                     if (m_keepHistory && (isKept || entry.agent.chain)) {
                         entry.recorder.keep(*log, *run.task);
                     }
                     {
                         const std::scoped_lock lock(m_mutex);
                         run.results.add(episode);
                         run.seconds = std::chrono::duration<double>(Clock::now() - started).count();
                         if (isKept) {
                             run.logs.push_back(log);
                         }
                         entry.published.reset();
                     }
                     // An episode of model calls has been paid for, so it is stored at once.
                     if (entry.agent.chain || (m_keepHistory && entry.recorder.isDue())) {
                         store(entry, run);
                     }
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
    double workDone = 0;
    double workPlanned = 0;
    double seconds = 0;
    for (const Entry& entry : m_entries) {
        const Run& run = entry.run;
        progress.episodesDone += run.results.episodes();
        progress.episodesPlanned += run.plannedEpisodes;
        progress.modelCalls += entry.agent.chain ? entry.agent.chain->usage().calls : 0;
        // A model call takes about as long as a million simulated ticks.
        const double work =
            static_cast<double>(run.plannedEpisodes) * (run.task->ticks + (1e6 * entry.callsPerEpisode));
        workDone += work * entry.shareDone();
        workPlanned += work;
        seconds += run.isActive() && entry.started
                       ? std::chrono::duration<double>(Clock::now() - *entry.started).count()
                       : run.seconds;
    }
    progress.share = workDone / workPlanned;
    if (progress.share > 1e-4) {
        progress.secondsLeft = seconds * (workPlanned - workDone) / workDone;
    }
    return progress;
}

} // namespace netdojo
