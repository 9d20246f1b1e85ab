// SPDX-License-Identifier: MIT
#pragma once

#include "app/server/observation.h"
#include "app/server/outside_runs.h"
#include "core/base/json.h"

namespace netdojo::server {

class SessionPool;

/// A request that is well formed, but not possible at this point of the episode.
class OutOfTurn : public InputError
{
public:
    using InputError::InputError;
};

/// One client's environment. A call that throws changes nothing.
class Session
{
public:
    /// A session that is not `recorded` leaves nothing in the history.
    explicit Session(SessionPool& pool, bool recorded = true) : m_pool(pool), m_recorded(recorded) {}

    /// Reads task or task_id, seed, agent, ticks, batched and episode_id. Like OpenEnv, it ignores other keys.
    void reset(const Json& request);

    struct Step {
        double reward = 0;
        /// The original firewall's action record, if it was asked for.
        Json record;
    };
    /// Takes an action or, in a batched episode, a list of them.
    Step step(const Json& decision, bool withRecord = false);
    /// Takes actions by session id, and ends the round.
    Cursor::RoundStep stepRound(const Json& actions);
    Json callTool(std::string_view name, const Json& arguments);

    bool hasBegun() const { return m_cursor.has_value(); }
    bool done() const { return hasBegun() && m_cursor->episode().done(); }
    /// That of the episode, or else of the default task.
    const Environment& environment() const;

    /// Appends OpenEnv's step result as JSON text.
    void writeResult(std::string& out, std::optional<double> reward) const;
    Json state() const;
    // With the original projects' fields.
    Json originalState() const;
    Json originalInfo() const;
    Json statistics() const;

private:
    const Episode& episode() const;
    Cursor& runningCursor();
    void afterMove();

    Json metadata() const;

    SessionPool& m_pool;
    bool m_recorded;
    TaskPtr m_task;
    std::optional<Cursor> m_cursor;
    std::unique_ptr<OutsideRuns::Ticket> m_ticket;
    Seed m_seed = 0;
    Json m_episodeId;
    std::uint64_t m_resets = 0;
    std::uint64_t m_steps = 0;

    Observation m_shown;
    std::vector<Action> m_answer;
};

} // namespace netdojo::server
