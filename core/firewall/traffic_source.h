// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/reward.h"
#include "core/sim/task.h"

namespace netdojo::firewall {

/// What an episode needs to know, whatever the source of its traffic.
struct Rules {
    Rules(const Task& task, double startingBudget);

    int ticks;
    double budget;
    double inspectionError;
    int benignTtl;
    int maliciousTtl;
    int quarantineTicks;
    Prices prices;

    /// Every session leaves the queue at the same age, so that its expiry says nothing of its class.
    int deadline() const { return std::max(benignTtl, maliciousTtl); }
};

struct Scenario {
    std::string id;
    double escalationChance = 0;
    /// The share of a session's harm that RATE_LIMIT takes away.
    double rateLimitRelief = 0;
    std::array<std::size_t, kPhaseCount> sessionsPerTick{};
    /// Phase p has the profile and the situation at this position plus p.
    std::size_t firstProfile = 0;
};

struct Attacker {
    Random random;
    const Scenario* scenario = nullptr;
    int firstTick = 0;
    std::uint8_t phase = 0;
    std::uint8_t strikes = 0;
    bool stealth = false;
    bool ended = false;
    bool isolated = false;
    bool succeeded = false;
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

    /// Records an action that stopped one of its sessions. Returns whether that ends its campaign.
    bool strike(Action played, int tick);
};

/// Where sessions come from: a simulation or a recording.
class TrafficSource
{
public:
    virtual ~TrafficSource() = default;

    virtual void reset(Seed seed) = 0;
    /// Appends the tick's sessions. Returns how many attackers succeeded.
    virtual int arrive(int tick, std::vector<Session>& sessions) = 0;
    /// Writes the features of the sessions from `firstRow` on.
    virtual void measure(std::span<const Session> sessions, std::size_t firstRow, Round& round) = 0;
    virtual bool isBurst(int tick) const = 0;

    virtual Attacker& attacker(const Session& session) = 0;
    virtual std::span<const Attacker> attackers() const = 0;
    /// Whether this tick's quarantine of the session's source is already paid for.
    virtual bool isIsolated(const Session& session, int tick) const = 0;
    /// Cuts an innocent host off. Returns how many of its coming sessions that loses.
    virtual int cutOff(const Session& session, int tick) = 0;
};

} // namespace netdojo::firewall
