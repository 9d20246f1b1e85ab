// SPDX-License-Identifier: MIT
#include "core/firewall/statistics.h"

#include "core/sim/rates.h"

namespace netdojo::firewall {
namespace {

constexpr std::uint8_t kFirstLatePhase = 2;

double oneIf(bool condition)
{
    return condition ? 1 : 0;
}

} // namespace

void Statistics::addAttack(const Session& session, Action played, double stoppedShare)
{
    malicious += 1;
    stopped += stoppedShare;
    contained += oneIf(treatsAsAttack(played));
    earliness += oneIf(treatsAsAttack(played)) * kEarliness[session.phase];
    lateMisses += oneIf(session.phase >= kFirstLatePhase) * (1 - stoppedShare);
    stealthSeen += oneIf(session.stealth);
    stealthStopped += oneIf(session.stealth) * stoppedShare;
    expiredMalicious += oneIf(played == kWait);
}

void Statistics::addBenign(const Session& session, Action played, double sessionHarm, int cutOff)
{
    benign += 1 + cutOff;
    harm += sessionHarm + cutOff;
    falsePositives += oneIf(treatsAsAttack(played));
    cutOffBenign += cutOff;
    correctAllows += oneIf(played == Allow);
    falseFlagsSeen += oneIf(session.falseFlag);
    falseFlagsAllowed += oneIf(session.falseFlag) * oneIf(played == Allow);
    expiredBenign += oneIf(played == kWait);
}

void Statistics::weigh(std::span<double> weights) const
{
    weights[DetectionRate] = weights[CascadePrevention] = malicious;
    weights[FalsePositiveRate] = benign - cutOffBenign;
    weights[Availability] = benign;
    weights[EarlyDetectionBonus] = contained;
    weights[BreachRate] = attackers;
    weights[F1] = stopped + falsePositives + malicious;
}

void Statistics::report(std::span<double> metrics) const
{
    // Where there was nothing to catch, nothing was missed.
    metrics[DetectionRate] = shareOr(stopped, malicious, 1);
    metrics[FalsePositiveRate] = shareOr(falsePositives, benign - cutOffBenign, 0);
    metrics[Availability] = 1 - shareOr(harm, benign, 0);
    metrics[EarlyDetectionBonus] = shareOr(earliness, contained, oneIf(malicious == 0));
    metrics[CascadePrevention] = 1 - shareOr(lateMisses, malicious, 0);
    metrics[BreachRate] = shareOr(breaches, attackers, 0);
    metrics[F1] = f1Score(stopped, falsePositives, malicious);
    metrics[FalseFlagAccuracy] = shareOr(falseFlagsAllowed, falseFlagsSeen, 1);
    metrics[StealthDetectionRate] = shareOr(stealthStopped, stealthSeen, 1);
    metrics[TotalMalicious] = malicious;
    metrics[TotalBenign] = benign;
    metrics[Attackers] = attackers;
    metrics[AttackersStopped] = attackersStopped;
    metrics[Breaches] = breaches;
    metrics[CorrectAllows] = correctAllows;
    metrics[Inspections] = inspections;
    metrics[ExpiredMalicious] = expiredMalicious;
    metrics[ExpiredBenign] = expiredBenign;
    metrics[CutOffBenign] = cutOffBenign;
    metrics[BurstTicks] = burstTicks;
    metrics[FalseFlagsSeen] = falseFlagsSeen;
    metrics[StealthAttacksSeen] = stealthSeen;
}

} // namespace netdojo::firewall
