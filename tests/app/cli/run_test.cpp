// SPDX-License-Identifier: MIT
#include "tests/support/command_line.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <csignal>

namespace netdojo::test {

class RunCommandTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void printsTheDocumentedJson()
    {
        const Finished finished =
            netdojoLine("run --task easy medium --agent heuristic --agent coin:0.5 --seeds 1-5 --label trial --json");
        QCOMPARE(finished.status, 0);
        const Json results = finished.json()["results"];
        QCOMPARE(results.size(), 4U);
        const Json& first = results[0];
        const Results expected = grade(*loadTask("easy"), "heuristic", 5);
        QVERIFY(first["task"] == "firewall-easy" && first["agent"] == "heuristic" && first["label"] == "trial");
        QVERIFY(first["status"] == "complete" && first["episodes"] == 5 && first["pass_rate"] == 1 &&
                first["seconds"] > 0);
        QVERIFY(first["score"]["mean"] == expected.score().mean);
        QVERIFY(first["score"]["low"] < first["score"]["mean"] && first["score"]["mean"] < first["score"]["high"]);
        QVERIFY(first["decided_by"]["heuristic"] == first["decisions"]);
        QVERIFY(first["per_seed"][4]["seed"] == 5 &&
                first["per_seed"][4]["total_reward"] == expected.seeds[4].totalReward);
        for (const char* key : {"detection_rate", "false_positive_rate", "total_malicious", "total_benign",
                                "total_reward", "attackers", "breaches", "f1"}) {
            QVERIFY2(first["metrics"][key].is_number(), key);
        }
    }

    void aShownTaskIsATaskFile()
    {
        const Home home;
        VERIFY_CONTAINS(netdojoLine("tasks").out, "Advanced Persistent Threat");
        const auto file = home.write("copy of it.json", netdojoLine("tasks show hard --json").out);
        const auto scoresOf = [](const std::string& task) {
            return netdojoCommand({"run", "--task", task, "--agent", "heuristic", "--seeds", "1-2", "--json"})
                .json()["results"][0]["per_seed"];
        };
        QVERIFY(scoresOf(file) == scoresOf("hard"));
    }

    void theTraceIsTheSameOnAnyNumberOfThreadsAndAddsUp()
    {
        const Home home;
        Json result;
        for (const char* threads : {"1", "2"}) {
            result = netdojoCommand({"run", "--task", "easy", "--agent", "heuristic", "--seeds", "1-4", "--threads",
                                     threads, "--trace", home.path(threads), "--json"})
                         .json()["results"][0];
        }
        QVERIFY(home.read("1") == home.read("2"));
        const Strings lines = split(home.read("1"), '\n');
        QVERIFY(result["decisions"] == lines.size());
        double reward = 0;
        for (const auto& text : lines) {
            const Json line = Json::parse(text);
            QCOMPARE(line["observation"].size(), 22U);
            QVERIFY(line["action"].is_string() && line["malicious"].is_boolean() && line["decided_by"] == "heuristic" &&
                    line["tick"] < 200);
            reward += line["seed"] == 3 ? line["reward"].get<double>() : 0;
        }
        VERIFY_NEAR(reward, result["per_seed"][2]["total_reward"].get<double>(), 1e-4);
    }

    void wrongInputGivesStatusTwoAndNamesTheCulprit_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const QString run = "run --task easy --agent heuristic ";
        QTest::newRow("task") << "run --task eazy --agent heuristic" << "\"eazy\". Valid choices: firewall-easy";
        QTest::newRow("agent") << "run --task easy --agent guru" << "\"guru\". Valid choices: heuristic";
        QTest::newRow("action") << "run --task easy --agent always:NUKE" << "\"NUKE\". Valid choices: ALLOW";
        QTest::newRow("coin") << "run --task easy --agent coin:2" << "from 0 to 1";
        QTest::newRow("rules") << "run --task easy --agent rules:none.json" << "none.json: Cannot read";
        QTest::newRow("parameter") << run + "--set nois=1" << "noise_level";
        QTest::newRow("range") << run + "--set budget=-1" << "budget must be a number from 0";
        QTest::newRow("seeds") << run + "--seeds 9-1" << "\"9-1\"";
        QTest::newRow("threads") << run + "--threads 0" << "--threads";
        QTest::newRow("format") << run + "--report r.doc" << "\".doc\". Valid choices: .html";
        QTest::newRow("folder") << run + "--report no/such/r.html" << "Cannot write no/such/r.html";
        QTest::newRow("option") << run + "--fast" << "--fast";
        QTest::newRow("missing") << "run --task easy" << "--agent";
        QTest::newRow("nothing") << "" << "Usage";
    }

    void wrongInputGivesStatusTwoAndNamesTheCulprit()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, message);
        const Finished finished = netdojoLine(line.toStdString());
        QCOMPARE(finished.status, 2);
        QCOMPARE(finished.out, "");
        VERIFY_CONTAINS(finished.err, message.toStdString());
    }

    void ctrlCKeepsWhatHasFinished()
    {
#ifdef Q_OS_UNIX
        const Home home;
        Program program({"run", "--task", "easy", "--agent", "heuristic", "--seeds", "1-900000", "--json", "--trace",
                         home.path("trace")});
        const auto tracing = [&] {
            const auto files = QDir(QString::fromStdString(home.path(""))).entryInfoList({"trace*"});
            return std::ranges::any_of(files, [](const QFileInfo& file) { return file.size() > 0; });
        };
        // Linux keeps the unfinished file nameless, so there the wait simply runs out.
        static_cast<void>(QTest::qWaitFor(tracing, 2000));
        kill(static_cast<pid_t>(program.process().processId()), SIGINT);
        const Finished finished = program.wait();
        QCOMPARE(finished.status, 1);
        const Json result = finished.json()["results"][0];
        QVERIFY(result["status"] == "stopped" && result["episodes"] > 0);
        QVERIFY(result["decisions"] == std::ranges::count(home.read("trace"), '\n'));
#else
        QSKIP("Needs POSIX signals.");
#endif
    }
};

NETDOJO_SUITE(RunCommandTest)

} // namespace netdojo::test

#include "run_test.moc"
