// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/usage.h"
#include "app/services/runs/run_plan.h"
#include "core/base/version.h"
#include "core/grading/marks.h"
#include "core/grading/results.h"

namespace netdojo {

enum class RunStatus : std::uint8_t { Queued, Running, Complete, Degraded, Stopped, Failed };

constexpr bool isActive(RunStatus status)
{
    return status == RunStatus::Queued || status == RunStatus::Running;
}

/// The word that scripts see.
std::string statusKey(RunStatus status);
RunStatus statusOf(std::string_view key);

/// One agent on one task over a set of seeds.
struct Run {
    /// Its number in the history, or 0 if it is not stored.
    std::int64_t id = 0;

    /// The same in every copy of the run.
    std::string uid;
    std::string label;
    std::string note;

    /// Seconds since 1970.
    std::int64_t startedAt = 0;

    /// How the task was asked for, and what that gave.
    std::string taskArgument;
    Strings settings;
    TaskPtr task;
    int simulatorVersion = kSimulatorVersion;

    AgentInfo agent;
    std::string seeds;
    std::size_t plannedEpisodes = 0;

    RunStatus status = RunStatus::Queued;
    std::string error;
    Results results;
    std::optional<Marks> marks;
    double seconds = 0;
    Usage usage;
    /// The first few episodes of a run that has just been played. The history may hold more.
    std::vector<EpisodeLogPtr> logs;

    /// With a new uid, and no episodes yet.
    static Run begin(const std::string& taskArgument, const Strings& settings, const TaskPtr& task,
                     const AgentInfo& agent);
    /// How many episodes' decisions a run keeps, unless a model made them.
    static std::size_t keptLogs(const Task& task);

    bool isActive() const { return netdojo::isActive(status); }

    bool hasGrade() const { return results.episodes() > 0 && task->graded; }
    /// Whether the mean score and the mean metrics meet the task's marks.
    bool passed() const;

    /// The share of decisions that a fallback made.
    double fallbackShare() const;

    /// Equal for runs that played the same game, and only those may be compared.
    std::string gameKey() const;

    /// Decisions per source, in the order of the agent's reasons.
    std::vector<std::pair<std::string, std::uint64_t>> decidedBy() const;

    bool hasPlayed(Seed seed) const;
    RunPlan plan() const;
    /// The command line that gives these results again.
    std::string command() const;
    /// The task with a simulator, which a stored run lacks. Throws if today's rules would give other episodes.
    TaskPtr playableTask() const;
};

using RunPtr = std::shared_ptr<const Run>;
using Runs = std::vector<RunPtr>;

} // namespace netdojo
