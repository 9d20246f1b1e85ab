// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"
#include "core/grading/comparison.h"

namespace netdojo {

/// Runs laid out as games by entrants. A game is one version of one task.
class Standings
{
public:
    struct Entrant {
        std::string title;
        std::string agentId;

        /// By game. Null where it did not play.
        Runs runs;
    };

    /// Leaves out runs without an episode. An agent that played a game twice becomes two entrants.
    explicit Standings(const Runs& runs);

    const Strings& gameTitles() const { return m_gameTitles; }
    const std::vector<Entrant>& entrants() const { return m_entrants; }
    Runs runsOf(std::size_t game) const;

    /// Over one game, or over all that both played. Nothing if there is none.
    std::optional<Difference> difference(std::size_t first, std::size_t second,
                                         std::optional<std::size_t> game = {}) const;
    std::vector<std::size_t> commonGames(std::size_t first, std::size_t second) const;

    /// Entrants from the best down. The oracle is a mark rather than a rival, so it is left out if two others remain.
    std::vector<std::size_t> ranking() const;

private:
    Strings m_gameTitles;
    std::vector<Entrant> m_entrants;
};

} // namespace netdojo
