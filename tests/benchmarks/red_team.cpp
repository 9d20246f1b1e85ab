// SPDX-License-Identifier: MIT
#include "core/agents/built_in.h"
#include "core/grading/evaluation.h"
#include "core/redteam/weak_spots.h"
#include "core/sim/task_catalog.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace netdojo::benchmark {
namespace {

double lossOf(const Json& search)
{
    return search["usual"].get<double>() - search["worst"].get<double>();
}

void searching()
{
    Json found;
    atMost("netdojo redteam: the heuristic on firewall-medium", secondsOf([&] {
               found = test::netdojoLine("redteam --task firewall-medium --agent heuristic --json").json();
           }),
           20, "s");
    atLeast("  loss on fresh seeds", lossOf(found["search"]), 0.15, "");

    const redteam::AttackSpace space(TaskCatalog().load("firewall-medium"));
    const AgentSpec agent = heuristicAgent(space.task());
    double leastLead = 1;
    for (Seed seed = 1; seed <= 3; ++seed) {
        const auto worst = [&](const redteam::SearchEffort& effort) {
            return findWeakSpots(space, agent, {.seed = seed, .spots = 1, .effort = effort}, {}).worst();
        };
        leastLead = std::min(leastLead, worst({.learningRate = 0}) - worst({}));
    }
    atLeast("  lead over a random search of the same size, the least of 3 seeds", leastLead, 0.001, "");
}

void hardening()
{
    const test::Home home;
    const std::string policy = home.quoted("policy.json");
    test::netdojoLine("train --task firewall-hard --output " + policy);
    Json done;
    atMost("netdojo redteam --harden on firewall-hard, with both searches", secondsOf([&] {
               done = test::netdojoLine(fmt::format("redteam --task firewall-hard --json --agent policy:{} --harden {}",
                                                    policy, home.quoted("hardened.json")))
                          .json();
           }),
           60, "s");
    const Json& before = done["search"];
    const Json& after = done["hardened"]["search"];
    figure("  loss before", lossOf(before), "");
    atMost("  loss to a new search, against before", lossOf(after) / lossOf(before), 0.5, "x");
    atMost("  drop of the usual grade", before["usual"].get<double>() - after["usual"].get<double>(), 0.02, "");
    double leastRecovered = 1;
    for (const Json& spot : before["weak_spots"]) {
        for (const Json& run : done["results"]) {
            if (run["task"] == spot["task"] && run["agent"] == done["hardened"]["agent"]) {
                leastRecovered = std::min(leastRecovered,
                                          (run["score"]["mean"].get<double>() - spot["score"]["mean"].get<double>()) /
                                              spot["loss"]["mean"].get<double>());
            }
        }
    }
    atLeast("  share of the loss recovered, the least over the weak spots", leastRecovered, 0.5, "");
}

} // namespace

void redTeam()
{
    searching();
    hardening();
}

} // namespace netdojo::benchmark
