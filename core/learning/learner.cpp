// SPDX-License-Identifier: MIT
#include "core/learning/learner.h"

#include "core/learning/observations.h"

#include <cmath>

namespace netdojo::learning {
namespace {

enum class Purpose : std::uint8_t { Survey, Actor, Critic, Episodes, Choices, Order, LaterEpisodes };

Network newNetwork(const Scaling& scaling, const Hyperparameters& settings, std::size_t outputs, Random random,
                   float outputGain)
{
    std::vector<std::size_t> sizes{scaling.inputs().size()};
    std::ranges::copy(settings.hidden, std::back_inserter(sizes));
    sizes.push_back(outputs);
    Network network(sizes);
    network.randomise(random, outputGain);
    return network;
}

Policy newPolicy(std::span<const TaskPtr> tasks, const Scaling& scaling, const Hyperparameters& settings, Random random)
{
    std::vector<Action> actions;
    for (std::size_t action = 0; action < tasks.front()->playedAs.size(); ++action) {
        if (std::ranges::any_of(tasks, [&](const TaskPtr& task) { return task->playedAs[action] == action; })) {
            actions.push_back(static_cast<Action>(action));
        }
    }
    // Small last weights make every action about as likely at first.
    return {tasks.front()->description, scaling, actions, newNetwork(scaling, settings, actions.size(), random, 0.01F)};
}

} // namespace

Learner::Survey Learner::survey(std::span<const TaskPtr> tasks, Random random)
{
    const Observations seen =
        observePlay(tasks, {}, [&](std::size_t episode) { return trainingSeed(random.at(episode).next()); });
    const auto count = static_cast<double>(seen.count);
    const double variance = (seen.rewards.sumOfSquares / count) - std::pow(seen.rewards.sum / count, 2);
    return {Scaling::fit(*tasks.front()->description, seen.rows),
            variance > 1e-12 ? static_cast<float>(std::sqrt(variance)) : 1};
}

Learner::Learner(std::vector<TaskPtr> tasks, const Hyperparameters& settings, Seed seed, std::size_t threads,
                 const Policy* start)
    : Learner(tasks, settings, Random(seed), threads, survey(tasks, Random(seed).at(Purpose::Survey)), start)
{
}

// The actor and the critic learn side by side and share nothing, so two cores never wait for each other.
Learner::Learner(std::vector<TaskPtr>& tasks, const Hyperparameters& settings, Random random, std::size_t threads,
                 const Survey& survey, const Policy* start)
    : m_tasks(std::move(tasks)), m_settings(settings), m_random(random), m_rewardUnit(survey.rewardUnit),
      m_policy(start ? *start : newPolicy(m_tasks, survey.scaling, settings, random.at(Purpose::Actor))),
      m_critic(newNetwork(m_policy.scaling, settings, 1, random.at(Purpose::Critic), 0.1F)),
      m_experience{Floats(Experience::kSize * m_policy.scaling.rowStep())},
      m_actorOptimiser(Optimiser::Role::Actor, m_policy.network, settings, (threads + 1) / 2),
      m_criticOptimiser(Optimiser::Role::Critic, m_critic, settings, threads / 2),
      m_team(std::min(threads, Collector::kCount))
{
    beginEpisodes(random.at(Purpose::Episodes));
}

void Learner::beginEpisodes(Random random)
{
    for (std::size_t number = 0; number < Collector::kCount; ++number) {
        m_collectors.emplace_back(number, m_tasks, random, m_policy, m_critic);
    }
}

void Learner::changeTasks(std::vector<TaskPtr> tasks)
{
    m_collectors.clear();
    m_tasks = std::move(tasks);
    beginEpisodes(m_random.at(Purpose::LaterEpisodes).at(m_updates));
}

std::optional<Learner::Update> Learner::update()
{
    std::array<Collector::Totals, Collector::kCount> totals;
    m_team.forEach(totals.size(), [&](std::size_t number) {
        totals[number] =
            m_collectors[number].collect(m_policy, m_critic, m_settings, m_rewardUnit,
                                         m_random.at(Purpose::Choices).at(m_updates).at(number), m_experience);
    });
    double reward = 0;
    double mean = 0;
    double meanSquare = 0;
    for (const Collector::Totals& part : totals) {
        reward += part.reward / Experience::kSize;
        mean += part.advantages.sum / Experience::kSize;
        meanSquare += part.advantages.sumOfSquares / Experience::kSize;
    }

    const double warmth = m_settings.warmth(steps());
    const Optimiser::Lesson lesson{&m_experience,
                                   static_cast<float>(mean),
                                   static_cast<float>(1 / std::sqrt(std::abs(meanSquare - (mean * mean)) + 1e-8)),
                                   static_cast<float>(m_settings.learningRate * warmth),
                                   static_cast<float>(m_settings.entropyBonus * warmth),
                                   static_cast<float>(m_settings.clip)};
    std::array<std::optional<Optimiser::Losses>, 2> losses;
    m_team.forEach(losses.size(), [&](std::size_t role) {
        const Random dice = m_random.at(Purpose::Order).at(m_updates).at(role);
        losses[role] = role == 0 ? m_actorOptimiser.learn(m_policy.network, lesson, dice)
                                 : m_criticOptimiser.learn(m_critic, lesson, dice);
    });
    if (!losses[0] || !losses[1]) {
        return std::nullopt;
    }
    ++m_updates;
    return Update{reward, losses[0]->entropy, losses[0]->loss, losses[1]->loss};
}

std::size_t Learner::flopsPerStep() const
{
    const std::size_t forward = m_policy.network.forwardFlops() + m_critic.forwardFlops();
    const std::size_t backward = m_policy.network.backwardFlops() + m_critic.backwardFlops();
    return forward + (static_cast<std::size_t>(m_settings.epochs) * (forward + backward));
}

Json Learner::state() const
{
    Json collectors = Json::array();
    std::ranges::transform(m_collectors, std::back_inserter(collectors), &Collector::state);
    return {{"updates", m_updates},
            {"actor", floatsJson(m_policy.network.unpadded(m_policy.network.parameters()))},
            {"critic", floatsJson(m_critic.unpadded(m_critic.parameters()))},
            {"actor_optimiser", m_actorOptimiser.state(m_policy.network)},
            {"critic_optimiser", m_criticOptimiser.state(m_critic)},
            {"collectors", collectors}};
}

void Learner::restore(const JsonObject& state)
{
    m_updates = static_cast<std::uint64_t>(state.number("updates", {0, 1e12, true}));
    m_policy.network.parameters() = readParameters(state, "actor", m_policy.network);
    m_policy.network.refresh();
    m_critic.parameters() = readParameters(state, "critic", m_critic);
    m_critic.refresh();
    m_actorOptimiser.restore(state.object("actor_optimiser"), m_policy.network);
    m_criticOptimiser.restore(state.object("critic_optimiser"), m_critic);
    const auto collectors = state.objects("collectors", Collector::kCount, Collector::kCount);
    for (std::size_t number = 0; number < collectors.size(); ++number) {
        m_collectors[number].restore(collectors[number]);
    }
}

} // namespace netdojo::learning
