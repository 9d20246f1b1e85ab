// SPDX-License-Identifier: MIT
#include "core/redteam/weak_spots.h"

#include "core/grading/comparison.h"
#include "core/grading/evaluation.h"

#include <algorithm>
#include <array>

namespace netdojo::redteam {
namespace {

constexpr double kLeastLoss = 0.01;

std::string costText(const AttackSpace& space, const Results& usual, const Results& attacked)
{
    const PlainText stored;
    const Description& description = *space.task().description;
    const auto change = [&](std::size_t metric) {
        const MetricSpec& spec = description.metrics[metric];
        return trLater("{} from {} to {}", spec.label, spec.display(usual.meanMetrics()[metric]),
                       spec.display(attacked.meanMetrics()[metric]));
    };
    return trLater("The grade falls from {:.3f} to {:.3f} ({}; {}).", usual.score().mean, attacked.score().mean,
                   change(description.metric("detection_rate")), change(space.playbook().harmMetric));
}

} // namespace

Findings findWeakSpots(const AttackSpace& space, const AgentSpec& agent, const SearchPlan& plan, const Control& control,
                       const SearchListener& listener)
{
    const Task& task = space.task();
    Search search(space, agent, plan.seed, plan.threads);
    const std::vector<Seed> fresh = seedRange(plan.firstFreshSeed, task.episodesFor(30'000, 10, 200));
    const Referee referee(task, space.playbook().harmMetric, fresh, 0);
    const Results usual = evaluate(task, agent, fresh, plan.threads);
    Findings findings{usual.score(), fresh.size()};
    std::vector<std::size_t> barred;
    for (std::size_t number = 0; number < plan.spots && !control.stopped(); ++number) {
        const auto found = search.run(plan.effort, barred, control, [&](double grade) {
            if (listener) {
                listener(number, grade);
            }
        });
        const Search::Essence essence = found ? search.simplify(*found) : Search::Essence();
        if (essence.levers.empty()) {
            break;
        }
        barred.push_back(essence.levers.front());
        const TaskPtr attacked = space.taskFor(essence.attack);
        const Results results = evaluate(*attacked, agent, fresh, plan.threads);
        const Difference loss = compareScores(std::array{ResultPair{&usual, &results}});
        if (loss.isClear() && loss.estimate.mean >= kLeastLoss && referee.foul(*attacked) == 0) {
            findings.spots.push_back({attacked,
                                      trLater("The attacker {}. {}", space.describe(essence.attack, essence.levers),
                                              costText(space, usual, results)),
                                      results.score(), loss.estimate});
        }
    }
    std::ranges::stable_sort(findings.spots, {}, [](const WeakSpot& spot) { return spot.grade.mean; });
    return findings;
}

} // namespace netdojo::redteam
