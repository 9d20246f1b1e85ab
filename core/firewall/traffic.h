// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/session.h"
#include "core/firewall/settings.h"

namespace netdojo::firewall {

/// Who sends what, tick by tick: benign hosts, and attackers on their kill chain.
/// Benign sessions and attackers' arrivals depend on the seed alone.
class Traffic final : public TrafficSource
{
public:
    explicit Traffic(const Settings& settings);

    void reset(Seed seed) override;
    int arrive(int tick, std::vector<Session>& sessions) override;
    void measure(std::span<const Session> sessions, std::size_t firstRow, Round& round) override;
    bool isBurst(int tick) const override;
    Attacker& attacker(const Session& session) override { return m_attackers[session.source]; }
    std::span<const Attacker> attackers() const override { return m_attackers; }
    bool isIsolated(const Session& session, int tick) const override;
    int cutOff(const Session& session, int tick) override;

private:
    static constexpr std::size_t kHostCount = 16;

    std::size_t benignCount(int tick) const;
    Session benignSession(Random tickRandom, std::size_t index) const;
    void chooseDisguise(Attacker& attacker) const;
    void adapt(Attacker& attacker, Random& random) const;
    void emitSessions(const Attacker& attacker, std::uint32_t number, int tick, std::vector<Session>& sessions) const;
    void updateDrift(int tick);
    Traits drifted(std::size_t benignProfile) const;

    /// Returns the destination port.
    float loadLane(const Session& session, std::size_t lane);

    SessionBatch m_batch;
    const Settings& m_settings;
    Random m_bursts;
    Random m_benign;
    Random m_arrivals;
    Random m_order;
    Random m_drift;
    Traits m_driftNow{};
    std::vector<Attacker> m_attackers;
    std::vector<std::uint32_t> m_active;

    /// Per host, the last tick of its quarantine.
    std::array<int, kHostCount> m_cutUntil{};
};

} // namespace netdojo::firewall
