// SPDX-License-Identifier: MIT
#include "core/sim/cursor.h"

#include "core/base/json.h"
#include "core/sim/task.h"

namespace netdojo {

Cursor::Cursor(const Task& task) : m_episode(task.newEpisode()), m_keeper(task, {.reasons = {{}}}) {}

void Cursor::reset(Seed seed, EpisodeLog* log)
{
    m_episode->reset(seed);
    m_keeper.begin(seed, *m_result, log);
    m_answers.assign(m_episode->round().size(), {kWait});
    m_focus = 0;
}

Cursor::Step Cursor::step(Action action)
{
    const Outcome outcome = m_episode->act(m_focus, action);
    m_answers[m_focus].action = action;
    return {outcome, outcome.reward.total() + moveOn()};
}

double Cursor::endRound()
{
    for (std::size_t row = 0; row < m_answers.size(); ++row) {
        const Outcome& outcome = m_episode->outcomes()[row];
        m_answers[row].action = m_answers[row].action == kWait ? outcome.played : m_answers[row].action;
        m_keeper.count(m_episode->truth()[row], outcome, m_answers[row]);
    }
    const double between = m_keeper.endRound(*m_episode, m_answers, nullptr);
    m_answers.assign(m_episode->round().size(), {kWait});
    m_focus = 0;
    return between;
}

Cursor::RoundStep Cursor::stepRound(const std::map<std::uint32_t, Action>& answers)
{
    const auto& actions = m_episode->task().description->actions;
    std::map<std::size_t, Action> byRow;
    for (const auto& [id, action] : answers) {
        if (action >= actions.size()) {
            throw unknownChoice(tr("action"), std::to_string(action), collect(actions, &ActionSpec::name));
        }
        byRow[waitingRow(*m_episode, id)] = action;
    }
    RoundStep result;
    for (const auto& [row, action] : byRow) {
        result.reward += m_episode->act(row, action).reward.total();
        m_answers[row].action = action;
    }
    for (std::size_t row = 0; row < m_answers.size(); ++row) {
        result.ofUnanswered +=
            m_episode->outcomes()[row].verdict == Verdict::Open ? m_episode->act(row, kWait).reward.total() : 0;
    }
    result.reward += result.ofUnanswered + endRound();
    return result;
}

Json Cursor::callTool(std::string_view name, const Json& arguments)
{
    const auto& tools = findEnvironment(m_episode->task().description->id).tools;
    const std::size_t tool = choose(tr("tool"), name, collect(tools, &ToolSpec::name));
    JsonObject(arguments).allowOnly(tools[tool].arguments);
    Json reply = m_episode->callTool(tool, arguments);
    if (const double between = moveOn(); between != 0) {
        reply["reward"] = reply["reward"].get<double>() + between;
    }
    return reply;
}

double Cursor::moveOn()
{
    const auto outcomes = m_episode->outcomes();
    while (m_focus < outcomes.size() && outcomes[m_focus].verdict != Verdict::Open) {
        ++m_focus;
    }
    if (m_episode->done() || m_focus < outcomes.size()) {
        return 0;
    }
    return endRound();
}

Json actionRecord(const Task& task, int tick, std::uint32_t id, const Truth& truth, const Outcome& outcome)
{
    const Description& description = *task.description;
    Json components = Json::object();
    for (std::size_t term = 0; term < description.rewardTerms.size(); ++term) {
        components[description.rewardTerms[term].name] = outcome.reward.terms[term];
    }
    components["cost"] = outcome.played == kWait ? 0 : description.actions[outcome.played].cost;
    return {{"tick", tick},
            {"session_id", decisionName(id)},
            {"action", outcome.played == kWait ? Json() : Json(outcome.played)},
            {"action_name", description.actionName(outcome.played)},
            {"malicious", outcome.verdict == Verdict::Deferred || outcome.verdict == Verdict::Unjudged
                              ? Json()
                              : Json(truth.malicious)},
            {"reward", outcome.reward.total()},
            {"components", components}};
}

std::size_t waitingRow(const Episode& episode, std::uint32_t id)
{
    for (std::size_t row = 0; row < episode.round().size(); ++row) {
        if (episode.round().id(row) == id && episode.outcomes()[row].verdict == Verdict::Open) {
            return row;
        }
    }
    throw InputError(tr("No decision with the id {} is waiting.", id));
}

} // namespace netdojo
