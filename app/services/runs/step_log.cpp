// SPDX-License-Identifier: MIT
#include "app/services/runs/step_log.h"

#include "app/services/reports/plain_text.h"
#include "app/services/reports/wording.h"
#include "core/base/json.h"

#include <fmt/format.h>

namespace netdojo {
namespace {

/// Names stay one word, so that nothing in them can pass for another field or line.
std::string oneWord(const std::string& text)
{
    return join(split(printable(text), ' '), "_");
}

std::string errorField(const Run& run, const EpisodeLog& log, std::size_t index)
{
    if (!run.agent.reasons[log.decisions[index].answer.reason].isFallback) {
        return "null";
    }
    return toText(parseJson(log.details[index])["calls"][0]["skipped"]);
}

} // namespace

std::string stepLogLines(const Run& run, const EpisodeLog& log)
{
    const PlainText plain;
    const Description& description = *run.task->description;
    const Environment& environment = findEnvironment(description.id);
    std::vector<std::uint64_t> byReason(run.agent.reasons.size());
    std::string steps;
    Strings rewards;
    for (std::size_t index = 0; index < log.decisions.size(); ++index) {
        const Decision& decision = log.decisions[index];
        ++byReason[decision.answer.reason];
        rewards.push_back(fmt::format("{:.2f}", decision.outcome.reward.total()));
        steps += fmt::format("[STEP] step={} action={} reward={} done={} error={}\n", index + 1,
                             description.actionName(decision.answer.action), rewards.back(),
                             index + 1 == log.decisions.size(), errorField(run, log, index));
    }
    const std::string task = oneWord(run.taskArgument);
    const std::string end =
        fmt::format(fmt::runtime(environment.originalEndLine), fmt::arg("task", task), fmt::arg("success", log.passed),
                    fmt::arg("score", std::clamp(log.score, 0.01, 0.99)), fmt::arg("steps", log.decisions.size()),
                    fmt::arg("rewards", join(rewards, ",")));
    return fmt::format("[START] task={} env={} model={}\n{}[END] {}\n", task, environment.originalName,
                       oneWord(mixTitle(run.agent, byReason)), steps, end);
}

} // namespace netdojo
