// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/training/training_session.h"

namespace netdojo {

/// The grade on the validation seeds, between the heuristic's and the oracle's lines.
Chart validationChart(const learning::TrainingRecord& record, const std::string& agentId);
/// Reward, entropy, losses and speed.
std::vector<Chart> trainingCharts(const TrainingState& state, const std::string& agentId);

/// From an agent's definition. Nothing unless it is a policy with a sound record.
std::optional<learning::TrainingRecord> trainingOf(const std::string& definition);
/// How a policy was trained and what it relies on. Empty for the definition of any other agent.
std::vector<Block> policyBlocks(const std::string& definition, const std::string& agentId);

std::string trainingProgressText(const TrainingState& state);
/// How training ended, and how the policy compares with the heuristic.
Note trainingNote(const TrainingState& state, const std::string& agentId);

} // namespace netdojo
