// SPDX-License-Identifier: MIT
#pragma once

#include "core/iot/device.h"

namespace netdojo::iot {

/// A round of one decision per tick. The agent sees the tick's traffic through the filter that it set last,
/// and its answer then applies to that same traffic.
class GatewayEpisode final : public Episode
{
public:
    template <class TaskSettings>
    GatewayEpisode(const Task& task, const TaskSettings& settings)
        : Episode(task), m_settings(settings), m_traffic(settings.newTraffic())
    {
    }

    void measure(std::span<double> metrics) const override;
    void weigh(std::span<double> weights) const override;
    Json originalState(std::size_t focus) const override;
    Json originalInfo() const override;
    void readGauges(std::span<float> channels) const override;

private:
    struct Snapshot {
        float offered = 0;
        float cpu = 0;
        float bandwidth = 0;
        float health = 0;
    };

    struct Totals {
        int attackTicks = 0;
        int mitigatedTicks = 0;
        int benignTicks = 0;
        int falsePositives = 0;
        int waves = 0;
        int earlyCatches = 0;
        int outages = 0;
        int downTicks = 0;
        double benignOffered = 0;
        double benignLost = 0;
        float damage = 0;
        float lowestHealth = 100;
    };

    void start(Seed seed) override;
    void apply(std::size_t row, Action action, Outcome& outcome) override;
    Reward nextRound() override;

    void observe(int tick);

    /// Returns whether this answer is a wave's first mitigation, and early enough for the bonus.
    bool trackWave(bool mitigated);
    void serve(Action action);

    const Rules m_settings;
    std::unique_ptr<TrafficSource> m_traffic;
    int m_ticks = 0;
    Random m_draws;
    Device m_device;
    const Load* m_load = nullptr;
    float m_severity = 0;
    float m_settledSeverity = 0;
    Action m_lastAction = Monitor;

    /// This tick's draws for the filter, the reward, memory and wear.
    Dice m_dice{0};

    /// The last two ticks, newest first.
    std::array<Snapshot, 2> m_earlier;
    int m_waveAge = 0;
    bool m_waveCaught = false;
    Totals m_totals;
};

} // namespace netdojo::iot
