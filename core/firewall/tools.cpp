// SPDX-License-Identifier: MIT
#include "core/base/json.h"
#include "core/firewall/episode.h"
#include "core/sim/cursor.h"

#include <set>

namespace netdojo::firewall {
namespace {

enum class Tool : std::uint8_t { EvaluateSession, TakeAction, NetworkStats, ThreatIntelligence };

/// For how many ticks a caught campaign stays in the threat feed.
constexpr int kFeedMemory = 10;

std::size_t sessionRow(const Episode& episode, const Json& arguments)
{
    return waitingRow(episode, decisionId(JsonObject(arguments).text("session_id")));
}

} // namespace

std::vector<ToolSpec> describeTools()
{
    return {
        {"evaluate_session", "Returns the features of a waiting session.", {"session_id"}},
        {"take_action", "Answers a waiting session, with an action's name or number.", {"session_id", "action"}},
        {"get_network_stats", "Returns the statistics of the sessions settled so far.", {}},
        {"get_threat_intelligence", "Returns known bad ports and fingerprints, and the campaigns caught lately.", {}},
    };
}

Json FirewallEpisode::callTool(std::size_t tool, const Json& arguments)
{
    switch (static_cast<Tool>(tool)) {
    case Tool::EvaluateSession:
        return evaluateSession(sessionRow(*this, arguments));
    case Tool::TakeAction:
        return takeAction(sessionRow(*this, arguments), JsonObject(arguments).value("action"));
    case Tool::NetworkStats:
        return statistics();
    case Tool::ThreatIntelligence:
        break;
    }
    return threatIntelligence();
}

Json FirewallEpisode::evaluateSession(std::size_t row) const
{
    Json features = Json::object();
    Json observation = Json::array();
    for (std::size_t column = 0; column < kFeatureCount; ++column) {
        const FeatureSpec& spec = task().description->columns[column];
        features[spec.name] = round().value(row, column);
        observation.push_back(spec.asInput(round().value(row, column)));
    }
    const Session& session = m_sessions[row];
    return {{"session_id", decisionName(round().id(row))},
            {"features", features},
            {"observation", observation},
            {"is_inspected", session.inspected},
            {"revealed_malicious", session.inspected ? Json(round().value(row, RevealedMalicious) == 1) : Json()},
            {"expires_tick", round().tick() - session.waits + m_settings.deadline()}};
}

Json FirewallEpisode::takeAction(std::size_t row, const Json& action)
{
    const Outcome& outcome = act(row, task().description->readAction(action));
    return {{"reward", outcome.reward.total()},
            {"record", actionRecord(task(), round().tick(), round().id(row), truth()[row], outcome)}};
}

Json FirewallEpisode::originalState(std::size_t focus) const
{
    std::array<Strings, 2> waiting;
    for (std::size_t row = 0; row < round().size(); ++row) {
        if (outcomes()[row].verdict == Verdict::Open) {
            waiting[m_sessions[row].inspected ? 1 : 0].push_back(decisionName(round().id(row)));
        }
    }
    const auto& [fresh, inspected] = waiting;
    Strings all = fresh;
    all.insert(all.end(), inspected.begin(), inspected.end());
    return {{"current_tick", round().tick()},
            {"observation_dim", kFeatureCount},
            {"num_actions", kCosts.size()},
            {"budget_remaining", m_budget},
            {"pending_session_count", fresh.size()},
            {"inspected_session_count", inspected.size()},
            {"pending_session_ids", all},
            {"inspected_session_ids", inspected},
            {"queue_length", all.size()},
            {"focus_session_id", done() ? Json() : Json(decisionName(round().id(focus)))},
            {"focus_observation",
             done() ? Json(std::vector<float>(kFeatureCount)) : evaluateSession(focus)["observation"]}};
}

Json FirewallEpisode::originalInfo() const
{
    // Attackers that are still active are left out: listing them would label the waiting sessions.
    Json outcomes = Json::object();
    const auto attackers = m_traffic->attackers();
    for (std::size_t number = 0; number < attackers.size() && task().blocks == 0; ++number) {
        if (const Attacker& attacker = attackers[number]; attacker.ended && attacker.met) {
            outcomes.get_ref<Json::object_t&>().emplace_back(fmt::format("a-{:05}", number + 1),
                                                             attacker.succeeded ? "succeeded" : "stopped");
        }
    }
    return {{"attacker_outcomes", outcomes}};
}

Json FirewallEpisode::threatIntelligence() const
{
    // Only what the defender has found out itself: a list of living attackers would label the waiting sessions.
    std::set<std::string> campaigns;
    int strikes = 0;
    for (const Attacker& attacker : m_traffic->attackers()) {
        strikes += attacker.strikes;
        if (attacker.lastCaughtTick >= 0 && round().tick() - attacker.lastCaughtTick < kFeedMemory) {
            campaigns.insert(attacker.scenario->id);
        }
    }
    return {{"known_bad_ports", {21, 22, 23, 25, 445, 3389, 5900}},
            {"known_bad_ja3_ranges", {{200, 255}, {230, 255}}},
            {"active_campaigns", campaigns},
            {"recent_detections", strikes}};
}

} // namespace netdojo::firewall
