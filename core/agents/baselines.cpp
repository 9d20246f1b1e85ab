// SPDX-License-Identifier: MIT
#include "core/agents/baselines.h"

#include "core/sim/random.h"
#include "core/sim/task.h"

namespace netdojo {
namespace {

/// `Choose` takes the tick, the row and a random stream: all that a blind policy may use.
template <class Choose>
class BlindAgent final : public Agent
{
public:
    explicit BlindAgent(Choose choose) : m_choose(std::move(choose)) {}

    void begin(std::uint64_t dice) override { m_random = Random(dice); }

    void decide(const Round& round, std::span<Answer> answers, const Control& /*control*/) override
    {
        for (std::size_t row = 0; row < answers.size(); ++row) {
            answers[row] = {m_choose(round.tick(), row, m_random)};
        }
    }

private:
    Choose m_choose;
    Random m_random;
};

AgentSpec withoutPlayer(const std::string& id, const std::string& name, const std::string& reason)
{
    AgentSpec agent;
    agent.id = id;
    agent.name = name;
    agent.reasons = {{id, reason}};
    return agent;
}

template <class Choose>
AgentSpec blindAgent(const std::string& id, const std::string& name, const Choose& choose)
{
    AgentSpec agent = withoutPlayer(id, name, trLater("Chosen without looking at the traffic"));
    agent.create = [choose] { return std::make_unique<BlindAgent<Choose>>(choose); };
    return agent;
}

} // namespace

AgentSpec oracleAgent()
{
    return withoutPlayer("oracle", trLater("Oracle"), trLater("The best fixed answer to the truth"));
}

AgentSpec constantAgent(const Task& task, Action action)
{
    const std::string name = task.description->actionName(action);
    return blindAgent("always:" + name, trLater("Always {:s}", name),
                      [action](int, std::size_t, Random&) { return action; });
}

AgentSpec randomAgent(const Task& task)
{
    return blindAgent("random", trLater("Random"), [allowed = task.allowedActions()](int, std::size_t, Random& random) {
        return allowed[random.below(allowed.size())];
    });
}

AgentSpec coinAgent(const Task& task, double blockChance)
{
    return blindAgent(fmt::format("coin:{}", blockChance), trLater("Coin, blocks {:g}%", 100 * blockChance),
                      [blockChance, pass = task.description->passAction, block = task.description->blockAction](
                          int, std::size_t, Random& random) { return random.chance(blockChance) ? block : pass; });
}

AgentSpec positionAgent(const Task& task, std::size_t passed)
{
    return blindAgent(fmt::format("first:{}", passed), trLater("Passes the first {} of a round", passed),
                      [passed, pass = task.description->passAction, block = task.description->blockAction](
                          int, std::size_t row, Random&) { return row < passed ? pass : block; });
}

AgentSpec timetableAgent(std::vector<Action> actionByTick)
{
    return blindAgent("timetable", trLater("Best fixed action list"),
                      [actions = std::move(actionByTick)](int tick, std::size_t, Random&) {
                          return actions[static_cast<std::size_t>(tick)];
                      });
}

} // namespace netdojo
