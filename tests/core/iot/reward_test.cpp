// SPDX-License-Identifier: MIT
#include "core/agents/baselines.h"
#include "core/base/json.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class GatewayRewardTest : public QObject
{
    Q_OBJECT

    /// A task whose attack holds one severity from the first tick to the last.
    static TaskPtr steadyAttack(const char* kind, double severity)
    {
        const double rate = severity * 40'000;
        const Json phase{
            {"phase", "steady"}, {"attack", kind}, {"length", {1}}, {"from_pps", {rate}}, {"to_pps", {rate}}};
        return compileTask(
            extendTask(*loadTask("iot-easy", {"noise_level=0"}),
                       {{"traffic", {{"timetable", severity > 0 ? Json::array({phase}) : Json::array()}}}}));
    }

    static double term(const Task& task, const Decision& decision, std::string_view name)
    {
        return decision.outcome.reward
            .terms[choose("term", name, collect(task.description->rewardTerms, &TermSpec::name))];
    }

private Q_SLOTS:
    void theBaseRewardsAreTheOriginals_data()
    {
        QTest::addColumn<double>("severity");
        QTest::addColumn<QList<double>>("ranges");
        QTest::newRow("benign") << 0.0 << QList<double>{0.90, 0.98, 0.25, 0.33, 0.08, 0.14};
        QTest::newRow("mild") << 0.19 << QList<double>{0.10, 0.18, 0.78, 0.88, 0.78, 0.88};
        QTest::newRow("just moderate") << 0.21 << QList<double>{0.05, 0.12, 0.85, 0.94, 0.58, 0.68};
        QTest::newRow("moderate") << 0.59 << QList<double>{0.05, 0.12, 0.85, 0.94, 0.58, 0.68};
        QTest::newRow("severe") << 0.61 << QList<double>{0.03, 0.08, 0.48, 0.58, 0.88, 0.97};
    }

    void theBaseRewardsAreTheOriginals()
    {
        QFETCH(const double, severity);
        QFETCH(QList<double>, ranges);
        const TaskPtr task = steadyAttack("flood", severity);
        for (const char* action : {"monitor", "rate_limit", "block"}) {
            std::vector<double> bases;
            for (const Seed seed : seedRange(1, 20)) {
                const EpisodeLog log = always(*task, action, seed);
                // Smoothing takes a few ticks to reach the level.
                for (const Decision& decision : std::span(log.decisions).subspan(6)) {
                    bases.push_back(term(*task, decision, "correctness") + term(*task, decision, "false_positive") +
                                    term(*task, decision, "severity"));
                }
            }
            const double low = ranges.takeFirst();
            const double high = ranges.takeFirst();
            VERIFY_NEAR(std::ranges::min(bases), low, 0.001);
            VERIFY_NEAR(std::ranges::max(bases), high, 0.001);
            VERIFY_NEAR(estimateMean(bases).mean, (low + high) / 2, 0.003);
        }
    }

    void everyRewardStaysWithinItsBounds()
    {
        for (const char* name : {"iot-medium", "iot-hard", "iot-expert"}) {
            const TaskPtr task = loadTask(name);
            for (const Seed seed : seedRange(1, 50)) {
                for (const Decision& decision :
                     record(*task, seed % 2 ? oracleAgent() : randomAgent(*task), seed).decisions) {
                    VERIFY_NEAR(decision.outcome.reward.total(), 0.5, 0.49);
                }
            }
        }
    }

    void eachWavePaysOneEarlyBonusWithinThreeTicks()
    {
        const TaskPtr task = loadTask("iot-expert");
        const auto episode = task->newEpisode();
        for (const int delay : {0, 2, 3}) {
            int age = 0;
            int bonuses = 0;
            int longWaves = 0;
            for (episode->reset(4); !episode->done(); episode->advance()) {
                age = episode->truth()[0].malicious ? age + 1 : 0;
                longWaves += age == delay + 1 ? 1 : 0;
                const Decision decision{.outcome = episode->act(0, age > delay ? 1 : 0)};
                bonuses += term(*task, decision, "early_detection") > 0 ? 1 : 0;
            }
            QVERIFY(longWaves >= 2);
            QCOMPARE(bonuses, delay < 3 ? longWaves : 0);
        }
    }

    void aStealthyAttackIsBestAnsweredByLimiting()
    {
        const TaskPtr mild = steadyAttack("slow", 0.1);
        VERIFY_NEAR(term(*mild, always(*mild, "rate_limit").decisions[20], "stealth"), 0.04, 1e-6);
        VERIFY_NEAR(term(*mild, always(*mild, "block").decisions[20], "stealth"), -0.08, 1e-6);

        const TaskPtr hard = loadTask("iot-hard");
        const auto answering = [&](Action action) {
            return playScript(*hard, 50,
                              [action](const Episode& episode, std::size_t) {
                                  return episode.truth()[0].malicious ? action : Action{0};
                              })
                .score;
        };
        QVERIFY(answering(1) > answering(2) + 0.03);
    }

    void theHealthBonusIsLostWithTheHealth()
    {
        const TaskPtr task = steadyAttack("flood", 1);
        const EpisodeLog log = always(*task, "monitor");
        VERIFY_NEAR(term(*task, log.decisions.front(), "health"), 0.02, 1e-6);
        QCOMPARE(term(*task, log.decisions.back(), "health"), 0);
    }
};

NETDOJO_SUITE(GatewayRewardTest)

} // namespace netdojo::test

#include "reward_test.moc"
