// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json_fwd.h"
#include "core/sim/round.h"
#include "core/sim/seeds.h"
#include "core/sim/truth.h"

namespace netdojo {

struct Task;

/// The state of one game. Call reset(), then for each round act() on its rows and advance(), until done().
/// Every front end plays through this class. Reading never changes what happens next.
class Episode
{
public:
    /// The task must outlive the episode.
    explicit Episode(const Task& task);
    virtual ~Episode() = default;
    Episode(const Episode&) = delete;
    Episode& operator=(const Episode&) = delete;

    void reset(Seed seed);

    /// Answers one row. Throws, and changes nothing, if the action or the row is not valid now.
    const Outcome& act(std::size_t row, Action action);

    /// Lets unanswered rows wait and starts the next round. Returns the reward earned in between.
    Reward advance();

    const Task& task() const { return m_task; }
    bool done() const { return m_round.size() == 0; }
    /// Once done: whether the clock stopped a game that could have gone on, rather than the game coming to its end.
    virtual bool ranOutOfTime() const { return true; }
    double totalReward() const { return m_totalReward; }

    /// Empty only before the first reset and after the end.
    const Round& round() const { return m_round; }
    std::span<const Truth> truth() const { return {m_truth.data(), m_round.size()}; }
    std::span<const Outcome> outcomes() const { return {m_outcomes.data(), m_round.size()}; }

    /// Writes Description::metrics. They cover settled decisions only, so they give no label away.
    virtual void measure(std::span<double> metrics) const = 0;

    /// The same by name, with the task and its parameters.
    Json statistics() const;
    /// For each metric that is a ratio, writes its denominator, so that blocks of a recording can be pooled.
    virtual void weigh(std::span<double> /*weights*/) const {}
    /// Writes the channels of Description::gauges. Like the truth, these are not for agents.
    virtual void readGauges(std::span<float> channels) const = 0;

    /// The fields of the original project's state and of its step's "info", for its clients. Like the metrics they give
    /// away no waiting label. `focus` is the row that is answered next.
    virtual Json originalState(std::size_t focus) const;
    virtual Json originalInfo() const;
    /// Runs one of Environment::tools, given by its position.
    virtual Json callTool(std::size_t tool, const Json& arguments);

protected:
    /// Begins again and offers the first round.
    virtual void start(Seed seed) = 0;

    /// Fills `outcome`, which arrives empty. The action is allowed by the task, or kWait.
    virtual void apply(std::size_t row, Action action, Outcome& outcome) = 0;

    /// Offers the next round, or an empty one to end the episode.
    virtual Reward nextRound() = 0;

    /// Sizes the round and its truth, keeping the rows that remain.
    void resizeRound(std::size_t rows);
    Round& offer() { return m_round; }
    Truth& truthOf(std::size_t row) { return m_truth[row]; }

private:
    void openOutcomes();
    [[noreturn]] void refuseAnswer(std::size_t row, Action action) const;

    const Task& m_task;
    Round m_round;
    std::vector<Truth> m_truth;
    std::vector<Outcome> m_outcomes;
    std::size_t m_openRows = 0;
    double m_totalReward = 0;
};

} // namespace netdojo
