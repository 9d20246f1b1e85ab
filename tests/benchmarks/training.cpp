// SPDX-License-Identifier: MIT
#include "core/sim/task_catalog.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace netdojo::benchmark {
namespace {

void trainingSpeed(const std::string& file)
{
    Json last;
    const auto stepsPerSecond = [&](const std::string& options) {
        return bestRate([&] {
            last = test::netdojoLine(
                       "train --task firewall-hard --hidden 64,64 --epochs 4 --minibatch 1024 --json --output " + file +
                       options)
                       .json();
            return last["steps"].get<double>() / last["seconds"].get<double>();
        });
    };
    const double peak = fmaPeak();
    const double oneCore = stepsPerSecond(" --threads 1 --steps 1500000");
    figure("FMA peak, one core", peak / 1e9, "GFLOP/s");
    figure("PPO on firewall-hard, one core", oneCore / 1e3, "k steps/s");
    atLeast("  useful matrix products against the peak", 100 * oneCore * last["flop_per_step"].get<double>() / peak, 67,
            "%");
    atLeast("  two cores against one", stepsPerSecond(" --threads 2") / oneCore, 1.8, "x");
    atMost("  time to overtake the heuristic", last["seconds_to_overtake_heuristic"].get<double>(), 3, "s");

    const double decisions = bestRate([&] {
        test::Finished run;
        const double seconds = secondsOf([&] {
            run =
                test::netdojoLine("run --task firewall-hard --seeds 1-1500 --threads 1 --json --agent policy:" + file);
        });
        return run.json()["results"][0]["decisions"].get<double>() / seconds;
    });
    figure("Grading that policy, one core", decisions / 1e6, "M/s");
    atLeast("  against the yardstick", decisions / gaussianYardstick(), 0.8, "x");
}

/// The worst of five training seeds, graded on 200 seeds.
void trainingQuality(const std::string& task, const std::string& file)
{
    double slowest = 0;
    double leastLead = 1;
    double leastLowEnd = 1;
    double gap = 0;
    for (int seed = 1; seed <= 5; ++seed) {
        const test::Home home;
        slowest = std::max(slowest, secondsOf([&] {
                               test::netdojoLine(fmt::format(
                                   "train --task {} --seed {} --threads 2 --no-history --output {}", task, seed, file));
                           }));
        const Json results =
            test::netdojoLine(
                fmt::format("run --task {} --seeds 1-200 --json --agent policy:{} heuristic oracle", task, file))
                .json()["results"];
        const auto mean = [&](std::size_t index) { return results[index]["score"]["mean"].get<double>(); };
        const Json difference =
            test::netdojoLine("compare 1 2 --json").json()["comparison"]["differences"][0]["difference"];
        leastLead = std::min(leastLead, mean(0) - mean(1));
        leastLowEnd = std::min(leastLowEnd,
                               mean(0) > mean(1) ? difference["low"].get<double>() : -difference["high"].get<double>());
        gap = mean(2) - mean(1);
    }
    atMost(task + ": default training, start to end", slowest, 15, "s");
    if (task.ends_with("easy")) {
        atLeast("  lead over the heuristic", leastLead, -0.01, "");
    } else if (task == "firewall-medium" || task == "firewall-hard") {
        atLeast("  gap from heuristic to oracle closed", 100 * leastLead / gap, 70, "%");
    } else {
        figure("  lead over the heuristic", leastLead, "");
        atLeast("  lower end of its 95% interval", leastLowEnd, 1e-6, "");
    }
}

} // namespace

void training()
{
    const test::Home home;
    trainingSpeed(home.quoted("policy.json"));
    for (const auto& task : TaskCatalog::builtInIds()) {
        trainingQuality(task, home.quoted("policy.json"));
    }
}

} // namespace netdojo::benchmark
