// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/raw_flows.h"

namespace netdojo::flows {

/// Puts the flows in the order of their times, and adds the features that come from other rows. The result does not
/// depend on the order of the rows in a log with times, and no feature depends on a label. `labels` is reordered too.
Flows finishFlows(RawFlows& raw);

/// The share of the test flows whose own features equal a training flow's, for each way to split.
std::array<double, 2> repeatShares(const Flows& flows, const RecordingInfo& info);

} // namespace netdojo::flows
