// SPDX-License-Identifier: MIT
#include "app/services/history/run_recorder.h"

#include "app/services/history/packed_episodes.h"

namespace netdojo {

void RunRecorder::keep(const EpisodeLog& log, const Task& task)
{
    m_unsavedLogs[log.seed] = packLog(log, task);
}

std::int64_t RunRecorder::save(const Run& run)
{
    const auto started = Clock::now();
    std::int64_t id = run.id;
    try {
        if (run.isActive() && !m_lock) {
            claim(run);
        }
        id = History(Database::Access::Create).save(run, m_unsavedLogs);
        m_unsavedLogs.clear();
        m_problem.clear();
    } catch (const std::exception& error) {
        m_problem = error.what();
    }
    if (!run.isActive()) {
        m_lock.reset();
    }
    // A save rewrites every episode so far, so the longer it takes, the rarer it must be.
    m_nextSave = Clock::now() + std::max(kLeastInterval, 30 * (Clock::now() - started));
    return id;
}

} // namespace netdojo
