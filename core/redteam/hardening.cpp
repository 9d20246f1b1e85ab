// SPDX-License-Identifier: MIT
#include "core/redteam/hardening.h"

#include "core/grading/evaluation.h"
#include "core/learning/learner.h"

#include <algorithm>
#include <numeric>

namespace netdojo::redteam {
namespace {

using learning::Collector;

constexpr std::size_t kLanes = Collector::kCount * Collector::kLanes;
constexpr std::size_t kUsualLanes = 10;
constexpr std::size_t kWeakSpotLanes = 24;
constexpr std::size_t kLaterAttackLanes = 16;
constexpr SearchEffort kRoundEffort{.generations = 8, .population = 32};

double gradeOf(const Task& task, const AgentSpec& agent, std::size_t threads)
{
    return evaluate(task, agent, seedRange(validationSeed(0), task.episodesFor(12'000, 2, 200)), threads).score().mean;
}

/// A task per lane. A weak spot gets more lanes the more of its loss the agent still suffers.
std::vector<TaskPtr> weakSpotLanes(const Findings& findings, const AgentSpec& agent, std::size_t threads)
{
    std::vector<double> unmended;
    std::ranges::transform(findings.spots, std::back_inserter(unmended), [&](const WeakSpot& spot) {
        return std::clamp((findings.usual.mean - gradeOf(*spot.task, agent, threads)) / spot.loss.mean, 0.1, 1.0);
    });
    const double total = std::accumulate(unmended.begin(), unmended.end(), 0.0);
    std::vector<TaskPtr> lanes;
    for (std::size_t spot = 0; spot < unmended.size(); ++spot) {
        lanes.insert(lanes.end(), static_cast<std::size_t>(std::lround(kWeakSpotLanes * unmended[spot] / total)),
                     findings.spots[spot].task);
    }
    return lanes;
}

/// Adds the task itself and the later attacks. Random attacks fill the other lanes: without them a policy only moves
/// its trust to the next feature that has not been disguised yet.
std::vector<TaskPtr> trainingMix(const AttackSpace& space, std::vector<TaskPtr> mix, std::span<const TaskPtr> later,
                                 Random random)
{
    mix.insert(mix.begin(), kUsualLanes, space.sharedTask());
    for (std::size_t lane = 0; lane < kLaterAttackLanes && !later.empty(); ++lane) {
        mix.push_back(later[later.size() - 1 - (lane % later.size())]);
    }
    while (mix.size() < kLanes) {
        mix.push_back(space.taskFor(space.randomAttack(random.at(mix.size()))));
    }
    return mix;
}

HardeningRound gradeRound(const Task& task, const std::vector<TaskPtr>& attacks, const AgentSpec& agent,
                          std::size_t threads)
{
    const double usual = gradeOf(task, agent, threads);
    HardeningRound round{usual, usual};
    for (const TaskPtr& attack : attacks) {
        round.worst = std::min(round.worst, gradeOf(*attack, agent, threads));
    }
    return round;
}

/// The worst case counts, but not at the price of the usual grade.
double merit(const HardeningRound& round, const HardeningRound& before)
{
    constexpr double kAffordable = 0.015;
    return round.worst - (10 * std::max(0.0, before.usual - kAffordable - round.usual));
}

} // namespace

Hardened harden(const AttackSpace& space, const AgentSpec& agent, const learning::Policy* start,
                const Findings& findings, const HardeningPlan& plan, const Control& control,
                const std::function<void(const Hardened&)>& rounded)
{
    const Task& task = space.task();
    const Random random(plan.seed);
    std::vector<TaskPtr> attacks;
    std::ranges::transform(findings.spots, std::back_inserter(attacks), &WeakSpot::task);
    Hardened hardened{.rounds = {gradeRound(task, attacks, agent, plan.threads)}};
    const auto mixFor = [&](const AgentSpec& defender, std::size_t round) {
        return trainingMix(space, weakSpotLanes(findings, defender, plan.threads),
                           std::span(attacks).subspan(findings.spots.size()), random.at(round));
    };
    // With so many tasks in a batch, new experience teaches more than further epochs on the old.
    const learning::Hyperparameters settings{.epochs = 2,
                                             .coolingSteps = 0.3 * static_cast<double>(plan.stepsPerRound)};
    learning::Learner learner(mixFor(agent, 0), settings, plan.seed, plan.threads, start);
    for (std::size_t round = 1; round <= plan.rounds; ++round) {
        while (learner.steps() < round * plan.stepsPerRound) {
            if (!control.proceed() || !learner.update()) {
                return hardened;
            }
        }
        const auto policy = std::make_shared<const learning::Policy>(learner.policy());
        const AgentSpec defender = learning::policyAgent(policy, task);
        const auto found =
            Search(space, defender, random.at(round).next(), plan.threads).run(kRoundEffort, {}, control);
        // Half a search would flatter this round.
        if (control.stopped()) {
            return hardened;
        }
        if (found) {
            attacks.push_back(space.taskFor(*found));
        }
        const HardeningRound grades = hardened.rounds.emplace_back(gradeRound(task, attacks, defender, plan.threads));
        const HardeningRound& before = hardened.rounds.front();
        // The best so far meets the newer attacks too, or a search that was unlucky would keep it on top.
        if (!hardened.policy ||
            merit(grades, before) >=
                merit(gradeRound(task, attacks, learning::policyAgent(hardened.policy, task), plan.threads), before)) {
            hardened.policy = policy;
            hardened.bestRound = round;
        }
        if (rounded) {
            rounded(hardened);
        }
        learner.changeTasks(mixFor(defender, round));
    }
    return hardened;
}

} // namespace netdojo::redteam
