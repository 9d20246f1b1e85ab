// SPDX-License-Identifier: MIT
#include "core/agents/built_in.h"
#include "core/sim/task_catalog.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <atomic>
#include <cstdlib>

namespace {

std::atomic<std::size_t> allocationCount = 0;

} // namespace

// Sanitizers bring their own operator new.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
void* operator new(std::size_t size)
{
    ++allocationCount;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}
#endif

namespace netdojo::test {

class AllocationTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aWarmPlayerAllocatesNothing()
    {
        for (const auto& id : TaskCatalog::builtInIds()) {
            const TaskPtr task = loadTask(id);
            const AgentSpec agent = heuristicAgent(*task);
            Player player(*task, agent);
            EpisodeResult result;
            const auto playAll = [&] {
                const std::size_t before = allocationCount;
                for (Seed seed = 1; seed <= 5; ++seed) {
                    player.play(seed, {}, result);
                }
                return allocationCount - before;
            };
            if (playAll() == 0) {
                QSKIP("Allocations are not counted in this build.");
            }
            QCOMPARE(playAll(), 0U);
        }
    }
};

NETDOJO_SUITE(AllocationTest)

} // namespace netdojo::test

#include "allocation_test.moc"
