// SPDX-License-Identifier: MIT
#include "app/services/reports/audit_section.h"

#include "app/services/reports/wording.h"
#include "core/base/json.h"

#include <algorithm>

namespace netdojo {

Section auditSection(const Audit& audit)
{
    Note findings{.headline = tr("Audit of {}", translated(audit.task->name)),
                  .badge = audit.passed() ? Cell{tr("✓ Fair"), Tone::Good} : Cell{tr("✕ Not fair"), Tone::Bad}};
    for (const Audit::Finding& finding : audit.findings) {
        findings.lines.push_back(std::array{"✓ ", "• ", "✕ "}[static_cast<std::size_t>(finding.level)] +
                                 translated(finding.text));
    }

    Table policies{tr("Policies"), seedCountText(audit.seedCount), {{}, {tr("Score")}, {tr("Passes")}, {tr("Reward")}}};
    auto ranked = audit.policies;
    std::ranges::stable_sort(ranked, std::greater(), &Audit::Policy::score);
    for (const Audit::Policy& policy : ranked) {
        policies.rows.push_back({{.text = translated(policy.name), .strong = !policy.blind},
                                 {.text = scoreText(policy.score), .heat = policy.score},
                                 {percentText(policy.passRate)},
                                 {localised("{:.1f}", policy.reward)}});
    }

    Table features{tr("Each feature alone"), tr("0.5 is chance"), {{}, {tr("AUC")}}};
    auto sorted = audit.features;
    std::ranges::stable_sort(sorted, std::greater(), &Audit::Feature::auc);
    for (const Audit::Feature& feature : sorted) {
        if (feature.auc) {
            features.rows.push_back({{audit.task->description->columns[feature.column].name},
                                     {.text = scoreText(*feature.auc), .heat = (2 * *feature.auc) - 1}});
        }
    }
    Section section{tr("Audit"), {findings, policies, features}};
    dropEmptyTables(section);
    return section;
}

Json auditJson(const Audit& audit)
{
    Json json{{"task", audit.task->id},
              {"task_hash", audit.task->hash},
              {"passed", audit.passed()},
              {"seeds", audit.seedCount},
              {"headroom",
               {{"over_blind", audit.oracle().score - audit.bestBlind().score},
                {"over_heuristic", audit.oracle().score - audit.heuristic().score}}},
              {"rank_correlation", audit.rankCorrelation}};
    for (const Audit::Finding& finding : audit.findings) {
        json["findings"].push_back(
            {{"check", finding.check},
             {"result", std::array{"passed", "noted", "failed"}[static_cast<std::size_t>(finding.level)]},
             {"text", finding.text}});
    }
    for (const Audit::Policy& policy : audit.policies) {
        json["policies"].push_back({{"agent", policy.id},
                                    {"blind", policy.blind},
                                    {"score", policy.score},
                                    {"pass_rate", policy.passRate},
                                    {"total_reward", policy.reward}});
    }
    for (const Audit::Feature& feature : audit.features) {
        json["features"].push_back({{"name", audit.task->description->columns[feature.column].name},
                                    {"auc", feature.auc ? Json(*feature.auc) : Json()},
                                    {"varies", feature.varies}});
    }
    return json;
}

} // namespace netdojo
