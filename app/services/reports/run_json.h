// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"

namespace netdojo {

/// {"results": [...]}, as docs/command-line.md describes it.
Json resultsJson(const Runs& runs, bool perSeed = true);

/// With "comparison" too: the verdict and the differences behind it, or null unless there are two agents.
Json comparedResultsJson(const Runs& runs, bool perSeed = true);
Json estimateJson(const Estimate& estimate);
Json worstCasesJson(const Runs& runs);

} // namespace netdojo
