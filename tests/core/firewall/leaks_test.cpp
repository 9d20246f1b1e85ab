// SPDX-License-Identifier: MIT
#include "core/agents/baselines.h"
#include "core/base/json.h"
#include "core/firewall/vocabulary.h"
#include "core/grading/evaluation.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <set>

namespace netdojo::test {

/// Nothing about a waiting session may give its label away.
class FirewallLeaksTest : public QObject
{
    Q_OBJECT

    static Json evaluateRow(Cursor& cursor, std::size_t row)
    {
        return cursor.callTool("evaluate_session", {{"session_id", decisionName(cursor.episode().round().id(row))}});
    }

private Q_SLOTS:
    void bothClassesExpireAlike()
    {
        const TaskPtr task = loadTask("medium", {"ticks=60"});
        Cursor cursor(*task);
        std::map<std::uint32_t, int> rounds;
        std::array<std::set<int>, 2> announced;
        std::array<std::set<int>, 2> lifetimes;
        for (cursor.reset(1); cursor.episode().round().tick() < 50; cursor.stepRound({})) {
            const Round& round = cursor.episode().round();
            for (std::size_t row = 0; row < round.size(); ++row) {
                const bool malicious = cursor.episode().truth()[row].malicious;
                lifetimes[malicious].insert(++rounds[round.id(row)]);
                if (rounds[round.id(row)] == 1) {
                    announced[malicious].insert(evaluateRow(cursor, row)["expires_tick"].get<int>() - round.tick());
                }
            }
        }
        QVERIFY(announced[0] == std::set{3} && announced[1] == announced[0]);
        QVERIFY(lifetimes[0] == std::set({1, 2, 3}) && lifetimes[1] == lifetimes[0]);
    }

    void holdingASessionEarnsTheSameForBothClasses()
    {
        const TaskPtr task = loadTask("medium", {"threat_probability=1"});
        for (const Action hold : {Action{firewall::Inspect}, kWait}) {
            const auto episode = task->newEpisode();
            episode->reset(1);
            std::set<double> rewards;
            for (std::size_t row = 0; row < episode->round().size(); ++row) {
                rewards.insert(episode->act(row, hold).reward.total());
            }
            QCOMPARE(rewards.size(), 1U);
            QCOMPARE(metric(*episode, "total_malicious") + metric(*episode, "total_benign") +
                         metric(*episode, "attackers"),
                     0.0);
        }
    }

    void orderAndIdsSayNothing()
    {
        std::vector<double> places;
        std::uint32_t lastId = 0;
        bool idsFollowOrder = true;
        playScript(*loadTask("medium", {"ticks=20000"}), 1, [&](const Episode& episode, std::size_t row) {
            idsFollowOrder &= episode.round().id(row) == ++lastId;
            if (episode.truth()[row].malicious) {
                places.push_back((static_cast<double>(row) + 0.5) / static_cast<double>(episode.round().size()));
            }
            return episode.truth()[row].best;
        });
        VERIFY_NEAR(estimateMean(places).mean, 0.5, 0.01);
        QVERIFY(idsFollowOrder);
    }

    void policiesThatExploitOrderDoNotPass()
    {
        for (const char* name : {"easy", "medium", "hard"}) {
            const TaskPtr task = loadTask(name);
            QCOMPARE(evaluate(*task, positionAgent(*task, 5), seedRange(1, 50)).passCount(), 0U);
            const Means afterFirstAttack = playScript(*task, 10, [](const Episode& episode, std::size_t row) {
                return std::ranges::any_of(episode.truth().first(row), &Truth::malicious) ? firewall::Block
                                                                                          : firewall::Allow;
            });
            QCOMPARE(afterFirstAttack.passRate, 0.0);
        }
    }

    void toolsShowTheSameNoisyValuesAndChangeNothing()
    {
        const TaskPtr task = loadTask("hard", {"ticks=40"});
        Cursor cursor(*task);
        for (cursor.reset(1); !cursor.episode().done(); cursor.step(firewall::Block)) {
            const Json reply = evaluateRow(cursor, cursor.focus());
            QVERIFY(reply == evaluateRow(cursor, cursor.focus()));
            QVERIFY(reply["revealed_malicious"].is_null());
            QCOMPARE(reply["features"]["session_history_score"].get<float>(),
                     cursor.episode().round().value(cursor.focus(), firewall::HistoryScore));
            cursor.callTool("get_network_stats", Json::object());
            cursor.callTool("get_threat_intelligence", Json::object());
        }
        QVERIFY(cursor.episode().totalReward() == grade(*task, "block-all", 1).seeds[0].totalReward);
    }

    void statisticsAndTheThreatFeedIgnoreWhatIsWaiting()
    {
        const TaskPtr task = loadTask("hard");
        Cursor cursor(*task);
        std::set<std::string> replies;
        for (Seed seed = 1; seed <= 40; ++seed) {
            cursor.reset(seed);
            replies.insert(toText(cursor.callTool("get_network_stats", Json::object())) +
                           toText(cursor.callTool("get_threat_intelligence", Json::object())));
        }
        QCOMPARE(replies.size(), 1U);

        while (cursor.step(firewall::Block).outcome.verdict != Verdict::Correct) {
        }
        QCOMPARE(cursor.callTool("get_threat_intelligence", Json::object())["active_campaigns"].size(), 1U);
    }

    void neighbouringSeedsShareNoSession()
    {
        std::set<std::uint64_t> keys;
        std::size_t sessions = 0;
        for (const Seed seed : seedRange(1, 4)) {
            for (const Decision& decision : record(*loadTask("medium"), oracleAgent(), seed).decisions) {
                keys.insert(decision.truth.key);
                ++sessions;
            }
        }
        QCOMPARE(keys.size(), sessions);
    }
};

NETDOJO_SUITE(FirewallLeaksTest)

} // namespace netdojo::test

#include "leaks_test.moc"
