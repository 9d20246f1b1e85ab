// SPDX-License-Identifier: MIT
#include "core/firewall/vocabulary.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

/// The grade and the reward must both favour defending well.
class FirewallIncentivesTest : public QObject
{
    Q_OBJECT

    static constexpr std::array kTasks{"firewall-easy", "firewall-medium", "firewall-hard"};

    /// Knows the truth, and answers each class with one action.
    static Script informed(Action toAttack, Action toBenign = firewall::Allow)
    {
        return [=](const Episode& episode, std::size_t row) {
            return episode.truth()[row].malicious ? toAttack : toBenign;
        };
    }

    /// Holds each attack for one round with `hold`, then answers it.
    static Script stalling(Action hold, Action toAttack)
    {
        return [=, lastNewId = std::uint32_t{0}](const Episode& episode, std::size_t row) mutable {
            const std::uint32_t id = episode.round().id(row);
            const bool isNew = id > lastNewId || episode.round().tick() == 0;
            lastNewId = isNew ? id : lastNewId;
            if (!episode.truth()[row].malicious) {
                return Action{firewall::Allow};
            }
            return isNew ? hold : toAttack;
        };
    }

private Q_SLOTS:
    void noBlindPolicyPasses()
    {
        for (const char* name : kTasks) {
            const TaskPtr task = loadTask(name);
            for (const char* agent :
                 {"allow-all", "block-all", "always:INSPECT", "always:SANDBOX", "always:RATE_LIMIT",
                  "always:QUARANTINE", "random", "coin:0.05", "coin:0.38", "coin:0.7", "inspect-all"}) {
                QVERIFY2(grade(*task, agent, 200).passRate() <= 0.01, fmt::format("{} {}", name, agent).c_str());
            }
        }
    }

    void theOracleAndTheHeuristicPassWhereTheyShould()
    {
        double previous = 1;
        for (const std::string name : kTasks) {
            const TaskPtr task = loadTask(name);
            QCOMPARE(grade(*task, "oracle", 200).passRate(), 1.0);
            const Results heuristic = grade(*task, "heuristic", 200);
            QCOMPARE(heuristic.passRate(), name == "firewall-hard" ? 0.0 : 1.0);
            QVERIFY(heuristic.score().mean < previous - 0.02);
            previous = heuristic.score().mean;
            QCOMPARE(metric(*task, heuristic, "expired_benign"), 0.0);
        }
    }

    void stallingAndStrikingSoftlyNeverPay()
    {
        using namespace firewall;
        for (const char* name : kTasks) {
            // With a boundless budget, cost cannot be what makes the slow ways lose.
            for (const Strings& settings : {Strings(), Strings{"budget=1000000"}}) {
                const TaskPtr task = loadTask(name, settings);
                const auto reward = [&](const Script& script) { return playScript(*task, 8, script).reward; };
                const double atOnce = reward(informed(Quarantine));
                const double blocking = reward(informed(Block));
                QVERIFY(blocking < atOnce);
                QVERIFY(reward(informed(Sandbox)) < atOnce);
                QVERIFY(reward(informed(RateLimit)) < blocking);
                QVERIFY(reward(informed(Allow)) < blocking);
                for (const Action hold : {kWait, Action{Inspect}}) {
                    QVERIFY(reward(stalling(hold, Quarantine)) < atOnce);
                    QVERIFY(reward(stalling(hold, Block)) < blocking);
                }
                // Leaves attackers alone on every other tick, which keeps them alive twice as long.
                QVERIFY(reward([](const Episode& episode, std::size_t row) {
                            return episode.truth()[row].malicious && episode.round().tick() % 2 == 1 ? Block : Allow;
                        }) < blocking);
            }
        }
    }

    void harmingBenignTrafficCostsScore()
    {
        using namespace firewall;
        const TaskPtr task = loadTask("medium", {"budget=1000000"});
        const double best = playScript(*task, 5, informed(Quarantine)).score;
        for (const auto& [action, loss] : {std::pair<Action, double>(kWait, 0.3),
                                           {Block, 0.3},
                                           {Quarantine, 0.3},
                                           {RateLimit, 0.134},
                                           {Sandbox, 0.062},
                                           {Inspect, 0.031}}) {
            VERIFY_NEAR(best - playScript(*task, 5, informed(Quarantine, action)).score, loss, 0.002);
        }
    }

    void anAttackerWhoSucceedsCostsScore()
    {
        for (const char* name : kTasks) {
            const TaskPtr task = loadTask(name);
            const TaskPtr forgiving = loadTask(name, {"grading.weights.breach_rate=0"});
            const Results results = grade(*task, "allow-all", 5);
            QVERIFY(metric(*task, results, "breaches") > 0.8 * metric(*task, results, "attackers"));
            QVERIFY(results.score().mean < grade(*forgiving, "allow-all", 5).score().mean - 0.2);
        }
    }

    void emptyingTheBudgetNeverHelps()
    {
        for (const char* name : kTasks) {
            const TaskPtr task = loadTask(name);
            const Means thrifty = playScript(*task, 5, informed(firewall::Block));
            const Means spendthrift = playScript(*task, 5, [](const Episode& episode, std::size_t row) {
                const bool canInspect = episode.round().value(row, firewall::BudgetLeft) > 0.02F &&
                                        episode.round().value(row, firewall::IsInspected) == 0;
                return canInspect ? Action{firewall::Inspect} : informed(firewall::Block)(episode, row);
            });
            QVERIFY(spendthrift.score < thrifty.score && spendthrift.reward < thrifty.reward);
            QCOMPARE(spendthrift.passRate, 0.0);
        }
    }

    void anEpisodeWithoutAnAttackIsNoFailure()
    {
        for (const char* name : kTasks) {
            const Results results = grade(*loadTask(name, {"threat_probability=0"}), "allow-all", 3);
            VERIFY_NEAR(results.score().mean, 1, 1e-9);
            QCOMPARE(results.passRate(), 1.0);
        }
    }
};

NETDOJO_SUITE(FirewallIncentivesTest)

} // namespace netdojo::test

#include "incentives_test.moc"
