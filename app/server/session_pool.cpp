// SPDX-License-Identifier: MIT
#include "app/server/session_pool.h"

#include "app/services/application.h"

#include <QUuid>

namespace netdojo::server {

PoolFull::PoolFull(std::size_t limit)
    : InputError(fmt::format(
          "All {} sessions are in use. Close one, wait for one to expire, or start the server with a higher --max-sessions.",
          limit)),
      m_limit(limit)
{
}

Json PoolFull::details() const
{
    return {{"active_sessions", m_limit}, {"max_sessions", m_limit}};
}

SessionPool::SessionPool(const Options& options, OutsideRuns& runs) : m_options(options), m_runs(runs), m_shared(*this)
{
}

TaskPtr SessionPool::task(const std::string& name, const Strings& settings)
{
    if (const auto cached = m_tasks.find({name, settings}); cached != m_tasks.end()) {
        return cached->second;
    }
    Strings known = taskCatalog().ids();
    std::ranges::copy_if(TaskCatalog::reservedNames(), std::back_inserter(known),
                         [&](const auto& alias) { return std::ranges::count(known, alias) == 0; });
    TaskPtr loaded = withSettings(taskCatalog().load(known[choose("task", name, known)]), settings);
    if (loaded->ticks > kMostTicks) {
        throw InputError(
            fmt::format("The task has more than the server's limit of {} ticks. Give fewer as \"ticks\".", kMostTicks));
    }
    return m_tasks[{name, settings}] = loaded;
}

std::string SessionPool::open(std::string id)
{

    if (m_sessions.size() >= m_options.mostSessions) {
        throw PoolFull(m_options.mostSessions);
    }
    id = id.empty() ? QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString() : id;
    m_sessions[id] = {std::make_shared<Session>(*this), Clock::now()};
    return id;
}

SessionPool::SessionPtr SessionPool::find(const std::string& id)
{
    const auto found = m_sessions.find(id);
    if (found == m_sessions.end()) {
        throw InputError(fmt::format("There is no session \"{}\". It may have been closed, or idle for over {:g} s.",
                                     id.substr(0, 60), m_options.idleSeconds));
    }
    found->second.used = Clock::now();
    return found->second.session;
}

bool SessionPool::close(const std::string& id)
{
    find(id);
    m_sessions[id].closing = true;
    return !isAttached(id) && m_sessions.erase(id) > 0;
}

void SessionPool::detach(const std::string& id, bool close) noexcept
{
    if (const auto found = m_sessions.find(id); close || found->second.closing) {
        m_sessions.erase(found);
    } else {
        found->second.used = Clock::now();
    }
}

void SessionPool::expire()
{
    m_tasks.clear();

    std::erase_if(m_sessions, [this](const auto& entry) {
        const Slot& slot = entry.second;
        return slot.session.use_count() == 1 &&
               Clock::now() - slot.used > std::chrono::duration<double>(m_options.idleSeconds);
    });
}

} // namespace netdojo::server
