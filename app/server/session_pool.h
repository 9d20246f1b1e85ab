// SPDX-License-Identifier: MIT
#pragma once

#include "app/server/session.h"

namespace netdojo::server {

class PoolFull : public InputError
{
public:
    explicit PoolFull(std::size_t limit);

    /// OpenEnv's keys for this.
    Json details() const;

private:
    std::size_t m_limit;
};

/// The sessions of all clients, within a limit, and the tasks that they may name.
class SessionPool
{
public:
    static constexpr std::string_view kDefaultTask = "firewall-easy";
    using SessionPtr = std::shared_ptr<Session>;

    SessionPool(const Options& options, OutsideRuns& runs);

    OutsideRuns& runs() { return m_runs; }
    /// Takes an id or an original's name, never a path.
    TaskPtr task(const std::string& name, const Strings& settings);
    /// One that no reset without a seed has had.
    Seed freshSeed() { return ++m_nextSeed; }

    /// For HTTP callers that name no session.
    Session& shared() { return m_shared; }
    /// With a new id unless one is given. Throws PoolFull.
    std::string open(std::string id = {});
    bool has(const std::string& id) const { return m_sessions.contains(id); }
    /// Throws if there is none. While the pointer is held, the session counts as attached and does not expire.
    SessionPtr find(const std::string& id);
    bool isAttached(const std::string& id) const { return m_sessions.at(id).session.use_count() > 1; }
    /// Returns false if it is attached, and will go once it no longer is.
    bool close(const std::string& id);
    /// For a connection that has let go of its session. The session ends too if `close` is set or was asked for.
    void detach(const std::string& id, bool close) noexcept;
    /// Removes sessions that have been idle for too long.
    void expire();

private:
    using Clock = std::chrono::steady_clock;

    struct Slot {
        SessionPtr session;
        Clock::time_point used;
        bool closing = false;
    };

    const Options& m_options;
    OutsideRuns& m_runs;
    /// Emptied at every expire(), so that a task edited in the studio is soon the one that is served.
    std::map<std::pair<std::string, Strings>, TaskPtr> m_tasks;
    Seed m_nextSeed = 1'000'000;
    std::map<std::string, Slot> m_sessions;
    Session m_shared;
};

} // namespace netdojo::server
