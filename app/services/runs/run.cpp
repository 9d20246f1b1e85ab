// SPDX-License-Identifier: MIT
#include "app/services/runs/run.h"

#include "app/services/agents/agent_catalog.h"

#include <algorithm>

namespace netdojo {

std::string statusKey(RunStatus status)
{
    constexpr std::array kKeys{"queued", "running", "complete", "degraded", "stopped", "failed"};
    return kKeys[static_cast<std::size_t>(status)];
}

bool Run::passed() const
{
    return results.episodes() > 0 && task->grader.passes(results.score().mean, results.meanMetrics());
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

EpisodeLogPtr episodeLog(const Run& run, Seed seed, const Control& control)
{
    const auto kept = std::ranges::find(run.logs, seed, &EpisodeLog::seed);
    if (kept != run.logs.end()) {
        return *kept;
    }
    if (run.agent.asksModel()) {
        throw InputError(
            tr("The decisions of this seed were not kept, and a model is never asked again just to show them."));
    }
    auto log = std::make_shared<EpisodeLog>();
    EpisodeResult result;
    const AgentSpec agent = reviveAgent(run.agent, *run.task);
    return Player(*run.task, agent).play(seed, control, result, log.get()) ? log : nullptr;
}

} // namespace netdojo
