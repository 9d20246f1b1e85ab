// SPDX-License-Identifier: MIT
#include "app/services/history/history.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace netdojo::test {

class HistoryCommandTest : public QObject
{
    Q_OBJECT

    static constexpr std::string_view kRun = "run --task iot-medium --agent heuristic --agent random";

private Q_SLOTS:
    void runsAreListedShownComparedAndDeleted()
    {
        const Home home;
        const Json played = netdojoLine(std::string(kRun) + " --label morning --json").json();
        netdojoLine(std::string(kRun) + " --no-history");
        QVERIFY(netdojoLine("history show 1-2 --json").json() == played);
        QCOMPARE(netdojoLine("history list --json").json()["results"].size(), 2U);
        VERIFY_CONTAINS(netdojoLine("history").out, "morning");
        VERIFY_LACKS(netdojoLine("history list --search RANDOM").out, "Heuristic");
        VERIFY_CONTAINS(netdojoLine("compare 2 1").out, "Heuristic beats Random on Volumetric DDoS Flood by");

        QCOMPARE(netdojoLine("compare 2").status, 2);
        QCOMPARE(netdojoLine("history pin 1").status, 0);
        QVERIFY(netdojoLine("compare 2 --json").json()["comparison"]["differences"][0]["clear"] == true);

        QCOMPARE(netdojoLine("history delete 1").status, 0);
        for (const char* line :
             {"history show 1", "history show one", "history resume 2", "report 7 --output x.html"}) {
            QCOMPARE(netdojoLine(line).status, 2);
        }
        VERIFY_CONTAINS(netdojoLine("history restore 1").out, "Heuristic");
    }

    void everyFormatIsWrittenWithoutADisplay()
    {
        const Home home;
        netdojoCommand({"run", "--task", "iot-hard", "--agent", "heuristic", "oracle", "--label", "<b>=cmd()|\"\n"});
        for (const std::string name : {"r.html", "r.json", "r.csv", "r.md"}) {
            QCOMPARE(netdojoCommand({"report", "1", "2", "--output", home.path(name)}).status, 0);
            VERIFY_CONTAINS(home.read(name), "netdojo run --task iot-hard --agent heuristic --seeds 1-20");
        }
        const Finished pdf = netdojoCommand({"report", "1", "2", "--output", home.path("r.PDF")});
        QCOMPARE(pdf.err, "");
        QVERIFY(home.read("r.PDF").starts_with("%PDF"));
        VERIFY_CONTAINS(home.read("r.PDF"), "/FontFile");
        VERIFY_LACKS(home.read("r.PDF"), "/Subtype /Image");
    }

    void aHistoryThatCannotBeUsedIsExplainedAndLeftAlone()
    {
        const auto sql = [](const char* statement) {
            Database(History::file(), Database::Access::Existing).run(statement);
        };
        const std::vector<std::pair<std::function<void(const Home&)>, std::string>> faults{
            {[](const Home& home) { home.write("history.sqlite", std::string(5000, 'x')); }, "damaged"},
            {[](const Home& home) { home.write("history.sqlite", home.read("history.sqlite").substr(0, 20'000)); },
             "damaged"},
            {[&](const Home&) { sql("PRAGMA user_version = 2"); }, "Update NetDojo"},
            {[&](const Home&) { sql("PRAGMA application_id = 7"); }, "another program's database"},
        };
        for (const auto& [spoil, message] : faults) {
            const Home home;
            netdojoLine(kRun);
            spoil(home);
            const std::string before = home.read("history.sqlite");
            for (const std::string_view line :
                 {kRun, std::string_view("history"), std::string_view("history delete 1")}) {
                const Finished finished = netdojoLine(line);
                QCOMPARE(finished.status, 1);
                VERIFY_CONTAINS(finished.err, message);
            }
            QVERIFY(home.read("history.sqlite") == before);
            QCOMPARE(netdojoLine(std::string(kRun) + " --no-history").status, 0);
        }
    }

    void aFolderThatCannotBeWrittenIsExplained()
    {
        const Home home;
        // Permissions do not bind an administrator, but nobody can open a folder as a file.
        std::filesystem::create_directory(History::file());
        const Finished finished = netdojoLine(kRun);
        QCOMPARE(finished.status, 1);
        VERIFY_CONTAINS(finished.err, "read-only or cannot be opened");
    }

    void aFullDiskLosesNeitherTheHistoryNorTheResult()
    {
#ifdef Q_OS_UNIX
        const Home home;
        netdojoLine(kRun);
        const std::string before = home.read("history.sqlite");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{before.size() + 10'000, usual.rlim_max};
        static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
        setrlimit(RLIMIT_FSIZE, &tight);
        Program program(split("run --task firewall-easy --agent heuristic", ' '));
        setrlimit(RLIMIT_FSIZE, &usual);

        const Finished finished = program.wait();
        QCOMPARE(finished.status, 1);
        VERIFY_CONTAINS(finished.err, "The disk is full");
        VERIFY_CONTAINS(finished.out, "Heuristic scores");
        QVERIFY(home.read("history.sqlite") == before);
#else
        QSKIP("Needs a limit on file size");
#endif
    }
};

NETDOJO_SUITE(HistoryCommandTest)

} // namespace netdojo::test

#include "history_test.moc"
