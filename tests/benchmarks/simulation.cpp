// SPDX-License-Identifier: MIT
#include "core/sim/task_catalog.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/command_line.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace netdojo::benchmark {
namespace {

/// By the clock on the wall, so start-up, marks, grading and output all count.
double decisionsPerSecond(const std::string& options)
{
    return bestRate([&] {
        test::Finished finished;
        const double seconds =
            secondsOf([&] { finished = test::netdojoLine("run --agent heuristic --json " + options); });
        return finished.json()["results"][0]["decisions"].get<double>() / seconds;
    });
}

} // namespace

void simulation()
{
    const double yardstick = gaussianYardstick();
    figure("Gaussian yardstick", yardstick / 1e6, "M/s");

    const double oneCore = decisionsPerSecond("--task firewall-hard --seeds 1-6000 --threads 1");
    figure("firewall-hard, heuristic, one core", oneCore / 1e6, "M/s");
    atLeast("  against the yardstick", oneCore / yardstick, 2, "x");
    atLeast("  two cores against one", decisionsPerSecond("--task firewall-hard --seeds 1-6000 --threads 2") / oneCore,
            1.8, "x");
    figure("  ten times the ticks, against the usual length",
           decisionsPerSecond("--task firewall-hard --seeds 1-600 --set ticks=10000 --threads 1") / oneCore, "x");
    figure("netdojo run of 20 seeds of firewall-hard, start to end",
           1e3 * secondsOf([] { test::netdojoLine("run --task firewall-hard --agent heuristic"); }), "ms");

    for (const std::string task : {"iot-medium", "iot-hard", "iot-expert"}) {
        const double steps = decisionsPerSecond("--seeds 1-30000 --set ticks=600 --threads 1 --task " + task);
        atLeast(task + ", heuristic, 600 ticks, one core, against the yardstick", steps / yardstick, 4, "x");
    }
    double slowestAudit = 0;
    for (const auto& task : TaskCatalog::builtInIds()) {
        slowestAudit = std::max(slowestAudit, secondsOf([&] { test::netdojoLine("audit --task " + task); }));
    }
    atMost("Slowest audit of a built-in task", slowestAudit, 5, "s");

#ifdef Q_OS_LINUX
    test::netdojoLine("run --task firewall-hard --agent heuristic --seeds 1-100000 --json");
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    atMost("Peak memory, 100,000 episodes of firewall-hard", static_cast<double>(usage.ru_maxrss) / 1e3, 200, "MB");
#endif
}

} // namespace netdojo::benchmark
