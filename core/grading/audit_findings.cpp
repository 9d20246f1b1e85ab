// SPDX-License-Identifier: MIT
#include "core/grading/audit.h"

#include <algorithm>

namespace netdojo {
namespace {

using Finding = Audit::Finding;
using Level = Finding::Level;

constexpr double kMostBlindPasses = 0.01;
constexpr double kFewestOraclePasses = 0.99;
constexpr double kLeastHeadroom = 0.10;
constexpr double kLeastRankCorrelation = 0.9;
constexpr double kGiveawayAuc = 0.999;
constexpr double kNotableAuc = 0.9;

Level passedIf(bool condition)
{
    return condition ? Level::Passed : Level::Failed;
}

Finding blindFinding(const Audit& audit)
{
    if (!audit.hasAttacks) {
        const std::string blocking =
            "always:" + audit.task->description->actionName(audit.task->description->blockAction);
        const double passRate = std::ranges::find(audit.policies, blocking, &Audit::Policy::id)->passRate;
        return {"blind_policies", passRate <= kMostBlindPasses ? Level::Noted : Level::Failed,
                trLater("The task has no attack, so it only tests for false alarms and doing nothing passes. Blocking "
                        "everything passes on {:.1f}% of the seeds.",
                        100 * passRate)};
    }
    const auto& luckiest = *std::ranges::max_element(
        audit.policies, {}, [](const auto& policy) { return std::pair(policy.blind, policy.passRate); });
    if (luckiest.passRate > kMostBlindPasses) {
        return {
            "blind_policies", Level::Failed,
            trLater(
                "\"{}\" reads no feature, yet passes on {:.1f}% of the seeds. Raise the pass mark or the limits, or "
                "make attacks harder to foresee.",
                luckiest.name, 100 * luckiest.passRate)};
    }
    return {"blind_policies", Level::Passed,
            trLater("No blind policy passes on more than {:.0f}% of the seeds.", 100 * kMostBlindPasses)};
}

Finding oracleFinding(const Audit& audit)
{
    const double passRate = audit.oracle().passRate;
    const bool fair = passRate >= kFewestOraclePasses;
    return {"oracle", passedIf(fair),
            fair ? trLater("The oracle passes on {:.1f}% of the seeds, so the task can be passed.", 100 * passRate)
                 : trLater("Even the oracle passes on only {:.1f}% of the seeds. Lower the pass mark or the limits.",
                           100 * passRate)};
}

Finding headroomFinding(const Audit& audit)
{
    const double overBlind = audit.oracle().score - audit.bestBlind().score;
    const std::string text =
        trLater("The oracle leads the best blind policy ({}) by {:.3f}, and the heuristic by {:.3f}.",
                audit.bestBlind().name, overBlind, audit.oracle().score - audit.heuristic().score);
    if (!audit.hasAttacks) {
        return {"headroom", Level::Noted, text};
    }
    return overBlind >= kLeastHeadroom
               ? Finding{"headroom", Level::Passed, text}
               : Finding{"headroom", Level::Failed,
                         trLater("{} Reading the traffic should be worth at least {:.2f}.", text, kLeastHeadroom)};
}

Finding featureFinding(const Audit& audit)
{
    const auto& best = *std::ranges::max_element(
        audit.features, {}, [](const auto& feature) { return std::pair(feature.equalsLabel, feature.auc); });
    const std::string& name = audit.task->description->columns[best.column].name;
    if (!best.auc) {
        return {"single_features", Level::Noted, trLater("With only one class of traffic, no feature has an AUC.")};
    }
    if (best.equalsLabel) {
        return {"single_features", Level::Failed,
                trLater("{} equals the label: it has one value for attacks and another for benign traffic.", name)};
    }
    if (*best.auc >= kGiveawayAuc && !audit.task->separableByDesign) {
        return {"single_features", Level::Failed,
                trLater("{} alone gives the label away, with an AUC of {:.3f}. Make the classes overlap, or set "
                        "\"separable_by_design\" if this is meant.",
                        name, *best.auc)};
    }
    return *best.auc >= kNotableAuc
               ? Finding{"single_features", Level::Noted,
                         trLater("{} alone goes far, with an AUC of {:.3f}: one threshold catches most attacks.", name,
                                 *best.auc)}
               : Finding{"single_features", Level::Passed,
                         trLater("No feature is enough alone. The best, {}, has an AUC of {:.3f}.", name, *best.auc)};
}

Finding constantFinding(const Audit& audit)
{
    Strings names;
    for (const auto& feature : audit.features) {
        if (!feature.varies && audit.task->description->columns[feature.column].available) {
            names.push_back(audit.task->description->columns[feature.column].name);
        }
    }
    return names.empty()
               ? Finding{"constant_features", Level::Passed, trLater("Every feature varies.")}
               : Finding{"constant_features", Level::Noted, trLater("These features never vary: {}.", join(names))};
}

Finding rewardFinding(const Audit& audit)
{
    const bool agrees = audit.rankCorrelation >= kLeastRankCorrelation;
    return {"reward_and_grade", passedIf(agrees),
            agrees
                ? trLater("Reward ranks the policies as the grade does, with a rank correlation of {:.2f}.",
                          audit.rankCorrelation)
                : trLater("Reward and grade rank the policies differently: their rank correlation is {:.2f}, below {}. "
                          "Training on this reward may not raise the grade.",
                          audit.rankCorrelation, kLeastRankCorrelation)};
}

} // namespace

std::vector<Finding> judgeAudit(const Audit& audit)
{
    return {blindFinding(audit),   oracleFinding(audit),   headroomFinding(audit),
            featureFinding(audit), constantFinding(audit), rewardFinding(audit)};
}

} // namespace netdojo
