// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/episode.h"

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

    void reset(Seed seed);
    const Episode& episode() const { return *m_episode; }

    /// The row that step() will answer.
    std::size_t focus() const { return m_focus; }
    Step step(Action action);

    /// Answers by id, lets the rest wait and ends the round. One bad entry throws before anything is applied.
    double stepRound(const std::map<std::uint32_t, Action>& answers);

    Json callTool(std::string_view name, const Json& arguments);

private:
    /// Moves to the first open row, in the next round if need be. Returns the reward earned on the way.
    double moveOn();

    std::unique_ptr<Episode> m_episode;
    std::size_t m_focus = 0;
};

/// The row of the decision with this id. Throws unless it is waiting for an answer.
std::size_t waitingRow(const Episode& episode, std::uint32_t id);

} // namespace netdojo
