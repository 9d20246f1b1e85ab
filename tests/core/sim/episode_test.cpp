// SPDX-License-Identifier: MIT
#include "core/agents/baselines.h"
#include "core/agents/built_in.h"
#include "core/grading/evaluation.h"
#include "core/sim/task_catalog.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

#include <set>

namespace netdojo::test {

/// What must hold in every environment.
class EpisodeTest : public QObject
{
    Q_OBJECT

    TaskPtr m_task;

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("task");
        for (const auto& id : TaskCatalog::builtInIds()) {
            QTest::newRow(id.c_str()) << QString::fromStdString(id);
        }
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, task);
        m_task = loadTask(task.toStdString());
    }

    // A change here is a change of the rules: raise kSimulatorVersion with it, once the old one has been released.
    void matchesItsStoredPlaythrough()
    {
        const std::map<std::string, std::string> stored{
            {"firewall-easy", "f55ccad21e7a091f"}, {"firewall-medium", "526aaed7c698d9b9"},
            {"firewall-hard", "dc712cc631f9423b"}, {"firewall-expert", "9e4d41ed027b84a4"},
            {"iot-easy", "7e66bd276b17edf7"},      {"iot-medium", "fad406d2e8e27fc8"},
            {"iot-hard", "f2b2f3e701e963a6"},      {"iot-expert", "a9c80754b0816ca8"},
        };
        QCOMPARE(hashOf(record(*m_task, randomAgent(*m_task), 7)), stored.at(m_task->id));
    }

    void isTheSameOnEveryVectorTarget()
    {
        std::set<std::string> hashes;
        const auto targets = hwy::SupportedAndGeneratedTargets();
        for (const auto target : targets) {
            hwy::SetSupportedTargetsForTest(target);
            hashes.insert(hashOf(record(*m_task, heuristicAgent(*m_task), 3)));
        }
        hwy::SetSupportedTargetsForTest(0);
        qInfo("%zu targets", targets.size());
        QCOMPARE(hashes.size(), 1U);
    }

    void isTheSameOnAnyNumberOfThreads()
    {
        const auto play = [this](std::size_t threads) {
            Strings hashes;
            Results results(*m_task, randomAgent(*m_task));
            playEpisodes(*m_task, randomAgent(*m_task), seedRange(1, 40), {threads, 6}, {},
                         [&](const EpisodeResult& episode, const EpisodeLogPtr& log) {
                             results.add(episode);
                             hashes.push_back(log ? hashOf(*log) : "");
                         });
            return std::tuple(hashes, results.seeds, results.metricSums, results.tally.cells);
        };
        const auto alone = play(1);
        QVERIFY(alone == play(2));
        QVERIFY(alone == play(5));
    }

    void isTheSameOneDecisionAtATime()
    {
        const EpisodeLog log = record(*m_task, randomAgent(*m_task), 11);
        Cursor cursor(*m_task);
        cursor.reset(11);
        for (std::size_t index = 0; index < log.decisions.size(); ++index) {
            const auto seen = log.observation(index);
            for (std::size_t column = 0; column < seen.size(); ++column) {
                QVERIFY(cursor.episode().round().value(cursor.focus(), column) == seen[column]);
            }
            VERIFY_NEAR(cursor.step(log.decisions[index].answer.action).reward,
                        log.decisions[index].outcome.reward.total(), 1e-5);
        }
        QVERIFY(cursor.episode().done());
        QVERIFY(metric(cursor.episode(), "total_reward") ==
                evaluate(*m_task, randomAgent(*m_task), seedRange(11, 1)).seeds[0].totalReward);
    }

    void scoresTheSameAloneAndAfterOthers()
    {
        const Results together = evaluate(*m_task, randomAgent(*m_task), seedRange(1, 5), 1);
        QVERIFY(together.seeds[4] == evaluate(*m_task, randomAgent(*m_task), seedRange(5, 1)).seeds[0]);
        QVERIFY(together.seeds[4].totalReward != together.seeds[3].totalReward);
    }

    void lastsItsTicksAndItsRewardsAddUp()
    {
        const EpisodeLog log = record(*m_task, randomAgent(*m_task), 2);
        QCOMPARE(log.decisions.back().tick, m_task->ticks - 1);
        double total = 0;
        for (const Decision& decision : log.decisions) {
            total += decision.outcome.reward.total();
        }
        const Results results = evaluate(*m_task, randomAgent(*m_task), seedRange(2, 1));
        VERIFY_NEAR(total, results.seeds[0].totalReward, 1e-3);
        QCOMPARE(results.curve.back().sum, results.seeds[0].totalReward);
    }

    void keepsObservationsWithinTheirRanges()
    {
        const EpisodeLog log = record(*m_task, randomAgent(*m_task), 4);
        const auto& columns = m_task->description->columns;
        for (std::size_t at = 0; at < log.observations.size(); ++at) {
            const FeatureSpec& spec = columns[at % columns.size()];
            QVERIFY2(log.observations[at] >= spec.low && log.observations[at] <= spec.high, spec.name.c_str());
        }
    }

    void refusesStepsOutsideAnEpisodeAndUnknownActions()
    {
        Cursor cursor(*m_task);
        VERIFY_CONTAINS(refusalOf([&] { cursor.step(0); }), "Reset first");
        cursor.reset(1);
        VERIFY_CONTAINS(refusalOf([&] { cursor.step(9); }), m_task->description->actions[1].name);
        while (!cursor.episode().done()) {
            cursor.step(0);
        }
        VERIFY_CONTAINS(refusalOf([&] { cursor.step(0); }), "Reset first");
        VERIFY_CONTAINS(refusalOf([&] { cursor.stepRound({}); }), "Reset first");
        QVERIFY(cursor.episode().totalReward() ==
                evaluate(*m_task, constantAgent(*m_task, 0), seedRange(1, 1)).seeds[0].totalReward);
    }

    void aBatchWithOneBadEntryChangesNothing()
    {
        Cursor cursor(*m_task);
        cursor.reset(1);
        const std::uint32_t id = cursor.episode().round().id(0);
        VERIFY_CONTAINS(refusalOf([&] { cursor.stepRound({{id, 0}, {999'999, 0}}); }), "999999");
        VERIFY_CONTAINS(refusalOf([&] { cursor.stepRound({{id, 0}, {id + 1, 9}}); }), "\"9\"");
        QCOMPARE(cursor.episode().totalReward(), 0.0);
        QCOMPARE(cursor.episode().outcomes()[0].verdict, Verdict::Open);
        cursor.stepRound({{id, 0}});
        QCOMPARE(cursor.episode().round().tick(), 1);
    }
};

NETDOJO_SUITE(EpisodeTest)

} // namespace netdojo::test

#include "episode_test.moc"
