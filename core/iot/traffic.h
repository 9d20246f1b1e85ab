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
    /// Names the tick across agents: its number, or its interval in a recording.
    std::uint32_t key = 0;
    /// An attack's connections per second, which a recording may show even where it counted no packets.
    float attackConnections = 0;

    float rate() const { return benignRate + attackRate; }
    float attackVolume() const { return std::max(attackRate, attackConnections); }
    bool isAttack() const { return attackVolume() > 0; }
};

class TrafficSource
{
public:
    virtual ~TrafficSource() = default;
    /// Returns the episode's length.
    virtual int reset(Seed seed) = 0;
    /// Moves on by one tick.
    virtual const Load& next() = 0;
};

/// An episode's traffic, which depends on the seed alone: attackers here do not react.
/// Smoothing is part of the traffic, not of the sensors, so what is judged is what can be seen.
class Traffic final : public TrafficSource
{
public:
    explicit Traffic(const Settings& settings) : m_settings(settings) {}

    int reset(Seed seed) override;
    const Load& next() override;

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
