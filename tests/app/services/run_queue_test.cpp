// SPDX-License-Identifier: MIT
#include "app/services/runs/replay.h"
#include "app/services/runs/run_queue.h"
#include "tests/support/playing.h"
#include "tests/support/services.h"
#include "tests/support/suite.h"

#include <future>

namespace netdojo::test {

class RunQueueTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void playsEveryAgentOnEveryTaskOnce()
    {
        const Runs runs = runPlan({{"easy", "medium", "firewall-easy"}, {"heuristic", "oracle", "Oracle"}, "1-4"});
        QCOMPARE(runs.size(), 4U);
        for (const RunPtr& run : runs) {
            QCOMPARE(run->status, RunStatus::Complete);
            QVERIFY(run->results.seeds == grade(*run->task, run->agent.id, 4).seeds);
            QVERIFY(run->marks.has_value());
        }
    }

    void aLabelStaysOneWordOfTheCommand()
    {
        const std::string command = RunPlan{.label = "a'b’; c"}.command();
#ifdef Q_OS_WIN
        VERIFY_CONTAINS(command, " --label 'a''b’’; c'");
#else
        VERIFY_CONTAINS(command, " --label 'a'\\''b’; c'");
#endif
    }

    void pauseHoldsAndStopKeepsWhatHasFinished()
    {
        RunQueue queue({{"hard"}, {"heuristic", "oracle"}, "1-900000"});
        Control control;
        auto running = std::async(std::launch::async, [&] { queue.execute(control); });
        const auto done = [&] { return queue.progress().episodesDone; };
        const bool started = QTest::qWaitFor([&] { return done() > 0; }, 60'000);
        control.setPaused(true);
        QTest::qWait(300);
        const std::size_t atPause = done();
        QTest::qWait(200);
        const std::size_t later = done();
        control.stop();
        running.get();
        QVERIFY(started);
        QCOMPARE(later, atPause);

        const Runs runs = queue.snapshot();
        QCOMPARE(runs[0]->status, RunStatus::Stopped);
        QCOMPARE(runs[1]->status, RunStatus::Stopped);
        QVERIFY(runs[0]->results.episodes() >= atPause);
        QVERIFY(runs[0]->results.seeds[0] == grade(*runs[0]->task, "heuristic", 1).seeds[0]);
    }

    void aSeedThatWasNotKeptIsPlayedAgain()
    {
        const Runs runs = runPlan({{"easy"}, {"heuristic", "random"}, "1-9"});
        const Replay replay(runs, 9, {});
        QCOMPARE(replay.logs().size(), 2U);
        QCOMPARE(replay.logs()[1]->score, runs[1]->results.seeds[8].score);
    }

    void aReplayLinesUpTheSameTrafficAcrossAgents()
    {
        const Replay replay(runPlan({{"hard"}, {"heuristic", "oracle"}, "1"}), 1, {});
        std::size_t shared = 0;
        for (const std::uint32_t row : replay.rows(Replay::Filter::All)) {
            if (replay.handling(row, 0).met() && replay.handling(row, 1).met()) {
                ++shared;
                QVERIFY(std::ranges::equal(replay.logs()[0]->observation(replay.handling(row, 0).first).first(22),
                                           replay.logs()[1]->observation(replay.handling(row, 1).first).first(22)));
            }
        }
        QVERIFY(shared > 6000);
        const auto missed = std::ranges::count_if(replay.logs()[0]->decisions, [](const Decision& decision) {
            return decision.outcome.verdict == Verdict::Missed;
        });
        QCOMPARE(std::ssize(replay.rows(Replay::Filter::Missed)), missed);
        QCOMPARE(replay.disagreementsWon(0), 0U);
        QCOMPARE(replay.disagreementsWon(1), replay.rows(Replay::Filter::Disagreements).size());
    }
};

NETDOJO_SUITE(RunQueueTest)

} // namespace netdojo::test

#include "run_queue_test.moc"
