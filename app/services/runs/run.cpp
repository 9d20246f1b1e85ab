// SPDX-License-Identifier: MIT
#include "app/services/runs/run.h"

#include "app/services/agents/agent_catalog.h"
#include "core/base/json.h"

#include <QUuid>

#include <algorithm>

namespace netdojo {

namespace {

constexpr std::array kStatusKeys{"queued", "running", "complete", "degraded", "stopped", "failed"};

} // namespace

std::string statusKey(RunStatus status)
{
    return kStatusKeys[static_cast<std::size_t>(status)];
}

RunStatus statusOf(std::string_view key)
{
    const auto found = static_cast<std::size_t>(std::ranges::find(kStatusKeys, key) - kStatusKeys.begin());
    if (found == kStatusKeys.size()) {
        throw unknownChoice(tr("status"), key, {kStatusKeys.begin(), kStatusKeys.end()});
    }
    return static_cast<RunStatus>(found);
}

Run Run::begin(const std::string& taskArgument, const Strings& settings, const TaskPtr& task, const AgentInfo& agent)
{
    return {.uid = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
            .taskArgument = taskArgument,
            .settings = settings,
            .task = task,
            .agent = agent,
            .results = Results(*task, agent)};
}

std::size_t Run::keptLogs(const Task& task)
{
    // Longer episodes would keep hundreds of megabytes.
    constexpr int kMostTicksToKeep = 2000;
    return task.ticks <= kMostTicksToKeep ? 3 : 0;
}

bool Run::passed() const
{
    return hasGrade() && task->grader.passes(results.score().mean, results.meanMetrics());
}

double Run::fallbackShare() const
{
    std::uint64_t count = 0;
    for (std::size_t reason = 0; reason < agent.reasons.size(); ++reason) {
        count += agent.reasons[reason].isFallback ? results.tally.byReason[reason] : 0;
    }
    return count == 0 ? 0 : static_cast<double>(count) / static_cast<double>(results.tally.decisions());
}

std::string Run::gameKey() const
{
    return fmt::format("{}/{}", task->hash, simulatorVersion);
}

std::vector<std::pair<std::string, std::uint64_t>> Run::decidedBy() const
{
    std::vector<std::pair<std::string, std::uint64_t>> counts;
    for (std::size_t reason = 0; reason < agent.reasons.size(); ++reason) {
        if (counts.empty() || counts.back().first != agent.reasons[reason].source) {
            counts.emplace_back(agent.reasons[reason].source, 0);
        }
        counts.back().second += results.tally.byReason[reason];
    }
    return counts;
}

RunPlan Run::plan() const
{
    return {.tasks = {taskArgument}, .agents = {agent.id}, .seeds = seeds, .settings = settings};
}

std::string Run::command() const
{
    return agent.definition == kOutsideAgent ? "netdojo serve" : plan().command();
}

bool Run::hasPlayed(Seed seed) const
{
    return std::ranges::binary_search(results.seeds, seed, {}, &SeedResult::seed);
}

TaskPtr Run::playableTask() const
{
    if (simulatorVersion != kSimulatorVersion) {
        throw InputError(
            tr("The run was played by version {} of the simulator, and this is version {}, whose episodes differ.",
               simulatorVersion, kSimulatorVersion));
    }
    TaskPtr playable = task->simulator ? task : compileTask(*task->document);
    if (playable->hash != task->hash || playable->situations.size() != task->situations.size()) {
        throw InputError(tr("The task of this run is not the one that it was played on."));
    }
    return playable;
}

} // namespace netdojo
