// SPDX-License-Identifier: MIT
#pragma once

#include "core/iot/traffic.h"
#include "core/iot/vocabulary.h"

#include <algorithm>

namespace netdojo::iot {

/// The share of all packets that an action lets through.
inline float passedShare(Action action, float draw)
{
    constexpr std::array<Spread, 3> kShares{{{1, 1}, {0.35F, 0.43F}, {0.05F, 0.08F}}};
    return kShares[action].at(draw);
}

/// The gateway itself: how traffic that gets through loads it and wears it down.
struct Device {
    /// It copes with this share of its capacity for as long as it must.
    static constexpr float kSustainableLoad = 0.2F;

    float idleCpu = 0;
    float idleMemory = 0;
    float cpu = 0;
    float memory = 0;
    float health = 100;

    static Device fresh(Dice dice)
    {
        const float idleCpu = dice.between(0, 6, 14);
        const float idleMemory = dice.between(1, 22, 33);
        return {idleCpu, idleMemory, idleCpu, idleMemory};
    }

    /// CPU follows the work per packet and saturates. Now and then the device is busy with chores of its own.
    void runCpu(float work, Dice dice, float noise)
    {
        const float chores = dice[1] < 0.08F ? 25 : 0;
        const float target = (idleCpu + chores + (88 * work / (work + 1))) * dice.factor(0, noise);
        cpu = smoothed(cpu, std::min(100.0F, target));
    }

    /// Memory follows open connections, slowly.
    void holdConnections(float connections, float draw)
    {
        const float target = idleMemory + (75 * connections / (connections + 3000));
        memory = std::clamp(memory + (0.3F * (target - memory)) + (4 * (draw - 0.5F)), 20.0F, 95.0F);
    }

    /// `load` is the traffic let through, as a share of the capacity. Returns the health lost.
    float wear(float load, float draw, float pace)
    {
        const float overload = load - kSustainableLoad;
        const float change = overload > 0 ? -overload * Spread{14, 22}.at(draw) : Spread{0.3F, 1}.at(draw);
        const float before = health;
        health = std::clamp(health + (pace * change), 0.0F, 100.0F);
        return std::max(0.0F, before - health);
    }

    bool isDown() const { return health == 0; }
};

} // namespace netdojo::iot
