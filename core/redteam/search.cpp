// SPDX-License-Identifier: MIT
#include "core/redteam/search.h"

#include "core/grading/evaluation.h"

#include <algorithm>
#include <cmath>

namespace netdojo::redteam {
namespace {

constexpr std::size_t kElite = 8;
constexpr double kFirstSpread = 0.45;
/// Keeps a lever from freezing before the others have shown what it is good for.
constexpr double kLeastSpread = 0.08;
/// So that an attack that is only just fair here is still fair on other seeds.
constexpr double kMargin = 0.01;
/// A move that takes less than this off the grade is not worth explaining.
constexpr double kLeastEffect = 0.003;

std::vector<Seed> fittingSeeds(Random random, std::size_t count)
{
    std::vector<Seed> seeds(count);
    std::ranges::generate(seeds, [&] { return trainingSeed(random.next()); });
    return seeds;
}

/// Near enough to a standard normal draw, and the same on every platform.
double bell(Random& random)
{
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw) {
        sum += random.uniform(-1, 1);
    }
    return sum;
}

} // namespace

Search::Search(const AttackSpace& space, const AgentSpec& agent, Seed seed, std::size_t threads)
    : m_space(space), m_agent(agent), m_random(seed), m_threads(threads),
      m_finalSeeds(fittingSeeds(m_random.at(0), space.task().episodesFor(8'000, 2, 200))),
      m_referee(space.task(), space.playbook().harmMetric,
                fittingSeeds(m_random.at(1), space.task().episodesFor(3'000, 2, 100)), kMargin)
{
}

void Search::keepBest(std::vector<Trial>& trials, std::size_t count, std::span<const Seed> seeds) const
{
    forEachIndex(trials.size(), m_threads, [&](std::size_t index) {
        Trial& trial = trials[index];
        trial.task = m_space.taskFor(trial.attack);
        trial.cost = evaluate(*trial.task, m_agent, seeds, 1).score().mean;
    });
    std::ranges::stable_sort(trials, {}, &Trial::cost);
    // Refereeing costs more than playing, so it goes down the list only until enough fair attacks are found.
    std::size_t checked = 0;
    for (std::size_t fair = 0; fair < count && checked < trials.size();) {
        const auto batch = std::span(trials).subspan(checked, std::min(count - fair, trials.size() - checked));
        forEachIndex(batch.size(), m_threads, [&](std::size_t index) {
            const double foul = m_referee.foul(*batch[index].task);
            batch[index].fair = foul == 0;
            batch[index].cost = foul == 0 ? batch[index].cost : 2 + foul;
        });
        checked += batch.size();
        fair += static_cast<std::size_t>(std::ranges::count_if(batch, &Trial::fair));
    }
    trials.resize(checked);
    std::ranges::stable_sort(trials, {}, &Trial::cost);
    trials.resize(std::min(count, checked));
}

std::optional<Attack> Search::run(const SearchEffort& effort, std::span<const std::size_t> barred,
                                  const Control& control, const std::function<void(double)>& generated)
{
    std::vector<double> centre(m_space.size(), 0.5);
    std::vector<double> spread(m_space.size(), kFirstSpread);
    std::vector<Trial> champions;
    for (std::size_t generation = 0; generation < effort.generations && control.proceed(); ++generation) {
        std::vector<Trial> trials(effort.population);
        for (Trial& trial : trials) {
            for (std::size_t lever = 0; lever < centre.size(); ++lever) {
                trial.point.push_back(centre[lever] + (spread[lever] * bell(m_random)));
            }
            trial.attack = m_space.attackAt(trial.point, barred);
        }
        // The same seeds within a generation make its ranking sharp, and new ones for each keep it honest.
        keepBest(trials, kElite, fittingSeeds(Random(m_random.next()), m_space.task().episodesFor(1'500, 1, 50)));
        for (std::size_t lever = 0; lever < centre.size(); ++lever) {
            Moments steps;
            std::ranges::for_each(trials, [&](const Trial& trial) { steps.add(trial.point[lever] - centre[lever]); });
            const auto count = static_cast<double>(trials.size());
            centre[lever] = std::clamp(centre[lever] + (effort.learningRate * steps.sum / count), -0.25, 1.25);
            // Measured from the old centre, so the spread stays wide for as long as the centre is on the move.
            const double seen = std::clamp(std::sqrt(steps.sumOfSquares / count), kLeastSpread, kFirstSpread);
            spread[lever] += effort.learningRate * (seen - spread[lever]);
        }
        if (trials.front().fair) {
            champions.push_back(trials.front());
            if (generated) {
                generated(trials.front().cost);
            }
        }
    }
    keepBest(champions, 1, m_finalSeeds);
    return champions.empty() ? std::nullopt : std::optional(champions.front().attack);
}

double Search::gradeUnder(const Attack& attack) const
{
    return evaluate(*m_space.taskFor(attack), m_agent, m_finalSeeds, m_threads).score().mean;
}

Search::Essence Search::simplify(Attack attack) const
{
    const auto& levers = m_space.playbook().levers;
    std::vector<double> effects(levers.size());
    Essence essence;
    double grade = gradeUnder(attack);
    for (std::size_t lever = levers.size(); lever-- > 0;) {
        if (levers[lever].kind == Lever::Kind::Cover || attack[lever] == levers[lever].usual()) {
            continue;
        }
        Attack without = attack;
        without[lever] = levers[lever].usual();
        const double gradeWithout = gradeUnder(without);
        effects[lever] = gradeWithout - grade;
        if (effects[lever] < kLeastEffect && m_referee.foul(*m_space.taskFor(without)) == 0) {
            attack = without;
            grade = gradeWithout;
        } else {
            essence.levers.push_back(lever);
        }
    }
    std::ranges::stable_sort(essence.levers, std::greater(), [&](std::size_t lever) { return effects[lever]; });
    essence.attack = attack;
    return essence;
}

} // namespace netdojo::redteam
