// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/runs/run.h"

namespace netdojo {

/// One agent on a task, and on those of the task's weak spots that it played.
struct WorstCase {
    RunPtr usual;
    RunPtr worstSpot;
    std::size_t spots = 0;

    /// A weak spot of another agent may be easier for this one than the usual task.
    const RunPtr& worst() const
    {
        return worstSpot->results.score().mean < usual->results.score().mean ? worstSpot : usual;
    }
};

/// Null unless one of the runs has a grade on a weak spot of the task.
RunPtr lowestOnWeakSpots(const Runs& runs, const Task& task);

std::vector<WorstCase> worstCases(const Runs& runs);
Table worstCaseTable(const Runs& runs);

} // namespace netdojo
