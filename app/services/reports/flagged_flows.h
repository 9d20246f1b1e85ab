// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/runs/run.h"

namespace netdojo {

/// How many decisions of a run were anything but letting the traffic through.
std::uint64_t flaggedCount(const Run& run);

/// The first `most` flows that a run on an import did not let through, with why. It needs the import, and throws
/// without it.
Table flaggedTable(const Run& run, std::size_t most);

} // namespace netdojo
