// SPDX-License-Identifier: MIT
#include "core/sim/cursor.h"

#include "core/base/json.h"
#include "core/sim/task.h"

namespace netdojo {

Cursor::Cursor(const Task& task) : m_episode(task.newEpisode()) {}

void Cursor::reset(Seed seed)
{
    m_episode->reset(seed);
    m_focus = 0;
}

Cursor::Step Cursor::step(Action action)
{
    const Outcome outcome = m_episode->act(m_focus, action);
    return {outcome, outcome.reward.total() + moveOn()};
}

double Cursor::stepRound(const std::map<std::uint32_t, Action>& answers)
{
    const auto& actions = m_episode->task().description->actions;
    std::map<std::size_t, Action> byRow;
    for (const auto& [id, action] : answers) {
        if (action >= actions.size()) {
            throw unknownChoice(tr("action"), std::to_string(action), collect(actions, &ActionSpec::name));
        }
        byRow[waitingRow(*m_episode, id)] = action;
    }
    double reward = 0;
    for (const auto& [row, action] : byRow) {
        reward += m_episode->act(row, action).reward.total();
    }
    m_focus = 0;
    return reward + m_episode->advance().total();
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
    m_focus = 0;
    return m_episode->advance().total();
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
