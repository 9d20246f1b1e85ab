// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/flow_import.h"
#include "app/services/reports/report.h"

namespace netdojo {

/// The class balance, the features that the logs supply, and what was skipped and why.
Section importSection(const flows::RecordingInfo& info, std::uint64_t unreadableCells);
Json importJson(const std::string& name, const flows::RecordingInfo& info, std::uint64_t unreadableCells);

} // namespace netdojo
