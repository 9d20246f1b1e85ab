// SPDX-License-Identifier: MIT
#include "app/services/history/history.h"
#include "app/services/runs/replay.h"
#include "core/sim/random.h"
#include "tests/support/command_line.h"
#include "tests/support/mock_server.h"
#include "tests/support/playing.h"
#include "tests/support/services.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QThread>

namespace netdojo::test {

class InterruptionTest : public QObject
{
    Q_OBJECT

    static QString soundness()
    {
        Database database(History::file(), Database::Access::Existing);
        return database.run("PRAGMA foreign_key_check").empty()
                   ? database.run("PRAGMA integrity_check")[0][0].toString()
                   : "orphans";
    }

    static Strings manyShortRuns(const std::string& label)
    {
        Strings arguments =
            split("run --task firewall-easy --set ticks=40 --seeds 1-3 --label " + label + " --agent", ' ');
        for (int percent = 1; percent <= 12; ++percent) {
            arguments.push_back(fmt::format("coin:0.{:02}", percent));
        }
        return arguments;
    }

private Q_SLOTS:
    void killsDuringWritesLoseNoFinishedRun()
    {
        const Home home;
        const Path journal = toPath(home.path("history.sqlite-journal"));
        Random random(1);
        Strings finished;
        int killsInWrites = 0;
        for (int trial = 0; killsInWrites < 100 && trial < 1000; ++trial) {
            Program program(manyShortRuns("doomed"));
            // Each write makes a journal. The kill comes some way into one of the first few.
            QElapsedTimer patience;
            patience.start();
            for (std::size_t write = 0, chosen = 1 + random.below(4); write <= chosen; ++write) {
                while (isFile(journal) && patience.elapsed() < 2000) {
                }
                while (!isFile(journal) && patience.elapsed() < 2000) {
                }
            }
            QThread::usleep(random.below(1500));
            program.process().kill();
            program.wait();
            killsInWrites += isFile(journal) ? 1 : 0;

            Strings now = collect(History().list(), &RunSummary::uid);
            std::ranges::sort(now);
            QVERIFY(std::ranges::includes(now, finished));
            finished = now;
            QCOMPARE(soundness(), "ok");
            std::filesystem::remove(journal);
        }
        QCOMPARE(killsInWrites, 100);
        QVERIFY(finished.size() > 50);
        for (const RunSummary& summary : History().list()) {
            QCOMPARE(History().load({summary.id}).front()->results.episodes(), 3U);
            QCOMPARE(History().logs(summary.id).size(), 3U);
        }
    }

    void threeProgramsWriteAtOnce()
    {
        const Home home;
        Program first(manyShortRuns("first"));
        Program second(manyShortRuns("second"));
        for (int run = 0; run < 12; ++run) {
            QVERIFY(runPlan({.tasks = {"iot-easy"}, .agents = {"random"}}).front()->id > 0);
        }
        QCOMPARE(first.wait().status, 0);
        QCOMPARE(second.wait().status, 0);
        QCOMPARE(History().list().size(), 36U);
        QCOMPARE(soundness(), "ok");
    }

    void aKilledModelRunResumesWithoutAskingTwice()
    {
        const Home home;
        std::atomic<bool> hangs = true;
        MockServer server([&](const MockRequest& request) {
            return hangs && request.number >= 45 ? MockResponse{.manner = MockResponse::Manner::Hang}
                                                 : says(request, "rate_limit");
        });
        const Strings variables = modelVariablesFor(server.url() + "/v1");
        const std::string line = "run --task task_2_medium --agent llm --seeds 1-6 --llm-concurrency 1 --json";
        Program program(split(line, ' '), variables);
        QTRY_COMPARE_WITH_TIMEOUT(server.requests().size(), 46U, 30'000);
        QCOMPARE(History().list().front().status, RunStatus::Running);
        VERIFY_CONTAINS(netdojoLine("history resume 1", variables).err, "being played already");
        program.process().kill();
        program.wait();
        QCOMPARE(History().list().front().status, RunStatus::Stopped);
        QCOMPARE(History().list().front().episodes, 4U);

        hangs = false;
        const Json resumed = netdojoLine("history resume 1 --json", variables).json()["results"][0];
        QCOMPARE(server.requests().size(), 46U + 20);
        const Json straight = netdojoLine(line, variables).json()["results"][0];
        for (const char* key : {"status", "score", "metrics", "per_seed", "decided_by"}) {
            QCOMPARE(toText(resumed[key]), toText(straight[key]));
        }
        const std::size_t asked = server.requests().size();
        for (const Seed seed : seedRange(1, 6)) {
            VERIFY_CONTAINS(episodeLog(*History().load({1}).front(), seed, {})->details.back(), "Packet trend");
        }
        QCOMPARE(server.requests().size(), asked);
    }
};

NETDOJO_SUITE(InterruptionTest)

} // namespace netdojo::test

#include "interruption_test.moc"
