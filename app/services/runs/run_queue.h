// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/agents/agent_catalog.h"
#include "app/services/history/run_recorder.h"
#include "app/services/runs/run.h"

#include <deque>

#include <chrono>
#include <mutex>

namespace netdojo {

struct Progress {
    std::size_t episodesDone = 0;
    std::size_t episodesPlanned = 0;

    std::uint64_t modelCalls = 0;

    /// From 0 to 1, by the time that each run is expected to take.
    double share = 0;
    std::optional<double> secondsLeft;
};

/// What a plan will take, from a trial episode of each run.
struct Forecast {
    /// A model's speed is unknown before it is asked, so the forecast states this assumption.
    static constexpr double kSecondsPerCall = 1;

    std::size_t episodes = 0;
    double seconds = 0;
    std::uint64_t modelCalls = 0;
    std::uint64_t tokens = 0;

    /// Whether a cap will probably end a run early.
    bool exceedsCap = false;
};

/// Plays the runs of a plan, one after another. The studio and the command line both run through this.
class RunQueue
{
public:
    /// Gets every episode's decisions, in order.
    using LogSink = std::function<void(const Run&, const EpisodeLog&)>;

    /// Checks the whole plan, so a mistake in its last run is reported before the first one starts.
    explicit RunQueue(const RunPlan& plan);
    /// Goes on with stored runs that were interrupted, from their own tasks and agents. No finished seed is played
    /// again.
    explicit RunQueue(const RunIds& interrupted, const ModelOverrides& overrides = {});

    Forecast forecast(const Control& control) const;

    /// Blocks until all is played or `control` is stopped. A run that fails is marked, and the next one goes on.
    void execute(const Control& control, const LogSink& logSink = {});

    /// These may be called from any thread while execute() works. A run that has not changed keeps its pointer.
    Runs snapshot();
    Progress progress();
    /// Once execute() has returned: why a run is not in the history, or nothing.
    std::string storageProblem() const;

private:
    using Clock = std::chrono::steady_clock;

    struct Entry {
        Run run;
        ReadyAgent agent;
        RunRecorder recorder;
        /// What a resumed run had spent before.
        Usage earlierUsage;
        RunPtr published;
        std::optional<Clock::time_point> started;

        /// For a language-model agent, from a trial by the heuristic.
        double callsPerEpisode = 0;

        double shareDone() const;
    };

    void add(Run run, ReadyAgent agent);
    /// Saves a new state of the run, then publishes it.
    void store(Entry& entry, Run state);
    void play(Entry& entry, const Control& control, const LogSink& logSink);

    /// Changes a run under the lock.
    void update(Entry& entry, const std::function<void(Run&)>& change);

    std::deque<Entry> m_entries;
    std::size_t m_threads = coreCount();
    bool m_keepHistory = true;
    std::mutex m_mutex;
};

} // namespace netdojo
