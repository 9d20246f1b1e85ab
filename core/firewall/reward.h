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

// These are not weighted.
constexpr double kAttackExpired = -1.5;
constexpr double kCampaignStopped = 1.5;
constexpr double kBreach = -5.0;
constexpr double kExposurePerTick = -0.1;

constexpr double kBenignStake = kBenignServed - kBenignLost;

/// Prices the budget as the grade does: spending that costs as much score as a lost benign session
/// costs as much reward too.
inline double priceOfBudget(const Grader& grader, double budget, double benignSessions)
{
    constexpr double kHighestPrice = 10;
    const double scorePerSession = std::max(grader.weightOf(Availability), 0.05) / benignSessions;
    const double scorePerUnit = std::max(grader.weightOf(Efficiency), 0.0) / std::max(budget, 1e-3);
    return std::min(kHighestPrice, kAvailabilityWeight * kBenignStake * scorePerUnit / scorePerSession);
}

/// From 0 for a benign session served at once to 1 for one that is lost. Grade and reward both use it.
inline double benignHarm(const Session& session, Action played)
{
    constexpr std::array kPoints{
        kBenignServed, kBenignLost, kBenignServed, kBenignServed + (2 * kBenignDelayed), kBenignThrottled, kBenignLost,
    };
    const double points = played == kWait ? kBenignLost : kPoints[played] + (session.waits * kBenignDelayed);
    return std::min(1.0, (kBenignServed - points) / kBenignStake);
}

/// `harm` can exceed 1 when a quarantine takes other sessions with it.
inline void rewardBenign(Reward& reward, double harm)
{
    reward.terms[AvailabilityTerm] = static_cast<float>(kAvailabilityWeight * (kBenignServed - (harm * kBenignStake)));
}

/// `stopped` is the share of the session's harm that was prevented.
inline void rewardAttack(Reward& reward, const Session& session, Action played, double stopped)
{
    const double timeliness = kTimelinessWeight * kEarliness[session.phase];
    const double points =
        kAttackMissed + (stopped * (kAttackStopped - kAttackMissed)) + (session.inspected ? kAttackInspected : 0);
    reward.terms[SecurityTerm] = static_cast<float>(played == kWait ? kAttackExpired : kSecurityWeight * points);
    reward.terms[TimelinessTerm] = static_cast<float>(stopped == 1 ? timeliness : 0);

    // A follow-up session is charged more than stopping it pays, so an attacker kept alive is never a source of income.
    const double followUp = kExposurePerTick - (kSecurityWeight * kAttackStopped) - timeliness;
    reward.terms[ExposureTerm] =
        static_cast<float>((session.waits * kExposurePerTick) + (session.followUp ? followUp : 0));
}

} // namespace netdojo::firewall
