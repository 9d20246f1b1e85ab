// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/runs/run.h"

#include <QStringList>

namespace netdojo {

/// A run as the history lists it.
struct RunSummary {
    enum Column : std::uint8_t {
        Number,
        AgentName,
        TaskName,
        Seeds,
        Score,
        ScoreInterval,
        Result,
        Started,
        Label,
        Notes,
        ColumnCount
    };

    static RunSummary of(const Run& run);
    static Cell heading(Column column);
    Cell cell(Column column) const;
    /// Whether every word is part of a name, the label, the note or the status, in any letter case.
    bool matches(const QStringList& words) const;
    bool canResume() const
    {
        return (status == RunStatus::Stopped || status == RunStatus::Failed) && episodes < plannedEpisodes;
    }

    std::int64_t id = 0;
    std::string uid;
    std::string label;
    std::string note;
    /// The baseline of its game, which other runs of that game are shown against.
    bool pinned = false;
    std::int64_t startedAt = 0;
    RunStatus status = RunStatus::Queued;
    std::string gameKey;
    std::string taskId;
    std::string taskTitle;
    std::string agentId;
    std::string agentTitle;
    std::size_t episodes = 0;
    std::size_t plannedEpisodes = 0;
    Estimate score;
    bool passed = false;
    double fallbackShare = 0;
    bool graded = false;
};

} // namespace netdojo
