// SPDX-License-Identifier: MIT
#include "core/firewall/traffic.h"

#include <algorithm>
#include <cmath>

namespace netdojo::firewall {
namespace {

enum class Source : std::uint8_t { Bursts, Benign, Arrivals, Order, Drift };

constexpr std::uint8_t kLastPhase = kPhaseCount - 1;

constexpr int kTicksBeforeSuccess = 8;
constexpr double kSuccessChance = 0.15;
constexpr int kTicksPerDay = 1440;

void borrow(Traits& traits, const Traits& from, std::uint16_t aspects)
{
    for (std::size_t trait = 0; trait < TraitCount; ++trait) {
        traits[trait] = (aspects & bitOf(kAspectOfTrait[trait])) != 0 ? from[trait] : traits[trait];
    }
}

/// Moves magnitudes part of the way. A port or a fingerprint has no halfway, so a share of the sessions takes the
/// cover's. Returns whether this session takes its ports.
bool wear(Traits& traits, const Traits& cover, const Disguise& disguise, Random& random)
{
    auto depths = disguise.depths;
    for (const Aspect aspect : {Aspect::Ports, Aspect::Ja3}) {
        float& depth = depths[static_cast<std::size_t>(aspect)];
        depth = random.chance(depth) ? 1 : 0;
    }
    for (std::size_t trait = 0; trait < TraitCount; ++trait) {
        traits[trait] += depths[static_cast<std::size_t>(kAspectOfTrait[trait])] * (cover[trait] - traits[trait]);
    }
    return depths[static_cast<std::size_t>(Aspect::Ports)] > 0;
}

void raiseFalseFlag(Traits& traits, Random& random)
{
    traits[MeanEntropy] += static_cast<float>(random.uniform(0.15, 0.35));
    traits[MeanHistory] -= static_cast<float>(random.uniform(0.2, 0.4));
    traits[MeanDistance] += static_cast<float>(random.uniform(1500, 3000));
}

void blendIn(Traits& traits, float blend)
{
    traits[MeanHistory] += 0.5F * blend;
    traits[MeanReuse] += 0.4F * blend;
    traits[MeanEntropy] -= 0.3F * blend;
    traits[MeanDistance] *= 1 - (0.4F * blend);
    traits[DistanceSpread] *= 1 - (0.4F * blend);
}

} // namespace

Traffic::Traffic(const Settings& settings) : m_settings(settings)
{
    // Idle lanes are computed too, so they need sane values.
    for (std::size_t trait = 0; trait < TraitCount; ++trait) {
        m_batch.traits[trait].fill(settings.profiles.front().traits[trait]);
    }
}

void Traffic::reset(Seed seed)
{
    const Random random = Random(seed).at(Realm::Environment);
    m_bursts = random.at(Source::Bursts);
    m_benign = random.at(Source::Benign);
    m_arrivals = random.at(Source::Arrivals);
    m_order = random.at(Source::Order);
    m_drift = random.at(Source::Drift);
    m_attackers.clear();
    m_active.clear();
    m_cutUntil.fill(-1);
}

bool Traffic::isBurst(int tick) const
{
    return m_bursts.at(tick).chance(m_settings.burstChance);
}

std::size_t Traffic::benignCount(int tick) const
{
    Random random = m_benign.at(tick);
    return std::max<std::size_t>(1, isBurst(tick) ? m_settings.burstCount(random) : m_settings.benignCount(random));
}

Session Traffic::benignSession(Random tickRandom, std::size_t index) const
{
    Session session{tickRandom.at(index)};
    session.source = static_cast<std::uint32_t>(session.random.below(kHostCount));
    session.profile = static_cast<std::uint16_t>(m_settings.benignProfile(session.random));
    session.falseFlag = session.random.chance(m_settings.falseFlagChance);
    return session;
}

int Traffic::arrive(int tick, std::vector<Session>& sessions)
{
    const std::size_t first = sessions.size();
    const Random tickRandom = m_benign.at(tick);
    for (std::size_t index = 0, count = benignCount(tick); index < count; ++index) {
        if (const Session session = benignSession(tickRandom, index); m_cutUntil[session.source] < tick) {
            sessions.push_back(session);
        }
    }

    if (Random random = m_arrivals.at(tick); random.chance(m_settings.threatChance) && tick >= m_settings.onset) {
        const Scenario* scenario = &m_settings.scenarios[m_settings.scenario(random)];
        m_active.push_back(static_cast<std::uint32_t>(m_attackers.size()));
        chooseDisguise(m_attackers.emplace_back(Attacker{random, scenario, tick}));
    }

    int breaches = 0;
    for (const std::uint32_t number : m_active) {
        Attacker& attacker = m_attackers[number];
        if (attacker.ended) {
            continue;
        }
        Random random = attacker.random.at(tick);
        const double successChance = kSuccessChance * (attacker.throttled ? 1 - attacker.scenario->rateLimitRelief : 1);
        const bool lucky = random.chance(successChance);
        adapt(attacker, random);
        if (attacker.phase == kLastPhase && tick - attacker.firstTick >= kTicksBeforeSuccess && lucky) {
            attacker.ended = attacker.succeeded = true;
            ++breaches;
        } else {
            emitSessions(attacker, number, tick, sessions);
        }
    }
    std::erase_if(m_active, [&](std::uint32_t number) { return m_attackers[number].ended; });

    Random order = m_order.at(tick);
    for (std::size_t count = sessions.size() - first; count > 1; --count) {
        std::swap(sessions[first + count - 1], sessions[first + order.below(count)]);
    }
    return breaches;
}

void Traffic::adapt(Attacker& attacker, Random& random) const
{
    // A first block hurries an attacker on; a second drives it into hiding.
    const bool escalates =
        attacker.alerted ? attacker.strikes == 1 : random.chance(attacker.scenario->escalationChance);
    if (escalates && attacker.phase < kLastPhase) {
        ++attacker.phase;
    }
    if (attacker.alerted) {
        attacker.stealth = attacker.strikes > 1;
        chooseDisguise(attacker);
    }
    attacker.struck = attacker.alerted = attacker.throttled = false;
}

void Traffic::chooseDisguise(Attacker& attacker) const
{
    if (m_settings.mimicry == 0 && m_settings.ja3Mimicry == 0) {
        return;
    }
    // Ticks address this stream from 0 up, so disguises use the other end.
    Random random = attacker.random.at(-2 - attacker.strikes);
    attacker.cover = static_cast<std::uint16_t>(m_settings.benignProfile(random));
    attacker.disguise = 0;
    for (std::size_t index = 0; index < kAspectCount; ++index) {
        const auto aspect = static_cast<Aspect>(index);
        if (random.chance(aspect == Aspect::Ja3 ? m_settings.ja3Mimicry : m_settings.mimicry)) {
            attacker.disguise |= bitOf(aspect);
        }
    }
}

void Traffic::emitSessions(const Attacker& attacker, std::uint32_t number, int tick,
                           std::vector<Session>& sessions) const
{
    const std::size_t usual = attacker.scenario->sessionsPerTick[attacker.phase];
    const std::size_t count = attacker.stealth ? std::max<std::size_t>(1, usual / 2) : usual;

    // The address holds the attacker's state, so two agents share a stream only where they meet the same session.
    const std::size_t state =
        attacker.phase + (attacker.stealth ? kPhaseCount : 0) + (std::size_t{attacker.disguise} << 8U);
    const Random tickRandom = attacker.random.at(tick).at(state);
    for (std::size_t index = 0; index < count; ++index) {
        sessions.push_back({.random = tickRandom.at(index),
                            .source = number,
                            .profile = static_cast<std::uint16_t>(attacker.scenario->firstProfile + attacker.phase),
                            .phase = attacker.phase,
                            .malicious = true,
                            .stealth = attacker.stealth && m_settings.stealthBlend > 0,
                            .followUp = tick > attacker.firstTick});
    }
}

bool Traffic::isIsolated(const Session& session, int tick) const
{
    return session.malicious ? m_attackers[session.source].isolated
                             : m_cutUntil[session.source] == tick + m_settings.quarantineTicks;
}

int Traffic::cutOff(const Session& session, int tick)
{
    // The future is addressed, so the loss can be charged to the decision that causes it.
    int& until = m_cutUntil[session.source];
    const int last = std::min(tick + m_settings.quarantineTicks, m_settings.ticks - 1);
    int lost = 0;
    for (int coming = std::max(tick, until) + 1; coming <= last; ++coming) {
        const Random tickRandom = m_benign.at(coming);
        for (std::size_t index = 0, count = benignCount(coming); index < count; ++index) {
            lost += benignSession(tickRandom, index).source == session.source ? 1 : 0;
        }
    }
    until = tick + m_settings.quarantineTicks;
    return lost;
}

void Traffic::updateDrift(int tick)
{
    constexpr std::array<std::pair<Trait, float>, 4> kDrifting{
        {{MeanReuse, 1}, {MeanHistory, 1}, {MeanEntropy, 1}, {MeanDistance, 4000}}};
    Random random = m_drift;
    for (const auto& [trait, scale] : kDrifting) {
        // A triangle wave between -1 and 1, with its own start and period.
        const double start = random.uniform();
        const double turns = start + (tick / random.uniform(200, 600));
        const double wave = (4 * std::abs(turns - std::floor(turns) - 0.5)) - 1;
        m_driftNow[trait] = m_settings.benignDrift * scale * static_cast<float>(wave);
    }
}

Traits Traffic::drifted(std::size_t benignProfile) const
{
    Traits traits = m_settings.profiles[benignProfile].traits;
    for (std::size_t trait = 0; trait < TraitCount; ++trait) {
        traits[trait] += m_driftNow[trait];
    }
    return traits;
}

float Traffic::loadLane(const Session& session, std::size_t lane)
{
    Random random = session.random;
    const Profile* portsFrom = &m_settings.profiles[session.profile];
    Traits traits = session.malicious ? portsFrom->traits : drifted(session.profile);
    if (session.malicious) {
        if (const Attacker& sender = attacker(session); sender.disguise != 0) {
            borrow(traits, drifted(sender.cover), sender.disguise);
            portsFrom = (sender.disguise & bitOf(Aspect::Ports)) != 0 ? &m_settings.profiles[sender.cover] : portsFrom;
        }
        if (const auto& disguise = m_settings.disguise;
            disguise && wear(traits, drifted(disguise->cover), *disguise, random)) {
            portsFrom = &m_settings.profiles[disguise->cover];
        }
        if (session.stealth) {
            blendIn(traits, m_settings.stealthBlend);
        }
    } else if (m_settings.oddBenignChance > 0 && random.chance(m_settings.oddBenignChance)) {
        const std::size_t attackProfiles = m_settings.profiles.size() - m_settings.benignProfileCount;
        const Profile& attack = m_settings.profiles[m_settings.benignProfileCount + random.below(attackProfiles)];
        const auto aspect = static_cast<Aspect>(random.below(kAspectCount));
        borrow(traits, attack.traits, bitOf(aspect));
        portsFrom = aspect == Aspect::Ports ? &attack : portsFrom;
    }
    if (session.falseFlag) {
        raiseFalseFlag(traits, random);
    }

    for (std::size_t trait = 0; trait < TraitCount; ++trait) {
        m_batch.traits[trait][lane] = traits[trait];
    }
    for (std::size_t word = 0; word < m_batch.generator.size(); word += 2) {
        const std::uint64_t bits = random.next();
        m_batch.generator[word][lane] = static_cast<std::uint32_t>(bits);
        m_batch.generator[word + 1][lane] = static_cast<std::uint32_t>(bits >> 32U);
    }
    return portsFrom->ports[random.below(portsFrom->ports.size())];
}

void Traffic::measure(std::span<const Session> sessions, std::size_t firstRow, Round& round)
{
    if (m_settings.benignDrift > 0) {
        updateDrift(round.tick());
    }
    const float timeOfDay = static_cast<float>(round.tick() % kTicksPerDay) / kTicksPerDay;
    for (std::size_t row = firstRow; row < sessions.size(); row += SessionBatch::kLanes) {
        const std::size_t count = std::min(SessionBatch::kLanes, sessions.size() - row);
        for (std::size_t lane = 0; lane < count; ++lane) {
            round.column(DestinationPort)[row + lane] = loadLane(sessions[row + lane], lane);
        }
        std::fill_n(round.column(TimeOfDay) + row, SessionBatch::kLanes, timeOfDay);
        drawFeatures(m_batch, count, m_settings.instruments, round, row);
    }
}

} // namespace netdojo::firewall
