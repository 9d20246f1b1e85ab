// SPDX-License-Identifier: MIT
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace netdojo {

/// Pauses and stops work on other threads.
class Control
{
public:
    Control() = default;

    /// Follows `parent`, but can also be stopped alone.
    explicit Control(const Control* parent) : m_parent(parent) {}

    /// Lock-free, so a signal handler may call it.
    void stop() { m_stopped = true; }
    void setPaused(bool paused) { m_paused = paused; }
    bool stopped() const { return m_stopped.load(std::memory_order_relaxed) || (m_parent && m_parent->stopped()); }
    bool paused() const { return m_paused.load(std::memory_order_relaxed) || (m_parent && m_parent->paused()); }

    /// Waits while paused. False means that the work should end.
    bool proceed() const
    {
        if (paused()) {
            waitWhilePaused();
        }
        return !stopped();
    }

private:
    void waitWhilePaused() const;

    const Control* m_parent = nullptr;
    std::atomic<bool> m_stopped = false;
    std::atomic<bool> m_paused = false;
};

std::size_t coreCount();

/// Runs `work` on `count` threads, this one included, and rethrows the first exception once all have ended.
void runOnThreads(std::size_t count, const std::function<void()>& work);

/// Calls `work` once for each index below `count`, on at most `threads` threads.
void forEachIndex(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work);

} // namespace netdojo
