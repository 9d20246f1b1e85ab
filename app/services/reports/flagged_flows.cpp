// SPDX-License-Identifier: MIT
#include "app/services/reports/flagged_flows.h"

#include "app/services/reports/wording.h"
#include "app/services/runs/replay.h"

namespace netdojo {

std::uint64_t flaggedCount(const Run& run)
{
    std::uint64_t count = 0;
    for (std::size_t situation = 0; situation < run.task->situations.size(); ++situation) {
        count += run.results.tally.settled(situation) -
                 run.results.tally.played(situation, run.task->description->passAction);
    }
    return count;
}

Table flaggedTable(const Run& run, std::size_t most)
{
    const std::uint64_t count = flaggedCount(run);
    Run playable = run;
    playable.task = run.playableTask();
    const Task& task = *playable.task;

    Table table{.title = tr("Flagged"),
                .note = count > most ? tr("the first {} of {}; a CSV report has them all", most, countText(count)) : "",
                .wide = true};
    std::ranges::for_each(task.simulator->identify(0),
                          [&](const auto& entry) { table.header.push_back({entry.first}); });
    table.header.insert(table.header.end(), {{"action"}, {"reason"}});
    table.textColumns = table.header.size();
    for (auto seed = run.results.seeds.begin();
         seed != run.results.seeds.end() && table.rows.size() < std::min<std::uint64_t>(most, count); ++seed) {
        const EpisodeLogPtr log = episodeLog(playable, seed->seed, {});
        for (const Decision& decision : log->decisions) {
            if (decision.outcome.played != task.description->passAction && table.rows.size() < most) {
                Row& row = table.rows.emplace_back();
                std::ranges::for_each(task.simulator->identify(decision.truth.key),
                                      [&](const auto& entry) { row.push_back({entry.second}); });
                row.resize(table.header.size() - 2);
                row.insert(row.end(), {{task.description->actionName(decision.outcome.played)},
                                       {translated(run.agent.reasons[decision.answer.reason].text)}});
            }
        }
    }
    return table;
}

} // namespace netdojo
