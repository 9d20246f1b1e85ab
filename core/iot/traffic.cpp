// SPDX-License-Identifier: MIT
#include "core/iot/traffic.h"

#include <algorithm>
#include <cmath>

namespace netdojo::iot {
namespace {

enum class Stream : std::uint8_t { Timetable, Benign, Attack };

/// What is left of an attack ends once it is no larger than ordinary traffic.
constexpr float kFaintestTail = 400;

/// Devices and attack tools differ from one episode to the next by this much.
constexpr float kFootprintVariation = 0.3F;

Footprint varied(const Footprint& usual, Dice dice)
{
    return {usual.cpuWork * dice.factor(0, kFootprintVariation),
            usual.connections * dice.factor(1, kFootprintVariation),
            usual.megabits * dice.factor(2, kFootprintVariation)};
}

/// Within 0.01 of x^1.3 on [0, 1], the original's curve, without pow().
float rampCurve(float x)
{
    return x * (0.4835F + (x * (0.7915F - (0.275F * x))));
}

} // namespace

int Traffic::reset(Seed seed)
{
    const Random random = Random(seed).at(Realm::Environment).at(0);
    m_benignDraws = random.at(Stream::Benign);
    m_attackDraws = random.at(Stream::Attack);
    const Dice device(m_benignDraws.next());
    m_benignFootprint = varied(m_settings.benignFootprint, device);
    m_baseRate = m_settings.benignRate.at(device[3]);
    m_load = {m_baseRate};
    m_tick = m_crowdEnd = 0;
    m_phase = 0;
    m_lastAttack = nullptr;
    drawTimetable(random.at(Stream::Timetable));
    return m_settings.ticks;
}

void Traffic::drawTimetable(Random random)
{
    const auto& plans = m_settings.timetable;
    const auto ticks = static_cast<float>(m_settings.ticks);
    std::array<float, Settings::kMostPhases> lengths;
    float attackTicks = 0;
    float quietWeight = 1e-6F;
    float lastRate = 0;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        const PhasePlan& plan = plans[index];
        const Dice dice(random.next());
        Phase& phase = m_phases[index] = {&plan};
        lengths[index] = plan.length.at(dice[0]);
        if (plan.quiet) {
            quietWeight += lengths[index];
            continue;
        }
        lengths[index] = std::max(1.0F, std::floor((lengths[index] * ticks) + 0.5F));
        attackTicks += lengths[index];
        phase.startRate = plan.startRate ? plan.startRate->at(dice[1]) : lastRate;
        lastRate = phase.endRate = plan.endRate.at(dice[2]);
        phase.footprint = varied(m_settings.kinds[plan.kind].footprint, Dice(m_attackDraws.at(plan.kind).next()));
    }

    const float ticksPerWeight = std::max(0.0F, ticks - attackTicks) / quietWeight;
    float quietTicks = 0;
    int attackTicksSoFar = 0;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        m_phases[index].first = index == 0 ? 0 : m_phases[index - 1].end;
        quietTicks += plans[index].quiet ? lengths[index] * ticksPerWeight : 0;
        attackTicksSoFar += plans[index].quiet ? 0 : static_cast<int>(lengths[index]);
        m_phases[index].end = attackTicksSoFar + static_cast<int>(std::floor(quietTicks + 0.5F));
    }
    static constexpr PhasePlan kQuietToTheEnd;
    m_phases[plans.size()] = {&kQuietToTheEnd, 0, m_settings.ticks + 1};
}

const Load& Traffic::next()
{
    advanceBenign();
    advanceAttack();
    m_load.key = static_cast<std::uint32_t>(m_tick++);
    return m_load;
}

void Traffic::advanceBenign()
{
    const Dice dice(m_benignDraws.next());
    if (dice[0] < m_settings.crowdChance && m_tick >= m_crowdEnd) {
        const Dice crowd(m_benignDraws.at(0).next());
        m_crowdRate = m_settings.largestCrowd * crowd.between(0, 0.15F, 1);
        m_crowdEnd = m_tick + static_cast<int>(crowd.between(1, 3, 9));
    }
    const bool crowded = m_tick < m_crowdEnd;
    const bool spike = dice[1] < m_settings.spikeChance;
    const float level = (m_baseRate * (spike ? dice.between(2, 2, 6) : 1)) + (crowded ? m_crowdRate : 0);
    m_load.benignRate = smoothed(m_load.benignRate, level * dice.factor(3, m_settings.noise));
    m_load.situation = spike ? Spike : Steady;
    m_load.situation = crowded ? std::uint16_t{FlashCrowd} : m_load.situation;

    const float thousands = m_load.benignRate * 1e-3F;
    m_load.footprint = {thousands * m_benignFootprint.cpuWork, thousands * m_benignFootprint.connections,
                        thousands * m_benignFootprint.megabits};
}

void Traffic::advanceAttack()
{
    while (m_tick >= m_phases[m_phase].end) {
        ++m_phase;
    }
    const Phase& phase = m_phases[m_phase];
    if (phase.plan->quiet) {
        m_load.attackRate = kInertia * m_load.attackRate < kFaintestTail ? 0 : kInertia * m_load.attackRate;
    } else {
        const int lastStep = phase.end - phase.first - 1;
        const float progress =
            lastStep == 0 ? 1 : static_cast<float>(m_tick - phase.first) / static_cast<float>(lastStep);
        const float level = phase.startRate + ((phase.endRate - phase.startRate) * rampCurve(progress));
        m_load.attackRate = smoothed(m_load.attackRate, level * Dice(m_attackDraws.next()).factor(0, m_settings.noise));
        m_lastAttack = &phase;
    }
    if (m_load.isAttack()) {
        const float thousands = m_load.attackRate * 1e-3F;
        m_load.footprint.cpuWork += thousands * m_lastAttack->footprint.cpuWork;
        m_load.footprint.connections += thousands * m_lastAttack->footprint.connections;
        m_load.footprint.megabits += thousands * m_lastAttack->footprint.megabits;
        m_load.situation = m_lastAttack->plan->situation;
        m_load.stealthy = m_settings.kinds[m_lastAttack->plan->kind].stealthy;
    }
}

} // namespace netdojo::iot
