// SPDX-License-Identifier: MIT
#include "app/services/reports/comparison_section.h"

#include "app/services/reports/run_charts.h"
#include "app/services/reports/run_tables.h"
#include "app/services/reports/training_section.h"
#include "app/services/reports/wording.h"
#include "app/services/reports/worst_case.h"

#include <algorithm>

namespace netdojo {
namespace {

std::string scoreAndF1Text(const Run& run)
{
    const auto& metrics = run.task->description->metrics;
    const auto f1 = static_cast<std::size_t>(std::ranges::find(metrics, "f1", &MetricSpec::name) - metrics.begin());
    const std::string score = scoreText(run.results.score().mean);
    return f1 == metrics.size() ? score : fmt::format("{} ({})", score, scoreText(run.results.meanMetrics()[f1]));
}

Cell entrantCell(const Standings::Entrant& entrant)
{
    return {.text = entrant.title, .agentId = entrant.agentId};
}

std::string evidenceText(const Difference& difference)
{
    const std::string interval = tr("95% interval of the difference {}", intervalText(difference.estimate));
    return difference.paired ? tr("{} · same seeds · ahead in {} of {} episodes", interval, countText(difference.wins),
                                  countText(difference.pairs))
                             : tr("{} · not paired, because the seeds differ", interval);
}

Table gapsTable(const Standings& standings)
{
    const auto ranking = standings.ranking();
    const auto& entrants = standings.entrants();
    Table table{.title = tr("Lead of {}", entrants[ranking.front()].title), .textColumns = 2, .wide = true};
    table.header = {
        {tr("Over")}, {tr("Task")}, {tr("Difference")}, {tr("95% interval")}, {tr("Chance of a better episode")}, {}};

    struct Gap {
        std::size_t rival = 0;
        std::optional<std::size_t> game;
        std::optional<Difference> difference;
    };
    std::vector<Gap> gaps;
    for (const std::size_t rival : std::span(ranking).subspan(1)) {
        const auto games = standings.commonGames(ranking.front(), rival);
        if (games.size() > 1) {
            gaps.push_back({rival});
        }
        std::ranges::for_each(games, [&](std::size_t game) { gaps.push_back({rival, game}); });
    }
    forEachIndex(gaps.size(), coreCount(), [&](std::size_t index) {
        gaps[index].difference = standings.difference(ranking.front(), gaps[index].rival, gaps[index].game);
    });

    for (const auto& [rival, game, found] : gaps) {
        const Difference difference = found.value_or(Difference());
        const std::string reading = difference.isClear() ? tr("clear") : tr("cannot tell");
        table.rows.push_back({entrantCell(entrants[rival]),
                              {.text = game ? standings.gameTitles()[*game] : tr("Mean of the tasks"), .strong = !game},
                              {.text = localised("{:+.3f}", difference.estimate.mean), .strong = true},
                              {intervalText(difference.estimate)},
                              {percentText(difference.probabilityOfImprovement)},
                              {difference.paired ? reading : tr("{}, not paired", reading)}});
    }
    return table;
}

Table matrixTable(const Standings& standings)
{
    Table table{.title = tr("Score by task"), .header = {{}}, .wide = true};
    for (const auto& entrant : standings.entrants()) {
        table.header.push_back(entrantCell(entrant));
    }
    for (std::size_t game = 0; game < standings.gameTitles().size(); ++game) {
        Row row{{standings.gameTitles()[game]}};
        for (const auto& entrant : standings.entrants()) {
            const RunPtr& run = entrant.runs[game];
            const double score = run ? run->results.score().mean : 0;
            row.push_back(run ? Cell{.text = scoreText(score), .heat = score} : Cell{"–"});
        }
        markBest(row);
        table.rows.push_back(std::move(row));
    }
    return table;
}

/// A row per policy, under what it was trained on. It is empty unless some policy was graded on two tasks or another
/// one.
Table transferTable(const Standings& standings)
{
    Table table{.title = tr("Trained on, against graded on"),
                .note = tr("score, and F1 in brackets; ● marks a task that it was trained on"),
                .header = {{tr("Policy")}, {tr("Trained on")}},
                .textColumns = 2,
                .wide = true};
    std::ranges::for_each(standings.gameTitles(), [&](const auto& title) { table.header.push_back({title}); });
    bool transfers = false;
    for (const auto& entrant : standings.entrants()) {
        const auto record = trainingOf(
            (*std::ranges::find_if(entrant.runs, [](const RunPtr& run) { return run != nullptr; }))->agent.definition);
        if (!record) {
            continue;
        }
        const Strings trainedOn = collect(record->tasks, &learning::TrainingRecord::TaskEntry::name);
        Row row{entrantCell(entrant), {join(collect(trainedOn, translated))}};
        for (const RunPtr& run : entrant.runs) {
            const bool own = run && std::ranges::count(trainedOn, run->task->name) > 0;
            transfers |= run && !own;
            row.push_back(
                run ? Cell{.text = (own ? "● " : "") + scoreAndF1Text(*run), .heat = run->results.score().mean}
                    : Cell{"–"});
        }
        table.rows.push_back(std::move(row));
    }
    table.rows.resize(transfers ? table.rows.size() : 0);
    return table;
}

Table spreadTable(const Runs& runs)
{
    Table table{.title = tr("Spread over seeds"),
                .header = {{}, {tr("Interquartile mean")}, {tr("Worst score")}, {tr("Its seed")}}};
    for (const RunPtr& run : runs) {
        const SeedResult worst = std::ranges::min(run->results.seeds, {}, &SeedResult::score);
        table.rows.push_back({agentCell(*run),
                              {scoreText(interquartileMean(run->results.scores()))},
                              {scoreText(worst.score)},
                              {std::to_string(worst.seed)}});
    }
    return table;
}

} // namespace

Note verdictNote(const Standings& standings)
{
    const auto ranking = standings.ranking();
    const auto rival = std::find_if(ranking.begin() + 1, ranking.end(), [&](std::size_t other) {
        return !standings.commonGames(ranking[0], other).empty();
    });
    if (rival == ranking.end()) {
        return {tr("These runs have no task in common, so none can be called better"),
                {tr("Scores can be compared only on the same version of the same task.")}};
    }
    std::size_t first = ranking[0];
    std::size_t second = *rival;
    Difference difference = standings.difference(first, second).value_or(Difference());
    if (difference.estimate.mean < 0) {
        std::swap(first, second);
        difference = standings.difference(first, second).value_or(Difference());
    }

    const auto games = standings.commonGames(first, second);
    const std::string where = games.size() == 1 ? standings.gameTitles()[games[0]] : tr("{} tasks", games.size());
    const std::string& leader = standings.entrants()[first].title;
    const std::string& follower = standings.entrants()[second].title;
    if (!difference.estimate.interval) {
        return {tr("One seed cannot tell {} from {} on {}", leader, follower, where),
                {tr("They differ by {}. Run more seeds to learn whether that is luck.",
                    scoreText(difference.estimate.mean))}};
    }
    return {difference.isClear()
                ? tr("{} beats {} on {} by {}", leader, follower, where, scoreText(difference.estimate.mean))
                : tr("Cannot tell {} from {} on {}", leader, follower, where),
            {evidenceText(difference)}};
}

Section comparisonSection(const Runs& runs)
{
    Runs played = runs;
    std::erase_if(played, [](const RunPtr& run) { return !run->hasGrade(); });
    Section section{tr("Comparison")};
    if (played.size() < 2) {
        return section;
    }
    const Standings standings(played);
    const bool rivals = standings.entrants().size() > 1;
    const bool severalGames = standings.gameTitles().size() > 1;
    auto& blocks = section.blocks;
    if (rivals) {
        Note verdict = verdictNote(standings);
        for (const RunPtr& run : played) {
            if (run->fallbackShare() > 0) {
                verdict.badge = {tr("△ Includes fallbacks"), Tone::Caution};
                verdict.lines.push_back(degradedText(*run));
            }
        }
        blocks.emplace_back(verdict);
    }
    if (severalGames) {
        blocks.emplace_back(worstCaseTable(played));
        blocks.emplace_back(matrixTable(standings));
    }
    blocks.emplace_back(transferTable(standings));
    for (std::size_t game = 0; game < standings.gameTitles().size(); ++game) {
        const Runs field = standings.runsOf(game);
        if (severalGames) {
            blocks.emplace_back(Note{standings.gameTitles()[game]});
        }
        blocks.insert(blocks.end(), {scoreChart(field), rewardChart(field),
                                     breakdownTable(field, tr("By scenario"), &Situation::scenario),
                                     breakdownTable(field, tr("By attack phase"), &Situation::stage),
                                     spreadTable(field), costTable(field)});
    }
    if (rivals) {
        blocks.emplace_back(gapsTable(standings));
    }
    blocks.emplace_back(summaryTable(runs));
    blocks.emplace_back(differencesTable(played));
    dropEmptyTables(section);
    return section;
}

} // namespace netdojo
