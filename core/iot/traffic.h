// SPDX-License-Identifier: MIT
#pragma once

#include "core/iot/dice.h"
#include "core/iot/settings.h"

namespace netdojo::iot {

/// The traffic that is offered to the gateway in one tick.
struct Load {
    float benignRate = 0;
    float attackRate = 0;

    /// Of all the traffic together, not per thousand packets.
    Footprint footprint;
    std::uint16_t situation = Steady;
    bool stealthy = false;

    float rate() const { return benignRate + attackRate; }
    bool isAttack() const { return attackRate > 0; }
};

/// An episode's traffic, which depends on the seed alone: attackers here do not react.
/// Smoothing is part of the traffic, not of the sensors, so what is judged is what can be seen.
class Traffic
{
public:
    explicit Traffic(const Settings& settings) : m_settings(settings) {}

    void reset(Random random);

    /// Moves on by one tick.
    const Load& next();

private:
    struct Phase {
        const PhasePlan* plan = nullptr;
        int first = 0;
        int end = 0;
        float startRate = 0;
        float endRate = 0;
        Footprint footprint;
    };

    void drawTimetable(Random random);
    void advanceBenign();
    void advanceAttack();

    const Settings& m_settings;
    Random m_benignDraws;
    Random m_attackDraws;
    std::array<Phase, Settings::kMostPhases + 1> m_phases{};
    std::size_t m_phase = 0;
    const Phase* m_lastAttack = nullptr;
    int m_tick = 0;
    float m_baseRate = 0;
    Footprint m_benignFootprint;
    float m_crowdRate = 0;
    int m_crowdEnd = 0;
    Load m_load;
};

} // namespace netdojo::iot
