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

Player::Player(const Task& task, const AgentSpec& agent)
    : m_episode(task.newEpisode()), m_agent(agent.create ? agent.create() : nullptr), m_emptyTally(task, agent)
{
    for (std::size_t point = 0; point < curveLength(task.ticks); ++point) {
        m_curveTicks.push_back(curveTick(point, task.ticks));
    }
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

bool Player::play(Seed seed, const Control& control, EpisodeResult& result, EpisodeLog* log)
{
    Episode& episode = *m_episode;
    const Task& task = episode.task();
    episode.reset(seed);
    if (m_agent) {
        m_agent->begin(Random(seed).at(Realm::Agent).next());
    }
    Tally& tally = result.tally;
    tally = m_emptyTally;
    result.curve.clear();

    while (!episode.done()) {
        const auto answers = ask(control);
        if (!control.proceed()) {
            return false;
        }
        const auto truth = episode.truth();
        for (std::size_t row = 0; row < answers.size(); ++row) {
            const Outcome& outcome = episode.act(row, answers[row].action);
            ++tally.byReason[answers[row].reason];
            std::uint64_t* cells = &tally.cells[truth[row].situation * tally.rowLength()];
            cells[std::min<std::size_t>(outcome.played, tally.actionCount)] +=
                outcome.verdict != Verdict::Deferred ? 1 : 0;
            cells[tally.actionCount + 1] += outcome.verdict == Verdict::Correct ? 1 : 0;
        }
        if (log) {
            log->addRound(episode, answers, m_agent.get());
        }
        const Reward between = episode.advance();
        if (log) {
            log->decisions.back().outcome.reward += between;
        }
        const int ticksPassed = episode.done() ? task.ticks : episode.round().tick();
        while (result.curve.size() < m_curveTicks.size() && m_curveTicks[result.curve.size()] <= ticksPassed) {
            result.curve.push_back(episode.totalReward());
        }
    }

    result.seed = seed;
    result.totalReward = episode.totalReward();
    result.metrics.resize(task.description->metrics.size());
    episode.measure(result.metrics);
    if (task.blocks > 0) {
        result.metricWeights.assign(result.metrics.size(), 1);
        episode.weigh(result.metricWeights);
    }
    result.score = task.graded ? task.grader.score(result.metrics) : 0;
    result.passed = task.graded && task.grader.passes(result.score, result.metrics);
    if (log) {
        log->seed = seed;
        log->score = result.score;
        log->passed = result.passed;
    }
    return true;
}

} // namespace netdojo
