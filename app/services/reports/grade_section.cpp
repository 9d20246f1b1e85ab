// SPDX-License-Identifier: MIT
#include "app/services/reports/grade_section.h"

#include "app/services/reports/flagged_flows.h"
#include "app/services/reports/run_charts.h"
#include "app/services/reports/run_tables.h"
#include "app/services/reports/training_section.h"
#include "app/services/reports/wording.h"

#include <algorithm>

namespace netdojo {
namespace {

struct Requirement {
    std::string name;
    std::string needed;
    std::string measured;
    bool met = false;
};

std::vector<Requirement> requirementsOf(const Run& run)
{
    const Grader& grader = run.task->grader;
    const double score = run.results.score().mean;
    std::vector<Requirement> requirements{
        {tr("Score"), tr("at least {}", scoreText(grader.passMark)), scoreText(score), score >= grader.passMark}};
    const auto metrics = run.results.meanMetrics();
    for (const Grader::Limit& limit : grader.limits) {
        const MetricSpec& spec = run.task->description->metrics[limit.metric];
        const std::string bound = spec.display(limit.bound);
        requirements.push_back({translated(spec.label),
                                limit.isMinimum ? tr("at least {}", bound) : tr("at most {}", bound),
                                spec.display(metrics[limit.metric]), limit.heldBy(metrics)});
    }
    return requirements;
}

std::string whyText(const Run& run)
{
    Strings shortfalls;
    for (const Requirement& requirement : requirementsOf(run)) {
        if (!requirement.met) {
            shortfalls.push_back(
                tr("{} is {} and must be {}.", requirement.name, requirement.measured, requirement.needed));
        }
    }
    return shortfalls.empty() ? tr("The score reaches the pass mark of {}, and every limit holds.",
                                   scoreText(run.task->grader.passMark))
                              : join(shortfalls, " ");
}

Table requirementsTable(const Run& run)
{
    Table table{tr("Requirements"), tr("judged on the mean of the seeds"), {{}, {tr("Needed")}, {tr("Measured")}, {}}};
    for (const Requirement& requirement : requirementsOf(run)) {
        table.rows.push_back({{requirement.name},
                              {requirement.needed},
                              {requirement.measured},
                              requirement.met ? Cell{tr("✓ Met"), Tone::Good} : Cell{tr("✕ Missed"), Tone::Bad}});
    }
    return table;
}

Table componentsTable(const Run& run)
{
    Table table{tr("Score components"), "", {{}, {tr("Measured")}, {tr("Weight")}, {tr("Points")}}};
    const auto metrics = run.results.meanMetrics();
    for (const auto& [metric, weight] : run.task->grader.weights) {
        const MetricSpec& spec = run.task->description->metrics[metric];
        table.rows.push_back({{translated(spec.label)},
                              {spec.display(metrics[metric])},
                              {localised("{:.2f}", weight)},
                              {scoreText((weight * metrics[metric]) + 0.0)}});
    }
    table.rows.push_back(
        {{.text = tr("Score"), .strong = true}, {}, {}, {.text = scoreText(run.results.score().mean), .strong = true}});
    return table;
}

Table confusionTable(const Run& run)
{
    Table table{tr("Confusion matrix"), tr("final actions over all seeds"), {{}, {tr("Benign")}, {tr("Malicious")}}};
    const Tally& tally = run.results.tally;
    const auto& situations = run.task->situations;
    std::vector<Action> actions = run.task->allowedActions();
    actions.push_back(kWait);
    for (const Action action : actions) {
        Row row{{run.task->description->actionName(action)}};
        for (const bool malicious : {false, true}) {
            std::uint64_t count = 0;
            std::uint64_t total = 0;
            for (std::size_t index = 0; index < situations.size(); ++index) {
                count += situations[index].malicious == malicious ? tally.played(index, action) : 0;
                total += situations[index].malicious == malicious ? tally.settled(index) : 0;
            }
            const double share = count == 0 ? 0 : static_cast<double>(count) / static_cast<double>(total);
            row.push_back({.text = count == 0 ? "0" : fmt::format("{} ({})", countText(count), percentText(share)),
                           .heat = share});
        }
        if (row[1].heat > 0 || row[2].heat > 0) {
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

Table reasonsTable(const Run& run)
{
    Table table{.title = tr("Who decided, and why"), .header = {{}, {tr("Decisions")}, {tr("Share")}}, .wide = true};
    const Tally& tally = run.results.tally;
    for (std::size_t reason = 0; reason < tally.byReason.size(); ++reason) {
        if (run.agent.reasons[reason].text.empty() ||
            (run.agent.reasons[reason].isFallback && tally.byReason[reason] == 0)) {
            continue;
        }
        const double share = static_cast<double>(tally.byReason[reason]) / static_cast<double>(tally.decisions());
        table.rows.push_back(
            {{translated(run.agent.reasons[reason].text)}, {countText(tally.byReason[reason])}, {percentText(share)}});
    }
    return table;
}

Table modelTable(const Run& run)
{
    Table table{.title = tr("Model servers"), .header = {{}, {tr("Decisions")}}, .wide = true};
    for (const auto& [model, count] : run.usage.answeredBy) {
        table.rows.push_back({{tr("Answered by {}", translated(model))}, {countText(count)}});
    }
    for (const auto& [problem, count] : run.usage.problems) {
        table.rows.push_back({{translated(problem)}, {countText(count)}});
    }
    if (run.usage.cachedReplies > 0) {
        table.rows.push_back({{tr("Taken from the reply cache")}, {countText(run.usage.cachedReplies)}});
    }
    return table;
}

Block flaggedBlock(const Run& run)
{
    try {
        return flaggedTable(run, 50);
    } catch (const std::runtime_error& error) {
        return Note{tr("The flagged flows cannot be listed"), {error.what()}};
    }
}

Table statisticsTable(const Run& run)
{
    Table table{.title = tr("Statistics"),
                .note = run.task->blocks > 0 ? tr("rates over all blocks together; counts per block")
                                             : tr("means per episode"),
                .wide = true};
    const auto metrics = run.results.meanMetrics();
    const std::size_t half = (metrics.size() + 1) / 2;
    table.rows.assign(half, Row(4));
    for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
        const MetricSpec& spec = run.task->description->metrics[metric];
        table.rows[metric % half][metric / half * 2].text = translated(spec.label);
        table.rows[metric % half][(metric / half * 2) + 1] = {.text = spec.display(metrics[metric]), .strong = true};
    }
    table.textColumns = 4;
    return table;
}

} // namespace

Note gradeNote(const Run& run)
{
    const Results& results = run.results;
    Note note{.headline = tr("{} on {}", agentTitle(run), taskTitle(run)), .badge = resultBadge(run)};
    if (!run.error.empty()) {
        note.lines.push_back(translated(run.error));
    }
    if (results.episodes() < run.plannedEpisodes) {
        note.lines.push_back(
            tr("Only {} of {} were played.", countText(results.episodes()), seedCountText(run.plannedEpisodes)));
    }
    if (results.episodes() == 0) {
        return note;
    }
    if (!run.task->graded) {
        note.headline = tr("{} flags {} of {} on {}", agentTitle(run), countText(flaggedCount(run)),
                           countText(results.tally.decisions()), taskTitle(run));
        note.lines.push_back(tr("The log has no labels, so there is no grade."));
        note.lines.resize(note.lines.size() + (run.fallbackShare() > 0 ? 1 : 0), degradedText(run));
        return note;
    }
    const Estimate score = results.score();
    note.headline = tr("{} scores {} on {}", agentTitle(run), scoreText(score.mean), taskTitle(run));
    note.lines.push_back(score.interval
                             ? tr("95% interval {} over {}, of which {} pass.", intervalText(score),
                                  episodeCountText(*run.task, results.episodes()), countText(results.passCount()))
                             : tr("One seed gives no interval. Run more seeds before you rely on this score."));
    note.lines.push_back(whyText(run));
    if (run.fallbackShare() > 0) {
        note.lines.push_back(degradedText(run));
    }
    if (run.marks) {
        note.lines.push_back(marksText(*run.marks));
    }
    return note;
}

Section gradeSection(const RunPtr& run)
{
    Section section{tr("{} on {}", agentTitle(*run), taskTitle(*run)), {gradeNote(*run)}};
    if (!run->note.empty()) {
        section.blocks.emplace_back(Note{tr("Note"), split(run->note, '\n')});
    }
    if (!run->task->facts.empty()) {
        section.blocks.emplace_back(Note{tr("About this traffic"), collect(run->task->facts, translated)});
    }
    if (run->results.episodes() > 0 && !run->task->graded) {
        section.blocks.insert(section.blocks.end(), {flaggedBlock(*run), reasonsTable(*run), modelTable(*run)});
    }
    if (run->hasGrade()) {
        section.blocks.insert(section.blocks.end(),
                              {scoreChart({run}), requirementsTable(*run), componentsTable(*run), confusionTable(*run),
                               breakdownTable({run}, tr("By scenario"), &Situation::scenario),
                               breakdownTable({run}, tr("By attack phase"), &Situation::stage), reasonsTable(*run),
                               modelTable(*run), statisticsTable(*run)});
    }
    std::ranges::move(policyBlocks(run->agent.definition, run->agent.id), std::back_inserter(section.blocks));
    section.blocks.emplace_back(Note{.headline = tr("Reproduce"),
                                     .lines = {tr("Simulator version {}, task {} with hash {}.", run->simulatorVersion,
                                                  run->task->id, run->task->hash)},
                                     .code = run->command()});
    if (run->agent.asksModel()) {
        section.blocks.insert(section.blocks.end() - 1, costTable({run}));
    }
    dropEmptyTables(section);
    return section;
}

} // namespace netdojo
