// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/runs/replay.h"

namespace netdojo {

std::string situationText(const Task& task, const Truth& truth);

/// What one run did with a row's traffic, such as "INSPECT → BLOCK".
std::string handlingText(const Replay& replay, std::size_t row, std::size_t run);

/// One run's handling of a row: the verdict, who decided and why, the reward, and what the agent saw.
Section decisionSection(const Replay& replay, std::size_t row, std::size_t run);

} // namespace netdojo
