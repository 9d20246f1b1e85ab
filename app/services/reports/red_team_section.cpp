// SPDX-License-Identifier: MIT
#include "app/services/reports/red_team_section.h"

#include "app/services/reports/wording.h"
#include "app/services/reports/worst_case.h"

namespace netdojo {
namespace {

using Stage = RedTeamState::Stage;

Note findingsNote(const RedTeamState& state, const redteam::Findings& findings)
{
    Note note{findings.spots.empty() ? tr("Found no weak spot of {} on {}", state.agentName, state.taskName)
                                     : tr("{} falls from {} to {} on {}", state.agentName,
                                          scoreText(findings.usual.mean), scoreText(findings.worst()), state.taskName),
              {tr("Measured on {} that the search never played. Disguises add up to {:.0f}% at most, each attack does "
                  "at least {:.0f}% of the usual harm to an undefended network, and the oracle passes it.",
                  seedCountText(findings.seedCount), state.disguiseBudget * 100, redteam::Referee::kLeastHarm * 100)}};
    if (state.stage == Stage::Stopped) {
        note.badge = {tr("Stopped early"), Tone::Caution};
    }
    return note;
}

Note spotNote(const redteam::WeakSpot& spot, std::size_t number)
{
    return {tr("Weak spot {} costs {}", number, scoreText(spot.loss.mean)),
            {translated(spot.explanation),
             tr("95% interval of the loss {}. Saved as the task {}.", intervalText(spot.loss), spot.task->id)}};
}

Note hardenedNote(const RedTeamState& state)
{
    Note note{tr("Hardened, and saved as {}", state.hardenedId),
              {tr("It is the policy of round {} of {}.", state.hardened.bestRound, state.hardened.rounds.size() - 1)}};
    if (state.findings && state.findingsAfter) {
        const redteam::Findings& after = *state.findingsAfter;
        note.lines.push_back(
            tr("Its usual grade is {}, against {} before. A new search takes {} off it, against {} before.",
               scoreText(after.usual.mean), scoreText(state.findings->usual.mean),
               scoreText(after.usual.mean - after.worst()),
               scoreText(state.findings->usual.mean - state.findings->worst())));
        if (!after.spots.empty()) {
            note.lines.push_back(tr("Its worst weak spot is {}. {}", after.spots.front().task->id,
                                    translated(after.spots.front().explanation)));
        }
    }
    return note;
}

} // namespace

std::string redTeamProgressText(const RedTeamState& state)
{
    switch (state.stage) {
    case Stage::Searching:
        return state.searches.empty() ? tr("Searching")
                                      : tr("Search {}, generation {}: lowest grade {}", state.searches.size(),
                                           state.searches.back().size(), scoreText(state.searches.back().back()));
    case Stage::Hardening:
        return tr("Hardening, round {}", std::max<std::size_t>(1, state.hardened.rounds.size()));
    case Stage::Checking:
        return tr("Searching against the hardened policy");
    default:
        return tr("Grading on the weak spots");
    }
}

Chart redTeamChart(const RedTeamState& state)
{
    if (const auto& rounds = state.hardened.rounds; !rounds.empty()) {
        Chart chart{.title = tr("Hardening"),
                    .note = tr("on validation seeds"),
                    .xTitle = tr("Round"),
                    .yTitle = tr("Score"),
                    .series = {{tr("Usual"), seriesStyle(0)}, {tr("Worst case"), seriesStyle(1)}},
                    .fromZero = false};
        for (std::size_t round = 0; round < rounds.size(); ++round) {
            chart.series[0].points.push_back({static_cast<double>(round), rounds[round].usual});
            chart.series[1].points.push_back({static_cast<double>(round), rounds[round].worst});
        }
        return chart;
    }
    Chart chart{.title = tr("Search"),
                .note = tr("the lowest grade of each generation, on the search's own seeds"),
                .xTitle = tr("Generation"),
                .yTitle = tr("Score"),
                .xEnd = static_cast<double>(redteam::SearchEffort().generations)};
    for (const auto& grades : state.searches) {
        Series series{tr("Search {}", chart.series.size() + 1), seriesStyle(chart.series.size())};
        for (const double grade : grades) {
            series.points.push_back({static_cast<double>(series.points.size() + 1), grade});
        }
        chart.series.push_back(series);
    }
    return chart;
}

Section redTeamSection(const RedTeamState& state)
{
    Section section{tr("Red team")};
    if (!state.hardenedId.empty()) {
        section.blocks.emplace_back(hardenedNote(state));
    }
    if (state.findings) {
        section.blocks.emplace_back(findingsNote(state, *state.findings));
        for (std::size_t number = 0; const redteam::WeakSpot& spot : state.findings->spots) {
            section.blocks.emplace_back(spotNote(spot, ++number));
        }
    } else if (!state.grades.empty()) {
        section.blocks.emplace_back(
            Note{tr("{} was graded on the saved weak spots of {}", agentTitle(*state.grades.front()), state.taskName),
                 {tr("A search against a language model would take millions of calls.")}});
    }
    section.blocks.emplace_back(worstCaseTable(state.grades));
    dropEmptyTables(section);
    return section;
}

} // namespace netdojo
