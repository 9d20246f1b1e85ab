// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"

namespace netdojo {

/// {"results": [...]}, as docs/command-line.md describes it.
Json resultsJson(const Runs& runs, bool perSeed = true);

/// The verdict and the differences behind it. Null unless there are two agents.
Json comparisonJson(const Runs& runs);

} // namespace netdojo
