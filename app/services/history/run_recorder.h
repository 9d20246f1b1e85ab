// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/history/history.h"
#include "app/services/history/run_lock.h"

#include <chrono>

namespace netdojo {

/// Keeps the history's copy of one run up to date while it plays. Call it from one thread at a time.
/// A failure to store never ends the run: it is kept in problem(), and the next save tries again.
class RunRecorder
{
public:
    /// For a run that is stored already. Throws if another program is playing it.
    void claim(const Run& run) { m_lock.emplace(run.uid); }

    void keep(const EpisodeLog& log, const Task& task);
    /// Whether enough has been played since the last save to be worth another.
    bool isDue() const { return Clock::now() >= m_nextSave; }
    void restartClock() { m_nextSave = Clock::now() + kLeastInterval; }
    /// Returns the run's number, or 0 if it has never been stored.
    std::int64_t save(const Run& run);
    const std::string& problem() const { return m_problem; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr Clock::duration kLeastInterval = std::chrono::seconds(1);

    std::optional<RunLock> m_lock;
    PackedLogs m_unsavedLogs;
    Clock::time_point m_nextSave;
    std::string m_problem;
};

} // namespace netdojo
