// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/session.h"
#include "core/firewall/vocabulary.h"

#include <span>

namespace netdojo::firewall {

/// Running totals of an episode. A session enters them when it is settled, never while it waits.
struct Statistics {
    double malicious = 0;
    double stopped = 0;
    double contained = 0;
    double earliness = 0;
    double lateMisses = 0;
    double stealthSeen = 0;
    double stealthStopped = 0;
    double expiredMalicious = 0;

    double benign = 0;
    double harm = 0;
    double falsePositives = 0;
    double correctAllows = 0;
    double falseFlagsSeen = 0;
    double falseFlagsAllowed = 0;
    double expiredBenign = 0;
    double cutOffBenign = 0;

    double attackers = 0;
    double attackersStopped = 0;
    double breaches = 0;
    double inspections = 0;
    double burstTicks = 0;

    void addAttack(const Session& session, Action played, double stoppedShare);
    void addBenign(const Session& session, Action played, double sessionHarm, int cutOff);

    /// Writes every Metric that does not concern the budget or the reward.
    void report(std::span<double> metrics) const;
    void weigh(std::span<double> weights) const;
};

constexpr bool treatsAsAttack(Action played)
{
    return played == Block || played == Sandbox || played == Quarantine;
}

} // namespace netdojo::firewall
