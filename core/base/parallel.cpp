// SPDX-License-Identifier: MIT
#include "core/base/parallel.h"

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>
#include <vector>

namespace netdojo {

void Control::waitWhilePaused() const
{
    while (paused() && !stopped()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

std::size_t coreCount()
{
    return std::max(1U, std::thread::hardware_concurrency());
}

void runOnThreads(std::size_t count, const std::function<void()>& work)
{
    // These futures wait in their destructors, so no thread outlives an exception.
    std::vector<std::future<void>> helpers;
    for (std::size_t index = 1; index < count; ++index) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    work();
    for (auto& helper : helpers) {
        helper.get();
    }
}

void forEachIndex(std::size_t count, std::size_t threads, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    runOnThreads(std::min(count, threads), [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    });
}

} // namespace netdojo
