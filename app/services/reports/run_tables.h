// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/runs/run.h"

namespace netdojo {

/// A row per run, with its score between the marks.
Table summaryTable(const Runs& runs);

/// The share of decisions that were right, with a column per run of one game and a row per value of `group`.
Table breakdownTable(const Runs& runs, const std::string& title, std::string Situation::* group);

Table costTable(const Runs& runs);

/// Only the settings in which the runs differ. It has no rows if there are none.
Table differencesTable(const Runs& runs);

/// Makes the cell with the highest heat strong.
void markBest(Row& row);

} // namespace netdojo
