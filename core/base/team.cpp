// SPDX-License-Identifier: MIT
#include "core/base/team.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace netdojo {
namespace {

/// Waking a sleeping thread takes as long as a small piece of work, so a short wait is spent awake.
void awaitChange(const std::atomic<int>& value, int old)
{
    const auto patience = std::chrono::steady_clock::now() + std::chrono::microseconds(500);
    while (value == old && std::chrono::steady_clock::now() < patience) {
        std::this_thread::yield();
    }
    value.wait(old);
}

} // namespace

Team::Team(std::size_t size)
{
    while (m_helpers.size() + 1 < size) {
        m_helpers.emplace_back(&Team::serve, this);
    }
}

Team::~Team()
{
    m_work = nullptr;
    ++m_round;
    m_round.notify_all();
    std::ranges::for_each(m_helpers, &std::thread::join);
}

void Team::forEach(std::size_t count, const std::function<void(std::size_t)>& work)
{
    m_work = &work;
    m_count = count;
    m_next = 0;
    m_busy = static_cast<int>(m_helpers.size());
    ++m_round;
    m_round.notify_all();
    share();
    for (int busy = m_busy; busy > 0; busy = m_busy) {
        awaitChange(m_busy, busy);
    }
    if (m_failure) {
        std::rethrow_exception(std::exchange(m_failure, nullptr));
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
        --m_busy;
        m_busy.notify_one();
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
