// SPDX-License-Identifier: MIT
#include "core/sim/episode.h"

#include "core/base/json.h"
#include "core/sim/task.h"

namespace netdojo {

Episode::Episode(const Task& task) : m_task(task), m_round(task.description->columns.size()) {}

void Episode::reset(Seed seed)
{
    m_totalReward = 0;
    resizeRound(0);
    start(seed);
    openOutcomes();
}

const Outcome& Episode::act(std::size_t row, Action action)
{
    const bool known = action < m_task.playedAs.size();
    if (row >= m_round.size() || m_outcomes[row].verdict != Verdict::Open || (!known && action != kWait)) [[unlikely]] {
        refuseAnswer(row, action);
    }
    Outcome& outcome = m_outcomes[row];
    apply(row, known ? m_task.playedAs[action] : kWait, outcome);
    if (!m_task.graded) [[unlikely]] {
        outcome = {{}, outcome.played, outcome.verdict == Verdict::Deferred ? Verdict::Deferred : Verdict::Unjudged};
    }
    m_totalReward += outcome.reward.total();
    --m_openRows;
    return outcome;
}

Reward Episode::advance()
{
    if (done()) {
        refuseAnswer(0, kWait);
    }
    Reward unanswered;
    for (std::size_t row = 0; m_openRows > 0; ++row) {
        if (m_outcomes[row].verdict == Verdict::Open) {
            unanswered += act(row, kWait).reward;
        }
    }
    const Reward between = nextRound();
    m_totalReward += between.total();
    openOutcomes();
    return unanswered += between;
}

Json Episode::statistics() const
{
    std::vector<double> metrics(m_task.description->metrics.size());
    measure(metrics);
    Json named{{"task", m_task.id}, {"tick", m_round.tick()}};
    for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
        named[m_task.description->metrics[metric].name] = tidyNumber(metrics[metric]);
    }
    named["config_params"] = m_task.document->at("parameters");
    return named;
}

Json Episode::originalState(std::size_t /*focus*/) const
{
    return Json::object();
}

Json Episode::originalInfo() const
{
    return Json::object();
}

Json Episode::callTool(std::size_t /*tool*/, const Json& /*arguments*/)
{
    throw InputError(tr("This environment has no tools."));
}

void Episode::resizeRound(std::size_t rows)
{
    m_round.resize(rows);
    if (rows > m_truth.size()) {
        m_truth.resize(2 * rows);
        m_outcomes.resize(2 * rows);
    }
}

void Episode::openOutcomes()
{
    m_openRows = m_round.size();
    // Member by member: compilers copy a whole Outcome through the stack, where the load waits for the stores.
    for (Outcome& outcome : std::span(m_outcomes).first(m_openRows)) {
        outcome.reward = {};
        outcome.played = kWait;
        outcome.verdict = Verdict::Open;
    }
}

void Episode::refuseAnswer(std::size_t row, Action action) const
{
    if (done()) {
        throw InputError(tr("No episode is running. Reset first."));
    }
    if (row >= m_round.size() || m_outcomes[row].verdict != Verdict::Open) {
        throw InputError(tr("That decision is not waiting for an answer."));
    }
    throw unknownChoice(tr("action"), std::to_string(action), collect(m_task.description->actions, &ActionSpec::name));
}

} // namespace netdojo
