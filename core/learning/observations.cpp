// SPDX-License-Identifier: MIT
#include "core/learning/observations.h"

#include "core/agents/baselines.h"
#include "core/base/parallel.h"

namespace netdojo::learning {
namespace {

constexpr std::size_t kObservedDecisions = 24'000;
constexpr std::size_t kObservedTicks = 12'000;
constexpr std::size_t kMostObservedEpisodes = 2000;

/// A uniform sample of a stream of rows, by reservoir sampling.
class Reservoir
{
public:
    Reservoir(std::size_t capacity, std::size_t columns) : m_capacity(capacity), m_columns(columns) {}

    void offer(const Round& round, std::size_t row)
    {
        const std::size_t place = m_offered < m_capacity ? m_offered : m_random.below(m_offered + 1);
        ++m_offered;
        if (place < m_capacity) {
            m_rows.resize(std::max(m_rows.size(), (place + 1) * m_columns));
            for (std::size_t column = 0; column < m_columns; ++column) {
                m_rows[(place * m_columns) + column] = round.value(row, column);
            }
        }
    }
    const std::vector<float>& rows() const { return m_rows; }

private:
    std::size_t m_capacity;
    std::size_t m_columns;
    std::size_t m_offered = 0;
    std::vector<float> m_rows;
    Random m_random;
};

} // namespace

Observations observePlay(std::span<const TaskPtr> tasks, const std::shared_ptr<const Policy>& policy,
                         const std::function<Seed(std::size_t)>& seedOfEpisode)
{
    Observations seen;
    std::vector<Answer> answers;
    for (const TaskPtr& task : tasks) {
        Reservoir reservoir(kObservedDecisions / tasks.size(), task->description->columns.size());
        const auto agent = (policy ? policyAgent(policy, *task) : randomAgent(*task)).create();
        const auto episode = task->newEpisode();
        const std::size_t episodes = task->episodesFor(kObservedTicks / tasks.size(), 1, kMostObservedEpisodes);
        for (std::size_t number = 0; number < episodes; ++number) {
            agent->begin(number);
            for (episode->reset(seedOfEpisode(number)); !episode->done(); episode->advance()) {
                answers.resize(episode->round().size());
                agent->decide(episode->round(), answers, {});
                for (std::size_t row = 0; row < answers.size(); ++row, ++seen.count) {
                    reservoir.offer(episode->round(), row);
                    seen.rewards.add(episode->act(row, answers[row].action).reward.total());
                }
            }
        }
        std::ranges::copy(reservoir.rows(), std::back_inserter(seen.rows));
    }
    return seen;
}

std::vector<double> measureReliance(const std::shared_ptr<const Policy>& policy, std::span<const TaskPtr> tasks)
{
    const std::size_t columns = policy->description->columns.size();
    const Observations seen = observePlay(tasks, policy, validationSeed);
    Round round(columns);
    round.resize(seen.rows.size() / columns);
    for (std::size_t at = 0; at < seen.rows.size(); ++at) {
        round.column(at % columns)[at / columns] = seen.rows[at];
    }
    const auto agent = policyAgent(policy, *tasks.front()).create();
    std::vector<Answer> usual(round.size());
    agent->decide(round, usual, {});

    std::vector<double> reliance;
    std::vector<Answer> answers(round.size());
    Random random;
    for (std::size_t column = 0; column < columns; ++column) {
        const std::vector<float> own(round.column(column), round.column(column) + round.size());
        std::generate_n(round.column(column), own.size(), [&] { return own[random.below(own.size())]; });
        agent->decide(round, answers, {});
        std::ranges::copy(own, round.column(column));
        double changed = 0;
        for (std::size_t row = 0; row < answers.size(); ++row) {
            changed += answers[row].action != usual[row].action ? 1 : 0;
        }
        reliance.push_back(changed / static_cast<double>(answers.size()));
    }
    return reliance;
}

} // namespace netdojo::learning
