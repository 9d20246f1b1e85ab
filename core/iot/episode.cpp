// SPDX-License-Identifier: MIT
#include "core/iot/episode.h"

#include "core/base/json.h"
#include "core/iot/reward.h"
#include "core/sim/rates.h"

#include <cmath>

namespace netdojo::iot {
namespace {

enum TickDie : std::uint8_t { FilterDie, RewardDie, MemoryDie, WearDie };

constexpr float kHealthyAbove = 70;

/// The change over the window, as the number of a Trend.
float trendOf(float change, float falling, float rising, float surging)
{
    return static_cast<float>(static_cast<int>(Trend::Falling) + (change >= falling ? 1 : 0) +
                              (change > rising ? 1 : 0) + (change > surging ? 1 : 0));
}

} // namespace

void GatewayEpisode::start(Seed seed)
{
    // Each stream is drawn from equally often whatever the agent does, so a draw's place in it is its address.
    m_ticks = m_traffic->reset(seed);
    m_draws = Random(seed).at(Realm::Environment).at(1);
    m_device = Device::fresh(Dice(m_draws.next()));
    m_lastAction = Monitor;
    m_waveAge = 0;
    m_totals = {};
    m_settledSeverity = 0;
    resizeRound(1);
    observe(0);
}

void GatewayEpisode::observe(int tick)
{
    const Load& load = *(m_load = &m_traffic->next());
    m_severity = load.attackVolume() / m_settings.capacity;
    m_dice = Dice(m_draws.next());
    const Dice sensors(m_draws.next());
    const float share = passedShare(m_lastAction, m_dice[FilterDie]);
    m_device.runCpu(share * load.footprint.cpuWork, sensors, m_settings.noise);
    const float connections = share * load.footprint.connections * sensors.factor(2, m_settings.noise);
    const Snapshot now{
        std::min(load.rate(), kHighestRate), m_device.cpu,
        std::min(share * load.footprint.megabits * sensors.factor(3, m_settings.noise), kHighestBandwidth),
        m_device.health};
    if (tick == 0) {
        m_earlier.fill(now);
    }

    Round& shown = offer();
    const auto put = [&](Column column, float value) { *shown.column(column) = value; };
    put(Cpu, now.cpu);
    put(PacketRate, now.offered * share);
    put(Connections, static_cast<float>(static_cast<int>(std::clamp(connections, 1.0F, kMostConnections))));
    put(Bandwidth, now.bandwidth);
    put(Memory, m_device.memory);
    put(Health, now.health);
    put(LastAction, m_lastAction);
    put(Dropped, now.offered * (1 - share));
    put(Offered, now.offered);
    put(OfferedOneAgo, m_earlier[0].offered);
    put(OfferedTwoAgo, m_earlier[1].offered);
    put(CpuOneAgo, m_earlier[0].cpu);
    put(CpuTwoAgo, m_earlier[1].cpu);
    put(BandwidthOneAgo, m_earlier[0].bandwidth);
    put(BandwidthTwoAgo, m_earlier[1].bandwidth);
    put(HealthOneAgo, m_earlier[0].health);
    put(HealthTwoAgo, m_earlier[1].health);
    put(PacketTrend, tick == 0 ? 0 : trendOf(now.offered - m_earlier[1].offered, -200, 200, 1000));
    put(CpuTrend, tick == 0 ? 0 : trendOf(now.cpu - m_earlier[1].cpu, -5, 10, INFINITY));
    m_earlier = {now, m_earlier[0]};

    shown.setTick(tick);
    shown.setId(0, static_cast<std::uint32_t>(tick + 1));
    truthOf(0) = {load.key, load.situation, load.isAttack(), task().playedAs[bestAnswer(bandOf(m_severity))]};
}

[[gnu::flatten]] void GatewayEpisode::apply(std::size_t /*row*/, Action action, Outcome& outcome)
{
    action = action == kWait ? Action{Monitor} : action;
    const bool mitigated = action != Monitor;
    const bool attack = m_load->isAttack();
    const Circumstances now{m_severity, m_load->stealthy, trackWave(mitigated), m_device.health > kHealthyAbove};
    outcome.reward = rewardFor(action, now, m_dice[RewardDie]);
    outcome.played = action;
    outcome.verdict = attack ? Verdict::Missed : Verdict::FalseAlarm;
    outcome.verdict = attack == mitigated ? Verdict::Correct : outcome.verdict;

    (attack ? m_totals.attackTicks : m_totals.benignTicks) += 1;
    (attack ? m_totals.mitigatedTicks : m_totals.falsePositives) += mitigated ? 1 : 0;
    serve(action);
}

bool GatewayEpisode::trackWave(bool mitigated)
{
    if (!m_load->isAttack()) {
        m_waveAge = 0;
        return false;
    }
    if (m_waveAge++ == 0) {
        ++m_totals.waves;
        m_waveCaught = false;
    }
    const bool early = mitigated && !m_waveCaught && m_waveAge <= kEarlyTicks;
    m_waveCaught |= mitigated;
    m_totals.earlyCatches += early ? 1 : 0;
    return early;
}

void GatewayEpisode::serve(Action action)
{
    m_lastAction = action;
    m_settledSeverity = m_severity;
    const float share = passedShare(action, m_dice[FilterDie]);
    const bool wasDown = m_device.isDown();
    m_device.holdConnections(share * m_load->footprint.connections, m_dice[MemoryDie]);
    m_totals.damage += m_device.wear(share * m_load->rate() / m_settings.capacity, m_dice[WearDie], m_settings.pace);

    const bool down = m_device.isDown();
    m_totals.outages += down && !wasDown ? 1 : 0;
    m_totals.downTicks += down ? 1 : 0;
    m_totals.lowestHealth = std::min(m_totals.lowestHealth, m_device.health);
    m_totals.benignOffered += m_load->benignRate;
    m_totals.benignLost += m_load->benignRate * (down ? 1 : 1 - share);
}

[[gnu::flatten]] Reward GatewayEpisode::nextRound()
{
    if (const int tick = round().tick() + 1; tick < m_ticks) {
        observe(tick);
    } else {
        resizeRound(0);
    }
    return {};
}

void GatewayEpisode::measure(std::span<double> metrics) const
{
    const Totals& totals = m_totals;
    metrics[MeanReward] = shareOr(totalReward(), totals.attackTicks + totals.benignTicks, 0);
    metrics[DetectionRate] = shareOr(totals.mitigatedTicks, totals.attackTicks, 1);
    metrics[FalsePositiveRate] = shareOr(totals.falsePositives, totals.benignTicks, 0);
    metrics[F1] = f1Score(totals.mitigatedTicks, totals.falsePositives, totals.attackTicks);
    metrics[EarlyDetectionRate] = shareOr(totals.earlyCatches, totals.waves, 1);
    metrics[LowestHealth] = totals.lowestHealth / 100.0;
    metrics[BenignLost] = shareOr(totals.benignLost, totals.benignOffered, 0);
    metrics[TotalReward] = totalReward();
    metrics[TotalMalicious] = totals.attackTicks;
    metrics[TotalBenign] = totals.benignTicks;
    metrics[FalsePositives] = totals.falsePositives;
    metrics[Waves] = totals.waves;
    metrics[Outages] = totals.outages;
    metrics[DownTicks] = totals.downTicks;
    metrics[CumulativeDamage] = totals.damage;
}

void GatewayEpisode::weigh(std::span<double> weights) const
{
    weights[MeanReward] = m_totals.attackTicks + m_totals.benignTicks;
    weights[DetectionRate] = m_totals.attackTicks;
    weights[FalsePositiveRate] = m_totals.benignTicks;
    weights[F1] = m_totals.mitigatedTicks + m_totals.falsePositives + m_totals.attackTicks;
    weights[EarlyDetectionRate] = m_totals.waves;
    weights[BenignLost] = m_totals.benignOffered;
}

Json GatewayEpisode::originalState(std::size_t /*focus*/) const
{
    // The round keeps its last values after the end.
    Json state;
    for (std::size_t column = 0; column < kFeatureCount; ++column) {
        state[task().description->columns[column].name] =
            tidyNumber(std::round(100.0 * round().value(0, column)) / 100);
    }
    return state;
}

Json GatewayEpisode::originalInfo() const
{
    // The original told of the coming tick here, which was the answer. These tell of the one just settled.
    return {{"mitigation_applied", task().description->actionName(m_lastAction)},
            {"is_attack_phase", m_settledSeverity > 0},
            {"attack_severity", std::min(m_settledSeverity, 1.0F)},
            {"system_health", m_device.health},
            {"false_positives", m_totals.falsePositives},
            {"cumulative_damage", m_totals.damage}};
}

void GatewayEpisode::readGauges(std::span<float> channels) const
{
    const float dropped = m_load->rate() * (1 - passedShare(m_lastAction, m_dice[FilterDie]));
    std::ranges::copy(std::array{m_load->rate(), dropped, m_device.cpu, m_device.memory, m_device.health},
                      channels.begin());
}

} // namespace netdojo::iot
