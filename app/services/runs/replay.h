// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"

namespace netdojo {

/// The decisions of one seed: as kept, or else played again. Null if stopped.
EpisodeLogPtr episodeLog(const Run& run, Seed seed, const Control& control);

/// One seed's episodes of several runs of one game, lined up so that a row is the same traffic for all.
class Replay
{
public:
    enum class Filter : std::uint8_t { All, Missed, FalseAlarms, Disagreements, Fallbacks, Flagged };
    static constexpr std::size_t kFilterCount = 6;

    /// Positions in one run's log. They differ if the decision was held and came back.
    struct Handling {
        static constexpr std::uint32_t kNone = UINT32_MAX;

        std::uint32_t first = kNone;
        std::uint32_t last = kNone;

        bool met() const { return first != kNone; }
    };

    /// Plays the seed again for runs that did not keep it. A run that cannot is left out, with a problem.
    Replay(const Runs& runs, Seed seed, const Control& control);

    Seed seed() const { return m_seed; }
    const Runs& runs() const { return m_runs; }
    const std::vector<EpisodeLogPtr>& logs() const { return m_logs; }
    const Strings& problems() const { return m_problems; }

    /// Rows that pass the filter, in the order of their ticks.
    const std::vector<std::uint32_t>& rows(Filter filter) const { return m_filtered[static_cast<std::size_t>(filter)]; }
    Handling handling(std::size_t row, std::size_t run) const { return m_handlings[(row * m_runs.size()) + run]; }

    /// The first run that met the row's traffic, and its first decision on it.
    std::size_t witness(std::size_t row) const;
    const Decision& arrival(std::size_t row) const;

    /// In how many of the disagreements a run was right.
    std::size_t disagreementsWon(std::size_t run) const { return m_disagreementsWon[run]; }

private:
    void lineUp();
    void classify(std::uint32_t row);

    Seed m_seed;
    Runs m_runs;
    std::vector<EpisodeLogPtr> m_logs;
    Strings m_problems;
    std::vector<Handling> m_handlings;
    std::array<std::vector<std::uint32_t>, kFilterCount> m_filtered;
    std::vector<std::size_t> m_disagreementsWon;
};

using ReplayPtr = std::shared_ptr<const Replay>;

} // namespace netdojo
