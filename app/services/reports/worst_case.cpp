// SPDX-License-Identifier: MIT
#include "app/services/reports/worst_case.h"

#include "app/services/reports/wording.h"

#include <set>

namespace netdojo {
namespace {

Runs gradedOnWeakSpots(Runs runs, const Task& task)
{
    std::erase_if(runs, [&](const RunPtr& run) { return !run->hasGrade() || run->task->weakSpotOf() != task.hash; });
    return runs;
}

} // namespace

RunPtr lowestOnWeakSpots(const Runs& runs, const Task& task)
{
    const Runs graded = gradedOnWeakSpots(runs, task);
    return graded.empty() ? nullptr
                          : std::ranges::min(graded, {}, [](const RunPtr& run) { return run->results.score().mean; });
}

std::vector<WorstCase> worstCases(const Runs& runs)
{
    std::vector<WorstCase> cases;
    for (const RunPtr& usual : runs) {
        Runs own = gradedOnWeakSpots(runs, *usual->task);
        std::erase_if(own, [&](const RunPtr& run) {
            return run->agent.id != usual->agent.id || run->agent.definition != usual->agent.definition ||
                   run->simulatorVersion != usual->simulatorVersion;
        });
        std::set<std::string> spots;
        std::ranges::for_each(own, [&](const RunPtr& run) { spots.insert(run->task->hash); });
        if (usual->hasGrade() && !own.empty()) {
            cases.push_back({usual, lowestOnWeakSpots(own, *usual->task), spots.size()});
        }
    }
    return cases;
}

Table worstCaseTable(const Runs& runs)
{
    Table table{.title = tr("Usual and worst case"),
                .note = tr("the lowest score over the weak spots that each agent played"),
                .header = {{},
                           {tr("Task")},
                           {tr("Worst on")},
                           {tr("Usual")},
                           {tr("Worst case")},
                           {tr("Loss")},
                           {tr("Weak spots")},
                           {}},
                .textColumns = 3,
                .wide = true};
    for (const WorstCase& found : worstCases(runs)) {
        const RunPtr& usual = found.usual;
        const RunPtr& worst = found.worst();
        const double score = usual->results.score().mean;
        const double lowest = worst->results.score().mean;
        table.rows.push_back({agentCell(*usual),
                              {taskTitle(*usual)},
                              {taskTitle(*worst)},
                              {.text = scoreText(score), .heat = score},
                              {.text = scoreText(lowest), .heat = lowest, .strong = true},
                              {scoreText(score - lowest)},
                              {countText(found.spots)},
                              resultBadge(*worst)});
    }
    return table;
}

} // namespace netdojo
