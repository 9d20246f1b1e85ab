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

std::string sessionName(std::uint32_t id)
{
    return fmt::format("s-{:07}", id);
}

std::size_t sessionRow(const Episode& episode, const Json& arguments)
{
    const std::string name = JsonObject(arguments).text("session_id");
    const double id = name.starts_with("s-") ? parseNumber(name.substr(2)).value_or(0) : 0;
    if (id < 1 || id > 1e9 || sessionName(static_cast<std::uint32_t>(id)) != name) {
        throw InputError(tr("\"{}\" is not a session id such as {}.", name, sessionName(1)));
    }
    return waitingRow(episode, static_cast<std::uint32_t>(id));
}

} // namespace

std::vector<ToolSpec> describeTools()
{
    return {
        {"evaluate_session", tr("Returns the features of a waiting session."), {"session_id"}},
        {"take_action", tr("Answers a waiting session, with an action's name or number."), {"session_id", "action"}},
        {"get_network_stats", tr("Returns the statistics of the sessions settled so far."), {}},
        {"get_threat_intelligence",
         tr("Returns known bad ports and fingerprints, and the campaigns caught lately."),
         {}},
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
        return networkStats();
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
        observation.push_back(spec.normalise(round().value(row, column)));
    }
    const Session& session = m_sessions[row];
    return {{"session_id", sessionName(round().id(row))},
            {"features", features},
            {"observation", observation},
            {"is_inspected", session.inspected},
            {"revealed_malicious", session.inspected ? Json(round().value(row, RevealedMalicious) == 1) : Json()},
            {"expires_tick", round().tick() - session.waits + m_settings.deadline()}};
}

Json FirewallEpisode::takeAction(std::size_t row, const Json& action)
{
    const Description& description = *task().description;
    const Range numbers{0, static_cast<double>(description.actions.size() - 1), true};
    const Outcome& outcome =
        act(row, action.is_string() ? description.action(action.get<std::string>())
                                    : static_cast<Action>(checkedNumber(action, numbers, "action")));
    Json components = Json::object();
    for (std::size_t term = 0; term < description.rewardTerms.size(); ++term) {
        components[description.rewardTerms[term].name] = outcome.reward.terms[term];
    }
    const Json record{{"tick", round().tick()},
                      {"session_id", sessionName(round().id(row))},
                      {"action", outcome.played == kWait ? Json() : Json(outcome.played)},
                      {"action_name", description.actionName(outcome.played)},
                      {"malicious", outcome.verdict == Verdict::Deferred ? Json() : Json(m_sessions[row].malicious)},
                      {"reward", outcome.reward.total()},
                      {"components", components}};
    return {{"reward", outcome.reward.total()}, {"record", record}};
}

Json FirewallEpisode::networkStats() const
{
    std::array<double, MetricCount> metrics{};
    measure(metrics);
    Json stats{{"task", task().id}, {"tick", round().tick()}};
    for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
        stats[task().description->metrics[metric].name] = metrics[metric];
    }
    stats["config_params"] = task().document->at("parameters");
    return stats;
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
