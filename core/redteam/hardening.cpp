// SPDX-License-Identifier: MIT
#include "core/redteam/hardening.h"

#include "core/grading/evaluation.h"
#include "core/learning/learner.h"

#include <algorithm>

namespace netdojo::redteam {
namespace {

using learning::Collector;

constexpr std::size_t kLanes = Collector::kCount * Collector::kLanes;
constexpr std::size_t kMostAttacksKept = kLanes / 2;
constexpr SearchEffort kRoundEffort{.generations = 8, .population = 32};

/// A quarter is the task itself and half is the attacks found. Random attacks are the rest: without them a policy
/// only moves its trust to the next feature that has not been disguised yet.
std::vector<TaskPtr> trainingMix(const AttackSpace& space, const std::vector<TaskPtr>& attacks, Random random)
{
    std::vector<TaskPtr> mix(kLanes / 4, space.sharedTask());
    for (std::size_t lane = 0; lane < kMostAttacksKept && !attacks.empty(); ++lane) {
        mix.push_back(attacks[attacks.size() - 1 - (lane % attacks.size())]);
    }
    while (mix.size() < kLanes) {
        mix.push_back(space.taskFor(space.randomAttack(random.at(mix.size()))));
    }
    return mix;
}

HardeningRound gradeRound(const Task& task, const std::vector<TaskPtr>& attacks, const AgentSpec& agent,
                          std::size_t threads)
{
    const std::vector<Seed> seeds = seedRange(validationSeed(0), task.episodesFor(12'000, 2, 200));
    const double usual = evaluate(task, agent, seeds, threads).score().mean;
    HardeningRound round{usual, usual};
    for (const TaskPtr& attack : attacks) {
        round.worst = std::min(round.worst, evaluate(*attack, agent, seeds, threads).score().mean);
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
    learning::Hyperparameters settings;
    settings.coolingSteps = static_cast<double>(plan.stepsPerRound);
    learning::Learner learner(trainingMix(space, attacks, random.at(0)), settings, plan.seed, plan.threads, start);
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
        if (!hardened.policy || merit(grades, before) >= merit(hardened.rounds[hardened.bestRound], before)) {
            hardened.policy = policy;
            hardened.bestRound = round;
        }
        if (rounded) {
            rounded(hardened);
        }
        learner.changeTasks(trainingMix(space, attacks, random.at(round)));
    }
    return hardened;
}

} // namespace netdojo::redteam
