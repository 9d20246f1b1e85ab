// SPDX-License-Identifier: MIT
#include "core/sim/player.h"

#include "core/sim/random.h"

#include <algorithm>
#include <numeric>

namespace netdojo {

Tally::Tally(const Task& task, const AgentInfo& agent)
    : byReason(agent.reasons.size()), actionCount(task.description->actions.size())
{
    cells.resize(task.situations.size() * rowLength());
}

std::uint64_t Tally::played(std::size_t situation, Action action) const
{
    return cells[(situation * rowLength()) + std::min<std::size_t>(action, actionCount)];
}

std::uint64_t Tally::correct(std::size_t situation) const
{
    return cells[(situation * rowLength()) + actionCount + 1];
}

std::uint64_t Tally::settled(std::size_t situation) const
{
    const auto row = std::span(cells).subspan(situation * rowLength(), actionCount + 1);
    return std::accumulate(row.begin(), row.end(), std::uint64_t{0});
}

std::uint64_t Tally::decisions() const
{
    return std::accumulate(byReason.begin(), byReason.end(), std::uint64_t{0});
}

Tally& Tally::operator+=(const Tally& other)
{
    std::ranges::transform(byReason, other.byReason, byReason.begin(), std::plus());
    std::ranges::transform(cells, other.cells, cells.begin(), std::plus());
    return *this;
}

std::size_t curveLength(int ticks)
{
    return static_cast<std::size_t>(std::min(ticks, 500));
}

int curveTick(std::size_t point, int ticks)
{
    return static_cast<int>((point + 1) * static_cast<std::size_t>(ticks) / curveLength(ticks));
}

Scorekeeper::Scorekeeper(const Task& task, const AgentInfo& agent) : m_emptyTally(task, agent)
{
    for (std::size_t point = 0; point < curveLength(task.ticks); ++point) {
        m_curveTicks.push_back(curveTick(point, task.ticks));
    }
}

void Scorekeeper::begin(Seed seed, EpisodeResult& result, EpisodeLog* log)
{
    m_result = &result;
    m_log = log;
    result.seed = seed;
    result.tally = m_emptyTally;
    result.curve.clear();
}

double Scorekeeper::endRound(Episode& episode, std::span<const Answer> answers, const Agent* agent)
{
    if (m_log) {
        m_log->addRound(episode, answers, agent);
    }
    const Reward between = episode.advance();
    if (m_log) {
        m_log->decisions.back().outcome.reward += between;
    }
    auto& curve = m_result->curve;
    const int ticksPassed = episode.done() ? episode.task().ticks : episode.round().tick();
    while (curve.size() < m_curveTicks.size() && m_curveTicks[curve.size()] <= ticksPassed) {
        curve.push_back(episode.totalReward());
    }
    if (episode.done()) {
        grade(episode);
    }
    return between.total();
}

void Scorekeeper::grade(const Episode& episode)
{
    const Task& task = episode.task();
    EpisodeResult& result = *m_result;
    result.totalReward = episode.totalReward();
    result.metrics.resize(task.description->metrics.size());
    episode.measure(result.metrics);
    if (task.blocks > 0) {
        result.metricWeights.assign(result.metrics.size(), 1);
        episode.weigh(result.metricWeights);
    }
    result.score = task.graded ? task.grader.score(result.metrics) : 0;
    result.passed = task.graded && task.grader.passes(result.score, result.metrics);
    if (m_log) {
        m_log->seed = result.seed;
        m_log->score = result.score;
        m_log->passed = result.passed;
    }
}

Player::Player(const Task& task, const AgentSpec& agent)
    : m_episode(task.newEpisode()), m_agent(agent.create ? agent.create() : nullptr), m_keeper(task, agent)
{
}

std::span<const Answer> Player::ask(const Control& control)
{
    const Round& round = m_episode->round();
    if (m_answers.size() < round.size()) {
        m_answers.resize(2 * round.size());
    }
    const auto answers = std::span(m_answers).first(round.size());
    if (m_agent) {
        m_agent->decide(round, answers, control);
    } else {
        std::ranges::transform(m_episode->truth(), answers.begin(),
                               [](const Truth& truth) { return Answer{truth.best}; });
    }
    return answers;
}

// A round of the gateway is one decision, so the calls around it would be a good part of its cost.
[[gnu::flatten]] bool Player::play(Seed seed, const Control& control, EpisodeResult& result, EpisodeLog* log)
{
    Episode& episode = *m_episode;
    episode.reset(seed);
    if (m_agent) {
        m_agent->begin(Random(seed).at(Realm::Agent).next());
    }
    m_keeper.begin(seed, result, log);

    while (!episode.done()) {
        const auto answers = ask(control);
        if (!control.proceed()) {
            return false;
        }
        const auto truth = episode.truth();
        for (std::size_t row = 0; row < answers.size(); ++row) {
            m_keeper.count(truth[row], episode.act(row, answers[row].action), answers[row]);
        }
        m_keeper.endRound(episode, answers, m_agent.get());
    }
    return true;
}

} // namespace netdojo
