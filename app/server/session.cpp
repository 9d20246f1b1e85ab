// SPDX-License-Identifier: MIT
#include "app/server/session.h"

#include "app/server/session_pool.h"
#include "app/services/reports/plain_text.h"

#include <fmt/compile.h>

namespace netdojo::server {
namespace {

std::string shortText(const JsonObject& request, const char* key, std::size_t longest, std::string_view fallback)
{
    const std::string text = request.text(key, fallback);
    if (text.size() > longest) {
        throw InputError(fmt::format("{} is longer than the limit of {} bytes.", key, longest));
    }
    return text;
}

} // namespace

void Session::reset(const Json& request)
{
    const JsonObject fields(request);
    const std::string taskName =
        shortText(fields, fields.has("task") ? "task" : "task_id", 255, SessionPool::kDefaultTask);
    const Strings settings = fields.has("ticks")
                                 ? Strings{fmt::format("ticks={}", fields.number("ticks", {1, kMostTicks, true}))}
                                 : Strings();
    const std::string agent(trimmed(printable(shortText(fields, "agent", 100, ""))));
    const Json episodeId = fields.has("episode_id") ? Json(shortText(fields, "episode_id", 255, "")) : Json();
    const bool isBatched = fields.flag("batched", false);
    const TaskPtr task = m_pool.task(taskName, settings);
    const Seed seed =
        fields.has("seed") ? static_cast<Seed>(fields.number("seed", {0, kMaxSeed, true})) : m_pool.freshSeed();
    // Any seed plays some block of a recording, and the run must know which.
    const Seed played = task->blocks > 0 ? 1 + ((seed + task->blocks - 1) % task->blocks) : seed;
    if (task != m_task) {
        Cursor cursor(*task);
        m_cursor = std::move(cursor);
        m_task = task;
    }

    m_ticket.reset();
    m_ticket = m_recorded
                   ? m_pool.runs().begin(agent.empty() ? "Outside agent" : agent, taskName, settings, task, played)
                   : nullptr;
    m_cursor->reset(played, m_ticket ? m_ticket->log() : nullptr);
    m_seed = played;
    m_episodeId = episodeId;
    ++m_resets;
    m_steps = 0;
    m_shown = Observation(isBatched);
    m_shown.take(*m_cursor);
}

const Episode& Session::episode() const
{
    if (!m_cursor) {
        throw OutOfTurn("No episode has begun. Reset first.");
    }
    return m_cursor->episode();
}

Cursor& Session::runningCursor()
{
    if (episode().done()) {
        throw OutOfTurn("The episode has ended. Reset to begin another.");
    }
    return m_cursor.value();
}

const Environment& Session::environment() const
{
    return m_task ? findEnvironment(m_task->description->id) : environments().front();
}

Session::Step Session::step(const Json& decision, bool withRecord)
{
    Cursor& cursor = runningCursor();
    m_shown.readAnswer(decision, *m_task->description, m_answer);
    Step result;
    for (const Action action : m_answer) {
        const Truth truth = episode().truth()[cursor.focus()];
        const int tick = episode().round().tick();
        const std::uint32_t id = episode().round().id(cursor.focus());
        const Cursor::Step made = cursor.step(action);
        result = {result.reward + made.reward,
                  withRecord ? actionRecord(*m_task, tick, id, truth, made.outcome) : Json()};
    }
    afterMove();
    return result;
}

Cursor::RoundStep Session::stepRound(const Json& actions)
{
    Cursor& cursor = runningCursor();
    std::map<std::uint32_t, Action> answers;
    for (const auto& entry : JsonObject(actions, "actions").json().items()) {
        answers[decisionId(entry.key())] = m_task->description->readAction(entry.value());
    }
    const Cursor::RoundStep made = cursor.stepRound(answers);
    afterMove();
    return made;
}

Json Session::callTool(std::string_view name, const Json& arguments)
{
    episode();
    Json reply = m_cursor.value().callTool(name, arguments);
    if (reply.contains("record")) {
        afterMove();
    }
    return reply;
}

void Session::afterMove()
{
    ++m_steps;
    if (m_ticket) {
        m_ticket->markPlayed();
    }
    if (!done()) {
        m_shown.take(*m_cursor);
    } else if (m_ticket) {
        m_ticket->finish(m_cursor->result());
    }
}

Json Session::metadata() const
{
    Json metadata{{"task", m_task->id}, {"seed", m_seed}};
    if (done()) {
        const EpisodeResult& result = m_cursor->result();
        metadata.update({{"truncated", episode().ranOutOfTime()},
                         {"total_reward", result.totalReward},
                         {"score", m_task->graded ? Json(result.score) : Json()},
                         {"passed", m_task->graded ? Json(result.passed) : Json()},
                         {"recorded", m_ticket != nullptr}});
    }
    return metadata;
}

void Session::writeResult(std::string& out, std::optional<double> reward) const
{
    fmt::memory_buffer text;
    const auto end = fmt::appender(text);
    fmt::format_to(end, FMT_COMPILE(R"({{"observation":{{)"));
    m_shown.write(*m_task->description, text);
    // Older clients read the metadata inside the observation, and newer ones beside it.
    const std::string extra = m_steps == 0 || done() ? R"(,"metadata":)" + toText(metadata()) : "";
    fmt::format_to(end, FMT_COMPILE(R"({}}}{},"done":{},"reward":)"), extra, extra, done());
    out.append(text.data(), text.size());
    out += reward ? toText(*reward) + '}' : "null}";
}

Json Session::state() const
{
    Json state{{"episode_id", m_episodeId}, {"step_count", m_steps}};
    if (hasBegun()) {
        state.update({{"tick", episode().round().tick()}, {"total_reward", episode().totalReward()}, {"done", done()}});
        state.update(metadata());
    }
    return state;
}

Json Session::originalState() const
{
    Json all = state();
    if (hasBegun()) {
        all["episode_id"] = m_episodeId.is_null() ? Json(m_resets) : m_episodeId;
        all.update(episode().originalState(m_cursor->focus()));
    }
    return all;
}

Json Session::originalInfo() const
{
    std::vector<double> metrics(m_task->description->metrics.size());
    episode().measure(metrics);
    const double score = m_task->grader.score(metrics);
    Json info = episode().originalInfo();
    info["score"] = m_task->graded ? Json(score) : Json();
    info["passed"] = m_task->graded && m_task->grader.passes(score, metrics);
    return info;
}

Json Session::statistics() const
{
    Json statistics = episode().statistics();
    statistics.update({{"episode_id", originalState()["episode_id"]}, {"step_count", m_steps}});
    return statistics;
}

} // namespace netdojo::server
