// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"

namespace netdojo {

// A run's episodes as compressed bytes. Unpacking checks them against the run's task and agent, and throws InputError.

std::string packResults(const Results& results);
Results unpackResults(std::string_view bytes, const Run& run);

std::string packLog(const EpisodeLog& log, const Task& task);
EpisodeLogPtr unpackLog(std::string_view bytes, const Run& run);

} // namespace netdojo
