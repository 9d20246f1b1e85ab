// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/history/history.h"

namespace netdojo {

/// Writes stored runs, whole, to a JSON file that another history can take in.
void exportRuns(const RunIds& ids, const Path& path);

/// Checks the whole file before it stores anything. A run that is here already keeps its number and is not doubled.
RunIds importRuns(const Path& path);

} // namespace netdojo
