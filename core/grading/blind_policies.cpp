// SPDX-License-Identifier: MIT
#include "core/grading/blind_policies.h"

#include "core/agents/baselines.h"
#include "core/grading/evaluation.h"

#include <algorithm>

namespace netdojo {
namespace {

/// For each stretch of the reward curve, the action whose constant policy gains the most there.
std::vector<Action> fitTimetable(const Task& task, std::size_t fittingTicks, std::size_t threads,
                                 const Control& control)
{
    const auto seeds = seedRange(kMaxSeed + 1, task.episodesFor(fittingTicks));
    const auto actions = task.allowedActions();
    std::vector<std::vector<Moments>> curves(actions.size());
    forEachIndex(actions.size(), threads, [&](std::size_t index) {
        curves[index] = evaluate(task, constantAgent(task, actions[index]), seeds, 1, control).curve;
    });

    std::vector<Action> timetable;
    for (std::size_t point = 0; point < curveLength(task.ticks); ++point) {
        const auto best = std::ranges::max_element(
            curves, {}, [&](const auto& curve) { return curve[point].sum - (point == 0 ? 0 : curve[point - 1].sum); });
        timetable.resize(static_cast<std::size_t>(curveTick(point, task.ticks)),
                         actions[static_cast<std::size_t>(best - curves.begin())]);
    }
    return timetable;
}

} // namespace

std::vector<AgentSpec> blindPolicies(const Task& task, std::size_t fittingTicks, std::size_t threads,
                                     const Control& control)
{
    std::vector<AgentSpec> agents;
    for (const Action action : task.allowedActions()) {
        agents.push_back(constantAgent(task, action));
    }
    agents.push_back(randomAgent(task));
    for (const double chance : {0.1, 0.25, 0.4, 0.6}) {
        agents.push_back(coinAgent(task, chance));
    }
    agents.push_back(timetableAgent(fitTimetable(task, fittingTicks, threads, control)));
    return agents;
}

} // namespace netdojo
