// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/reports/standings.h"

namespace netdojo {

/// Which agent is better, and whether the difference is real, in a sentence. Needs two entrants.
Note verdictNote(const Standings& standings);

/// The verdict, then the evidence. Empty unless at least two runs have an episode.
Section comparisonSection(const Runs& runs);

} // namespace netdojo
