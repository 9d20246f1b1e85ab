// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/runs/run.h"

namespace netdojo {

/// One agent on a task, and on those of the task's weak spots that it played.
struct WorstCase {
    RunPtr usual;
    RunPtr worst;
    std::size_t spots = 0;
};

std::vector<WorstCase> worstCases(const Runs& runs);
Table worstCaseTable(const Runs& runs);

} // namespace netdojo
