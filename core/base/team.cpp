// SPDX-License-Identifier: MIT
#include "core/base/team.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace netdojo {

Team::Team(std::size_t size)
{
    while (m_helpers.size() + 1 < size) {
        m_helpers.emplace_back(&Team::serve, this);
    }
}

Team::~Team()
{
    m_work = nullptr;
    add(m_round, 1);
    std::ranges::for_each(m_helpers, &std::thread::join);
}

void Team::forEach(std::size_t count, const std::function<void(std::size_t)>& work)
{
    m_work = &work;
    m_count = count;
    m_next = 0;
    m_busy = static_cast<int>(m_helpers.size());
    add(m_round, 1);
    share();
    for (int busy = m_busy; busy > 0; busy = m_busy) {
        awaitChange(m_busy, busy);
    }
    if (m_failure) {
        std::rethrow_exception(std::exchange(m_failure, nullptr));
    }
}

void Team::add(std::atomic<int>& value, int step)
{
    {
        const std::scoped_lock lock(m_mutex);
        value += step;
    }
    m_changed.notify_all();
}

void Team::awaitChange(const std::atomic<int>& value, int old)
{
    // Waking a sleeping thread takes as long as a small piece of work, so a short wait is spent awake.
    const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(500);
    while (value == old && std::chrono::steady_clock::now() < patience) {
        std::this_thread::yield();
    }
    // Not std::atomic::wait, which misses wake-ups in GCC 12's library on Windows.
    if (value == old) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return value != old; });
    }
}

void Team::serve()
{
    for (int round = 0;; round = static_cast<int>(static_cast<unsigned>(round) + 1)) {
        awaitChange(m_round, round);
        if (!m_work) {
            return;
        }
        share();
        add(m_busy, -1);
    }
}

void Team::share()
{
    try {
        for (std::size_t index = m_next++; index < m_count; index = m_next++) {
            (*m_work)(index);
        }
    } catch (...) {
        const std::scoped_lock lock(m_mutex);
        m_failure = std::current_exception();
    }
}

} // namespace netdojo
