// SPDX-License-Identifier: MIT
#include "app/services/reports/standings.h"

#include "app/services/reports/wording.h"

#include <algorithm>
#include <numeric>

namespace netdojo {

Standings::Standings(const Runs& runs)
{
    Strings gameKeys;
    Strings entrantKeys;
    for (const RunPtr& run : runs) {
        if (!run->hasGrade()) {
            continue;
        }
        const auto game = static_cast<std::size_t>(std::ranges::find(gameKeys, run->gameKey()) - gameKeys.begin());
        if (game == gameKeys.size()) {
            gameKeys.push_back(run->gameKey());
            const std::string title = taskTitle(*run);
            const bool taken = std::ranges::count(m_gameTitles, title) > 0;
            m_gameTitles.push_back(taken ? tr("{}, version {}", title, run->task->hash.substr(0, 6)) : title);
            std::ranges::for_each(m_entrants, [](Entrant& entrant) { entrant.runs.emplace_back(); });
        }

        // The title holds the share of fallbacks, so a degraded run never merges into a clean one.
        const std::string title = agentTitle(*run);
        // An agent that was edited is another agent. Only the heuristic differs by environment.
        const std::string key =
            join({run->agent.id, title, run->agent.id == "heuristic" ? "" : fingerprint(run->agent.definition)}, "\n");
        std::size_t entrant = 0;
        while (entrant < m_entrants.size() && (entrantKeys[entrant] != key || m_entrants[entrant].runs[game])) {
            ++entrant;
        }
        if (entrant == m_entrants.size()) {
            const bool taken = std::ranges::count(m_entrants, title, &Entrant::title) > 0;
            entrantKeys.push_back(key);
            m_entrants.push_back(
                {taken ? tr("{} (run {})", title, run->id) : title, run->agent.id, Runs(gameKeys.size())});
        }
        m_entrants[entrant].runs[game] = run;
    }
}

Runs Standings::runsOf(std::size_t game) const
{
    Runs runs;
    for (const Entrant& entrant : m_entrants) {
        if (entrant.runs[game]) {
            runs.push_back(entrant.runs[game]);
        }
    }
    return runs;
}

std::vector<std::size_t> Standings::commonGames(std::size_t first, std::size_t second) const
{
    std::vector<std::size_t> games;
    for (std::size_t game = 0; game < m_gameTitles.size(); ++game) {
        if (m_entrants[first].runs[game] && m_entrants[second].runs[game]) {
            games.push_back(game);
        }
    }
    return games;
}

std::optional<Difference> Standings::difference(std::size_t first, std::size_t second,
                                                std::optional<std::size_t> game) const
{
    std::vector<ResultPair> pairs;
    for (const std::size_t common : commonGames(first, second)) {
        if (game.value_or(common) == common) {
            pairs.push_back({&m_entrants[first].runs[common]->results, &m_entrants[second].runs[common]->results});
        }
    }
    return pairs.empty() ? std::nullopt : std::optional(compareScores(pairs));
}

std::vector<std::size_t> Standings::ranking() const
{
    // Scores are measured against each game's mean, so that playing only easy games is no advantage.
    std::vector<Moments> leads(m_entrants.size());
    std::vector<std::size_t> contests(m_entrants.size());
    for (std::size_t game = 0; game < m_gameTitles.size(); ++game) {
        const Runs field = runsOf(game);
        double mean = 0;
        for (const RunPtr& run : field) {
            mean += run->results.score().mean / static_cast<double>(field.size());
        }
        for (std::size_t entrant = 0; entrant < m_entrants.size() && field.size() > 1; ++entrant) {
            if (const RunPtr& run = m_entrants[entrant].runs[game]) {
                leads[entrant].add(run->results.score().mean - mean);
                ++contests[entrant];
            }
        }
    }

    std::vector<std::size_t> order(m_entrants.size());
    std::iota(order.begin(), order.end(), 0);
    const auto isOracle = [&](std::size_t entrant) { return m_entrants[entrant].agentId == "oracle"; };
    if (std::ssize(order) - std::ranges::count_if(order, isOracle) >= 2) {
        std::erase_if(order, isOracle);
    }
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t entrant) {
        return contests[entrant] > 0 ? leads[entrant].estimate(contests[entrant]).mean : -2;
    });
    return order;
}

} // namespace netdojo
