// SPDX-License-Identifier: MIT
#include "app/services/reports/worst_case.h"

#include "app/services/reports/wording.h"

#include <set>

namespace netdojo {

std::vector<WorstCase> worstCases(const Runs& runs)
{
    std::vector<WorstCase> cases;
    for (const RunPtr& usual : runs) {
        WorstCase found{usual};
        std::set<std::string> spots;
        for (const RunPtr& run : runs) {
            if (run->task->weakSpotOf() == usual->task->hash && run->hasGrade() && usual->hasGrade() &&
                run->agent.id == usual->agent.id && run->agent.definition == usual->agent.definition &&
                run->simulatorVersion == usual->simulatorVersion) {
                spots.insert(run->task->hash);
                if (!found.worstSpot || run->results.score().mean < found.worstSpot->results.score().mean) {
                    found.worstSpot = run;
                }
            }
        }
        found.spots = spots.size();
        if (found.spots > 0) {
            cases.push_back(found);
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
