// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/session.h"
#include "core/firewall/vocabulary.h"
#include "core/sim/grader.h"
#include "core/sim/truth.h"

#include <algorithm>

/// What each outcome earns. docs/firewall.md explains the terms.
namespace netdojo::firewall {

constexpr double kSecurityWeight = 0.35;
constexpr double kAvailabilityWeight = 0.30;
constexpr double kTimelinessWeight = 0.15;

constexpr double kAttackStopped = 1.0;
constexpr double kAttackMissed = -2.0;
constexpr double kAttackInspected = 0.15;
constexpr double kBenignServed = 0.25;
constexpr double kBenignLost = -1.2;
constexpr double kBenignThrottled = -0.4;
constexpr double kBenignDelayed = -0.15;

// These are not weighted. The last three are multiplied by Prices::attacker.
constexpr double kAttackExpired = -1.5;
constexpr double kCampaignStopped = 1.5;
constexpr double kBreach = -7.5;
constexpr double kExposurePerTick = -0.1;

constexpr double kBenignStake = kBenignServed - kBenignLost;

/// The grade is made of rates, so what a unit of budget or one attacker is worth beside a benign session
/// depends on the task. The reward takes the same exchange rates.
struct Prices {
    /// The reward that a unit of budget is worth.
    double budget = 0;

    /// 1 where attackers are as common as on firewall-medium, and more where they are rarer.
    double attacker = 1;
    /// Scales what one malicious session is worth. Only a recording, whose class mix is fixed, sets it.
    double attack = 1;

    static Prices of(const Grader& grader, double budget, double benignSessions, double attackers)
    {
        const double rewardPerScore =
            kAvailabilityWeight * kBenignStake * benignSessions / std::max(grader.weightOf(Availability), 0.05);
        return {std::min(10.0, rewardPerScore * std::max(grader.weightOf(Efficiency), 0.0) / std::max(budget, 1e-3)),
                std::clamp(rewardPerScore / std::max(attackers, 1e-3) / 30, 1.0, 20.0)};
    }
};

/// From 0 for a benign session served at once to 1 for one that is lost. Grade and reward both use it.
inline double benignHarm(const Session& session, Action played)
{
    constexpr std::array kPoints{
        kBenignServed, kBenignLost, kBenignServed, kBenignServed + (2 * kBenignDelayed), kBenignThrottled, kBenignLost,
    };
    const double points = played == kWait ? kBenignLost : kPoints[played] + (session.waits * kBenignDelayed);
    return std::min(1.0, (kBenignServed - points) / kBenignStake);
}

/// `cutOff` counts the coming sessions that a quarantine takes with it.
inline void rewardBenign(Reward& reward, double harm, int cutOff)
{
    reward.terms[AvailabilityTerm] =
        static_cast<float>(kAvailabilityWeight * (kBenignServed - (harm * kBenignStake) + (cutOff * kBenignLost)));
}

/// `stopped` is the share of the session's harm that was prevented.
inline void rewardAttack(Reward& reward, const Session& session, Action played, double stopped, const Prices& prices)
{
    const double timeliness = prices.attack * kTimelinessWeight * kEarliness[session.phase];
    const double points =
        kAttackMissed + (stopped * (kAttackStopped - kAttackMissed)) + (session.inspected ? kAttackInspected : 0);
    reward.terms[SecurityTerm] =
        static_cast<float>(prices.attack * (played == kWait ? kAttackExpired : kSecurityWeight * points));
    reward.terms[TimelinessTerm] = static_cast<float>(stopped == 1 ? timeliness : 0);

    // A follow-up session is charged more than stopping it pays, so an attacker kept alive is never a source of income.
    const double perTick = kExposurePerTick * prices.attacker;
    const double followUp = perTick - (kSecurityWeight * kAttackStopped) - timeliness;
    reward.terms[ExposureTerm] = static_cast<float>((session.waits * perTick) + (session.followUp ? followUp : 0));
}

} // namespace netdojo::firewall
