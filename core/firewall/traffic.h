// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/session.h"
#include "core/firewall/settings.h"

namespace netdojo::firewall {

struct Attacker {
    Random random;
    const Scenario* scenario = nullptr;
    int firstTick = 0;
    std::uint8_t phase = 0;
    std::uint8_t strikes = 0;
    bool stealth = false;
    bool ended = false;
    bool isolated = false;

    /// The benign profile that it imitates, and the Aspect bits that it copies.
    std::uint16_t cover = 0;
    std::uint16_t disguise = 0;

    // What the defender has done to it in this tick.
    bool struck = false;
    bool alerted = false;
    bool throttled = false;

    // What the defender knows of it.
    bool met = false;
    int lastCaughtTick = -1;
};

/// Who sends what, tick by tick: benign hosts, and attackers on their kill chain.
/// Benign sessions and attackers' arrivals depend on the seed alone.
class Traffic
{
public:
    explicit Traffic(const Settings& settings);

    void reset(Random random);

    /// Moves attackers on and appends the tick's sessions in a random order. Returns how many attackers succeeded.
    int arrive(int tick, std::vector<Session>& sessions);

    /// Draws the features of the sessions from `firstRow` on.
    void measure(std::span<const Session> sessions, std::size_t firstRow, Round& round);

    bool isBurst(int tick) const;
    Attacker& attacker(const Session& session) { return m_attackers[session.source]; }
    std::span<const Attacker> attackers() const { return m_attackers; }

    /// Records an action that stopped one of the attacker's sessions. Returns whether that ends its campaign.
    static bool strike(Attacker& attacker, Action played, int tick);

    /// Whether this tick's quarantine of the session's source is already paid for.
    bool isIsolated(const Session& session, int tick) const;

    /// Cuts an innocent host off. Returns how many of its coming sessions that loses.
    int cutOff(const Session& session, int tick);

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
