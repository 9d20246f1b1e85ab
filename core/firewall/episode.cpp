// SPDX-License-Identifier: MIT
#include "core/firewall/episode.h"

namespace netdojo::firewall {

void FirewallEpisode::start(Seed seed)
{
    m_traffic->reset(seed);
    m_statistics = {};
    m_sessions.clear();
    m_heldCount = 0;
    m_budget = m_settings.budget;
    m_lastId = 0;
    offer().setTick(0);
    m_traffic->arrive(0, m_sessions);
    offerSessions(0);
}

void FirewallEpisode::apply(std::size_t row, Action action, Outcome& outcome)
{
    Session& session = m_sessions[row];
    const int tick = round().tick();
    double cost = 0;
    if (action != kWait) {
        cost = kCosts[action == Quarantine && m_traffic->isIsolated(session, tick) ? Action{Block} : action];
        if (action > Block && (cost > m_budget || (action == Inspect && session.inspected))) {
            action = task().description->actions[action].fallback;
            cost = kCosts[action];
        }
    }

    // Holding a session looks the same for both classes. What it earns by class is paid when it is settled.
    const bool mayWait = session.waits + 1 < m_settings.deadline() && tick + 1 < m_settings.ticks;
    if (action == Inspect || (action == kWait && mayWait)) {
        pay(cost, outcome);
        ++session.waits;
        ++m_heldCount;
        session.inspected |= action == Inspect;
        m_statistics.inspections += action == Inspect ? 1 : 0;
        outcome.played = action;
        outcome.verdict = Verdict::Deferred;
        return;
    }

    if (session.waits < (session.malicious ? m_settings.maliciousTtl : m_settings.benignTtl)) {
        pay(cost, outcome);
        outcome.played = action;
    }
    if (session.malicious) {
        settleAttack(session, outcome);
    } else {
        settleBenign(session, outcome);
    }
}

void FirewallEpisode::pay(double cost, Outcome& outcome)
{
    m_budget = std::max(0.0, m_budget - cost);
    outcome.reward.terms[EfficiencyTerm] = static_cast<float>(0 - (cost * m_settings.prices.budget));
}

void FirewallEpisode::settleAttack(const Session& session, Outcome& outcome)
{
    Attacker& attacker = m_traffic->attacker(session);
    m_statistics.attackers += attacker.met ? 0 : 1;
    attacker.met = true;

    double stopped = 0;
    if (treatsAsAttack(outcome.played)) {
        stopped = 1;
        if (attacker.strike(outcome.played, round().tick())) {
            m_statistics.attackersStopped += 1;
            outcome.reward.terms[CampaignTerm] =
                static_cast<float>(kCampaignStopped * m_settings.prices.attacker * kEarliness[attacker.phase]);
        }
    } else if (outcome.played == RateLimit) {
        stopped = attacker.scenario->rateLimitRelief;
        attacker.throttled = true;
    }
    rewardAttack(outcome.reward, session, outcome.played, stopped, m_settings.prices);
    m_statistics.addAttack(session, outcome.played, stopped);
    outcome.verdict = stopped >= 0.5 ? Verdict::Correct : Verdict::Missed;
}

void FirewallEpisode::settleBenign(const Session& session, Outcome& outcome)
{
    const double harm = benignHarm(session, outcome.played);
    const int cutOff = outcome.played == Quarantine ? m_traffic->cutOff(session, round().tick()) : 0;
    rewardBenign(outcome.reward, harm, cutOff);
    m_statistics.addBenign(session, outcome.played, harm, cutOff);
    outcome.verdict = outcome.played == Allow ? Verdict::Correct : Verdict::FalseAlarm;
}

Reward FirewallEpisode::nextRound()
{
    keepHeldSessions();
    const std::size_t held = m_sessions.size();
    int breaches = 0;

    // A tick is empty if all of its benign hosts are in quarantine.
    for (int tick = round().tick() + 1; tick < m_settings.ticks; ++tick) {
        m_statistics.burstTicks += m_traffic->isBurst(tick - 1) ? 1 : 0;
        offer().setTick(tick);
        breaches += m_traffic->arrive(tick, m_sessions);
        if (!m_sessions.empty()) {
            break;
        }
    }
    if (m_sessions.empty()) {
        m_statistics.burstTicks += m_traffic->isBurst(m_settings.ticks - 1) ? 1 : 0;
    }
    offerSessions(held);

    m_statistics.breaches += breaches;
    Reward reward;
    reward.terms[CampaignTerm] = static_cast<float>(breaches > 0 ? breaches * kBreach * m_settings.prices.attacker : 0);
    return reward;
}

void FirewallEpisode::keepHeldSessions()
{
    Round& rows = offer();
    std::size_t kept = 0;
    for (std::size_t row = 0; kept < m_heldCount; ++row) {
        if (outcomes()[row].verdict != Verdict::Deferred) {
            continue;
        }
        const Session& session = m_sessions[kept] = m_sessions[row];
        truthOf(kept) = truthOf(row);
        rows.copyRow(row, kept);
        if (session.inspected) {
            const bool errs = session.random.at(0).chance(m_settings.inspectionError);
            rows.column(IsInspected)[kept] = 1;
            rows.column(RevealedMalicious)[kept] = session.malicious != errs ? 1 : 0;
        }
        ++kept;
    }
    m_sessions.resize(kept);
    m_heldCount = 0;
}

void FirewallEpisode::offerSessions(std::size_t firstNewRow)
{
    resizeRound(m_sessions.size());
    Round& rows = offer();
    // Recorded attackers do not react, so nothing is gained by isolating one.
    const bool isRecorded = task().blocks > 0;
    const Action answerToAttack = task().playedAs[isRecorded ? Block : Quarantine];
    const auto budgetLeft = static_cast<float>(budgetShareLeft());
    std::fill_n(rows.column(BudgetLeft), firstNewRow, budgetLeft);
    for (std::size_t row = firstNewRow; row < m_sessions.size(); ++row) {
        const Session& session = m_sessions[row];
        rows.setId(row, ++m_lastId);
        rows.column(IsInspected)[row] = 0;
        rows.column(RevealedMalicious)[row] = 0;
        rows.column(BudgetLeft)[row] = budgetLeft;
        truthOf(row) = {isRecorded ? session.source : session.random.address(), session.profile, session.malicious,
                        session.malicious ? answerToAttack : Action{Allow}};
    }
    m_traffic->measure(m_sessions, firstNewRow, rows);
}

double FirewallEpisode::budgetShareLeft() const
{
    return m_settings.budget > 0 ? m_budget / m_settings.budget : 0;
}

void FirewallEpisode::measure(std::span<double> metrics) const
{
    m_statistics.report(metrics);
    metrics[Efficiency] = budgetShareLeft();
    metrics[BudgetUsed] = 1 - budgetShareLeft();
    metrics[BudgetRemaining] = m_budget;
    metrics[TotalReward] = totalReward();
}

void FirewallEpisode::readGauges(std::span<float> channels) const
{
    const auto attacks = std::ranges::count_if(m_sessions, &Session::malicious);
    channels[0] = static_cast<float>(std::ssize(m_sessions) - attacks);
    channels[1] = static_cast<float>(attacks);
    channels[2] = static_cast<float>(100 * budgetShareLeft());
}

} // namespace netdojo::firewall
