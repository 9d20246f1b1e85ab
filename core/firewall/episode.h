// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/statistics.h"
#include "core/firewall/traffic_source.h"
#include "core/sim/episode.h"

namespace netdojo::firewall {

/// A round per tick: the sessions that were held, then the new ones. Sessions inspected in the last tick
/// come back in one closing round.
class FirewallEpisode final : public Episode
{
public:
    template <class TaskSettings>
    FirewallEpisode(const Task& task, const TaskSettings& settings)
        : Episode(task), m_traffic(settings.newTraffic()), m_settings(settings)
    {
    }

    void measure(std::span<double> metrics) const override;
    void weigh(std::span<double> weights) const override { m_statistics.weigh(weights); }
    void readGauges(std::span<float> channels) const override;
    Json originalState(std::size_t focus) const override;
    Json originalInfo() const override;
    Json callTool(std::size_t tool, const Json& arguments) override;

private:
    void start(Seed seed) override;
    void apply(std::size_t row, Action action, Outcome& outcome) override;
    Reward nextRound() override;

    void pay(double cost, Outcome& outcome);
    void settleAttack(const Session& session, Outcome& outcome);
    void settleBenign(const Session& session, Outcome& outcome);
    void keepHeldSessions();
    void offerSessions(std::size_t firstNewRow);
    double budgetShareLeft() const;

    Json evaluateSession(std::size_t row) const;
    Json takeAction(std::size_t row, const Json& action);

    Json threatIntelligence() const;

    std::unique_ptr<TrafficSource> m_traffic;
    const Rules& m_settings;
    Statistics m_statistics;

    /// A session per row of the round.
    std::vector<Session> m_sessions;
    std::size_t m_heldCount = 0;
    double m_budget = 0;
    std::uint32_t m_lastId = 0;
};

std::vector<ToolSpec> describeTools();

} // namespace netdojo::firewall
