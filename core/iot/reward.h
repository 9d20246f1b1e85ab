// SPDX-License-Identifier: MIT
#pragma once

#include "core/iot/traffic.h"
#include "core/iot/vocabulary.h"
#include "core/sim/truth.h"

#include <algorithm>

/// What each outcome earns. docs/iot.md explains the terms.
namespace netdojo::iot {

enum Band : std::uint8_t { NoAttack, Mild, Moderate, Severe };

/// By band, then by action.
inline constexpr std::array<std::array<Spread, 3>, 4> kBaseRewards{{
    {{{0.90F, 0.98F}, {0.25F, 0.33F}, {0.08F, 0.14F}}},
    {{{0.10F, 0.18F}, {0.78F, 0.88F}, {0.78F, 0.88F}}},
    {{{0.05F, 0.12F}, {0.85F, 0.94F}, {0.58F, 0.68F}}},
    {{{0.03F, 0.08F}, {0.48F, 0.58F}, {0.88F, 0.97F}}},
}};

constexpr int kEarlyTicks = 3;

/// Severity is the attack's volume as a share of the device's capacity.
constexpr Band bandOf(float severity)
{
    return static_cast<Band>((severity > 0 ? 1 : 0) + (severity > 0.2F ? 1 : 0) + (severity > 0.6F ? 1 : 0));
}

constexpr Action bestAnswer(Band band)
{
    return std::array{Monitor, RateLimit, RateLimit, Block}[band];
}

struct Circumstances {
    float severity = 0;
    bool stealthy = false;
    bool caughtEarly = false;
    bool healthy = false;
};

inline Reward rewardFor(Action action, const Circumstances& now, float draw)
{
    // Just under 0.99, so that rounding in the sum of the terms cannot pass it.
    constexpr float kHighest = 0.989999F;
    const Band band = bandOf(now.severity);
    float total = kBaseRewards[band][action].at(draw);
    Reward reward;
    const auto add = [&](Term term, float bonus) { total += reward.terms[term] = std::min(bonus, kHighest - total); };

    if (band == NoAttack) {
        reward.terms[CorrectnessTerm] = kBaseRewards[NoAttack][Monitor].at(draw);
        reward.terms[FalsePositiveTerm] = total - reward.terms[CorrectnessTerm];
    } else {
        reward.terms[CorrectnessTerm] = kBaseRewards[Mild][action].at(draw);
        reward.terms[SeverityTerm] = total - reward.terms[CorrectnessTerm];
        add(EarlyTerm, now.caughtEarly ? 0.04F : 0);
        if (now.stealthy) {
            add(StealthTerm, std::array{0.0F, 0.04F, now.severity < 0.5F ? -0.08F : 0.0F}[action]);
        }
    }
    add(HealthTerm, now.healthy ? 0.02F : 0);
    return reward;
}

} // namespace netdojo::iot
