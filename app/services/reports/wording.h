// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/runs/run_queue.h"

/// How figures and verdicts are put, so that they read the same everywhere.
namespace netdojo {

std::string scoreText(double score);
std::string intervalText(const Estimate& estimate);
std::string percentText(double share);
std::string countText(std::uint64_t count);
std::string durationText(double seconds);
std::string episodesText(std::size_t count);
std::string seedCountText(std::size_t count);
std::string dateText(std::int64_t secondsSinceEpoch);

/// An agent's name or, if a fallback decided anything, its mix: "qwen2.5:3b 94% + Heuristic 6%".
std::string mixTitle(const AgentInfo& agent, std::span<const std::uint64_t> byReason);

/// The titles below in English, as the history keeps them, and the way back for an agent's.
std::string storedAgentTitle(const Run& run);
std::string storedTaskTitle(const Run& run);
std::string shownAgentTitle(const std::string& id, const std::string& storedTitle);

/// The name under which a run's results are shown, ranked and exported.
std::string agentTitle(const Run& run);

/// The task's name, with any settings that changed it.
std::string taskTitle(const Run& run);

Cell agentCell(const Run& run);

/// Pass or fail, or why there is neither.
Cell resultBadge(const Run& run);
Cell resultBadge(RunStatus status, std::optional<bool> passed, double fallbackShare);
/// "20 seeds", or "20 blocks" of a recording.
std::string episodeCountText(const Task& task, std::size_t count);

/// That a fallback decided, and the commonest reason why.
std::string degradedText(const Run& run);

std::string marksText(const Marks& marks);
std::string forecastText(const Forecast& forecast);
std::string progressText(const Progress& progress);

} // namespace netdojo
