// SPDX-License-Identifier: MIT
#include "core/grading/marks.h"

#include "core/agents/baselines.h"
#include "core/grading/blind_policies.h"
#include "core/grading/evaluation.h"

#include <algorithm>

namespace netdojo {
namespace {

constexpr std::size_t kMeasuringTicks = 20'000;
constexpr std::size_t kScreeningTicks = 1'000;
constexpr std::size_t kFittingTicks = 6'000;

/// Only a policy this close to the leader after screening could still overtake it.
constexpr double kContenderMargin = 0.05;

} // namespace

std::optional<Marks> measureMarks(const Task& task, std::span<const Seed> seeds, std::size_t threads,
                                  const Control& control)
{
    const auto firstSeeds = [&](std::size_t ticks) { return seeds.first(task.episodesFor(ticks, 1, seeds.size())); };
    const auto agents = blindPolicies(task, kFittingTicks, threads, control);
    std::vector<double> screened(agents.size());
    forEachIndex(agents.size(), threads, [&](std::size_t index) {
        screened[index] = evaluate(task, agents[index], firstSeeds(kScreeningTicks), 1, control).score().mean;
    });

    // The blocks of a recording differ too much for a few to stand for the rest.
    const auto measured = task.blocks > 0 ? seeds : firstSeeds(kMeasuringTicks);
    Marks marks{"", -1, evaluate(task, oracleAgent(), measured, threads, control).score().mean, measured.size()};
    const double leader = std::ranges::max(screened);
    for (std::size_t index = 0; index < agents.size(); ++index) {
        if (task.blocks == 0 && screened[index] < leader - kContenderMargin) {
            continue;
        }
        if (const double score = evaluate(task, agents[index], measured, threads, control).score().mean;
            score > marks.blind) {
            marks.blind = score;
            marks.blindName = agents[index].name;
        }
    }
    return control.stopped() ? std::nullopt : std::optional(marks);
}

} // namespace netdojo
