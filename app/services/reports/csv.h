// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/chart.h"
#include "app/services/runs/run.h"

/// RFC 4180, with text that a spreadsheet will not take for a formula.
namespace netdojo {

/// A row per run and seed or, if no run has labels to be graded on, a row per flagged flow.
std::string renderCsv(const Runs& runs);

/// A row per point.
std::string renderCsv(const Chart& chart);

} // namespace netdojo
