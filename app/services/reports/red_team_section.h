// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/redteam/red_team_session.h"
#include "app/services/reports/report.h"

namespace netdojo {

std::string redTeamProgressText(const RedTeamState& state);
/// The lowest grade per generation or, once hardening has begun, the usual and worst-case grade per round.
Chart redTeamChart(const RedTeamState& state);
/// All that is known so far.
Section redTeamSection(const RedTeamState& state);

} // namespace netdojo
