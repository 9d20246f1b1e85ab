// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"

namespace netdojo {

/// One episode as the original environment's [START], [STEP] and [END] lines.
std::string stepLogLines(const Run& run, const EpisodeLog& log);

} // namespace netdojo
