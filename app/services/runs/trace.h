// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"

namespace netdojo {

/// A line of JSON per decision.
std::string traceLines(const Run& run, const EpisodeLog& log);

} // namespace netdojo
