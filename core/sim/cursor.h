// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/player.h"

#include <map>
#include <memory>

namespace netdojo {

/// Plays an episode one decision at a time, or by id, for callers that cannot take a round at once.
class Cursor
{
public:
    struct Step {
        Outcome outcome;

        /// The outcome's reward, plus what came between rounds if this was the last answer of one.
        double reward = 0;
    };

    /// The task must outlive the cursor.
    explicit Cursor(const Task& task);

    /// A log must last until the episode is done.
    void reset(Seed seed, EpisodeLog* log = nullptr);
    const Episode& episode() const { return *m_episode; }

    /// Once the episode is done. Its tally has one reason.
    const EpisodeResult& result() const { return *m_result; }
    /// The row that step() will answer.
    std::size_t focus() const { return m_focus; }
    Step step(Action action);

    struct RoundStep {
        double reward = 0;
        /// The part of it that came from decisions left to wait.
        double ofUnanswered = 0;
    };
    /// Answers by id, lets the rest wait and ends the round. One bad entry throws before anything is applied.
    RoundStep stepRound(const std::map<std::uint32_t, Action>& answers);

    Json callTool(std::string_view name, const Json& arguments);

private:
    /// Moves to the first open row, in the next round if need be. Returns the reward earned on the way.
    double moveOn();

    double endRound();

    std::unique_ptr<Episode> m_episode;
    Scorekeeper m_keeper;
    std::unique_ptr<EpisodeResult> m_result = std::make_unique<EpisodeResult>();
    /// By row. An answer that a tool gave stays kWait.
    std::vector<Answer> m_answers;
    std::size_t m_focus = 0;
};

/// A decision that has just been answered, in the form of the original firewall's action record.
Json actionRecord(const Task& task, int tick, std::uint32_t id, const Truth& truth, const Outcome& outcome);

/// The row of the decision with this id. Throws unless it is waiting for an answer.
std::size_t waitingRow(const Episode& episode, std::uint32_t id);

} // namespace netdojo
