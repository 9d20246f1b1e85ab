// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/parallel.h"
#include "core/sim/episode_log.h"
#include "core/sim/task.h"

namespace netdojo {

/// Counts of decisions, over one episode or many.
struct Tally {
    Tally() = default;
    Tally(const Task& task, const AgentInfo& agent);

    /// Every answer, by Answer::reason.
    std::vector<std::uint64_t> byReason;

    /// Settled decisions, a row per situation: a column per action played, one for expiry, then how many were right.
    std::vector<std::uint64_t> cells;
    std::size_t actionCount = 0;

    std::size_t rowLength() const { return actionCount + 2; }
    std::uint64_t played(std::size_t situation, Action action) const;
    std::uint64_t correct(std::size_t situation) const;
    std::uint64_t settled(std::size_t situation) const;
    std::uint64_t decisions() const;

    Tally& operator+=(const Tally& other);
};

/// How many points of an episode's reward curve are kept.
std::size_t curveLength(int ticks);

/// How many ticks have passed at a point of the curve.
int curveTick(std::size_t point, int ticks);

struct EpisodeResult {
    Seed seed = 0;
    double score = 0;
    bool passed = false;
    double totalReward = 0;
    std::vector<double> metrics;
    /// Episode::weigh(), for recorded traffic only.
    std::vector<double> metricWeights;

    /// Cumulative reward.
    std::vector<double> curve;
    Tally tally;
};

/// Turns the rounds of an episode into its result and its log, whoever answers them.
class Scorekeeper
{
public:
    Scorekeeper(const Task& task, const AgentInfo& agent);

    /// Both must last until the episode is done. The log may be null.
    void begin(Seed seed, EpisodeResult& result, EpisodeLog* log);
    void count(const Truth& truth, const Outcome& outcome, Answer answer)
    {
        Tally& tally = m_result->tally;
        ++tally.byReason[answer.reason];
        std::uint64_t* cells = &tally.cells[truth.situation * tally.rowLength()];
        cells[std::min<std::size_t>(outcome.played, tally.actionCount)] += outcome.verdict != Verdict::Deferred ? 1 : 0;
        cells[tally.actionCount + 1] += outcome.verdict == Verdict::Correct ? 1 : 0;
    }
    /// Once every row is answered and counted: advances the episode, and grades it if that was its last round.
    /// Returns the reward earned between the rounds.
    double endRound(Episode& episode, std::span<const Answer> answers, const Agent* agent);

private:
    void grade(const Episode& episode);

    std::vector<int> m_curveTicks;
    Tally m_emptyTally;
    EpisodeResult* m_result = nullptr;
    EpisodeLog* m_log = nullptr;
};

/// The episode loop. Reuses its memory, so playing allocates nothing once it has seen its largest round.
class Player
{
public:
    /// Both must outlive the player.
    Player(const Task& task, const AgentSpec& agent);

    /// Returns false, with a result that means nothing, if `control` stopped the episode.
    bool play(Seed seed, const Control& control, EpisodeResult& result, EpisodeLog* log = nullptr);

private:
    std::span<const Answer> ask(const Control& control);

    std::unique_ptr<Episode> m_episode;
    std::unique_ptr<Agent> m_agent;
    std::vector<Answer> m_answers;
    Scorekeeper m_keeper;
};

} // namespace netdojo
