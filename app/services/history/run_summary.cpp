// SPDX-License-Identifier: MIT
#include "app/services/history/run_summary.h"

#include "app/services/application.h"
#include "app/services/reports/wording.h"

namespace netdojo {

RunSummary RunSummary::of(const Run& run)
{
    return {.id = run.id,
            .uid = run.uid,
            .label = run.label,
            .note = run.note,
            .startedAt = run.startedAt,
            .status = run.status,
            .gameKey = run.gameKey(),
            .taskId = run.task->id,
            .taskTitle = storedTaskTitle(run),
            .agentId = run.agent.id,
            .agentTitle = storedAgentTitle(run),
            .episodes = run.results.episodes(),
            .plannedEpisodes = run.plannedEpisodes,
            .score = run.results.score(),
            .passed = run.passed(),
            .fallbackShare = run.fallbackShare(),
            .graded = run.hasGrade()};
}

Cell RunSummary::heading(Column column)
{
    return {std::array{tr("Run"), tr("Agent"), tr("Task"), tr("Seeds"), tr("Score"), tr("95% interval"), tr("Result"),
                       tr("Started"), tr("Label"), tr("Note")}[column]};
}

Cell RunSummary::cell(Column column) const
{
    switch (column) {
    case Number:
        return {.text = id == 0 ? "–" : std::to_string(id) + (pinned ? " ★" : ""), .strong = pinned};
    case AgentName:
        return {.text = shownAgentTitle(agentId, agentTitle), .agentId = agentId};
    case TaskName:
        return {translated(taskTitle)};
    case Seeds:
        return {episodes == plannedEpisodes ? countText(episodes)
                                            : tr("{} of {}", countText(episodes), countText(plannedEpisodes))};
    case Score:
        return {.text = graded ? scoreText(score.mean) : "–", .strong = true};
    case ScoreInterval:
        return {graded ? intervalText(score) : "–"};
    case Result:
        return resultBadge(status, graded ? std::optional(passed) : std::nullopt, fallbackShare);
    case Started:
        return {startedAt > 0 ? dateText(startedAt) : "–"};
    case Label:
        return {label};
    default:
        return {note};
    }
}

bool RunSummary::matches(const QStringList& words) const
{
    if (words.isEmpty()) {
        return true;
    }
    const QString text = qstr(join({std::to_string(id), agentId, cell(AgentName).text, taskId, cell(TaskName).text,
                                    label, note, statusKey(status), cell(Result).text},
                                   "\n"));
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace netdojo
