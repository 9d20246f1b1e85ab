// SPDX-License-Identifier: MIT
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace netdojo {

/// Threads that stay together, for work that is handed out thousands of times a second.
class Team
{
public:
    /// `size` counts the thread that calls forEach().
    explicit Team(std::size_t size);
    ~Team();
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;

    /// Calls `work` once for each index below `count`, and rethrows an exception once all have ended.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work);

private:
    void add(std::atomic<int>& value, int step);
    void awaitChange(const std::atomic<int>& value, int old);
    void serve();
    void share();

    const std::function<void(std::size_t)>* m_work = nullptr;
    std::size_t m_count = 0;
    std::atomic<std::size_t> m_next = 0;
    std::atomic<int> m_round = 0;
    std::atomic<int> m_busy = 0;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::exception_ptr m_failure;
    std::vector<std::thread> m_helpers;
};

} // namespace netdojo
