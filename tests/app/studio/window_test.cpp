// SPDX-License-Identifier: MIT
#include "app/services/reports/wording.h"
#include "app/studio/common/chart_view.h"
#include "app/studio/live/live_page.h"
#include "tests/support/command_line.h"
#include "tests/support/playing.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>

namespace netdojo::test {

class WindowTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void runWorksAtFirstLaunch()
    {
        const Home home;
        const Studio studio;
        QVERIFY(studio.shows("then press Run"));
        studio.runToEnd();
        QVERIFY(studio.shows(scoreText(grade(*loadTask("medium"), "heuristic", 20).score().mean)));
        QVERIFY(studio.shows("Finished 20 episodes"));
        const Chart& chart = studio.find<LivePage>()->findChild<ChartView*>()->chart();
        QCOMPARE(chart.series.size(), 1U);
        QCOMPARE(chart.series[0].low.size(), 501U);
        QVERIFY(!chart.shades.empty());
        QCOMPARE(studio.window.size(), QSize(1280, 720));
    }

    void agentsAreGradedComparedAndExported()
    {
        const Home home;
        const Studio studio;
        studio.toggle("agents", "Block all");
        studio.runToEnd();
        studio.openTab("Report");
        QVERIFY(studio.shows("The score reaches the pass mark"));
        QVERIFY(studio.shows("Confusion matrix"));
        studio.openTab("Compare");
        QVERIFY(studio.shows("Heuristic beats Block all on Mixed Threat Landscape"));

        for (const char* name : {"report.html", "report.json"}) {
            studio.click("Export report");
            studio.chooseFile(home.path(name));
            QVERIFY(studio.shows("Exported " + home.path(name)));
            VERIFY_CONTAINS(home.read(name), "Heuristic beats Block all");
        }
    }

    void aMistakeIsShownBesideItsFieldAndRunSaysWhy()
    {
        const Home home;
        const Studio studio;
        studio.type("settings", "noise_level=7");
        QVERIFY(studio.shows("noise_level must be a number from 0 to 1"));
        studio.type("settings", "");
        studio.type("seeds", "<b>many");
        QVERIFY(studio.shows("Cannot read the seeds \"<b>many\""));
        studio.click("▶ Run");
        QTRY_VERIFY(QApplication::activeModalWidget());
        QVERIFY(studio.window.workspace().runs().empty());
    }

    void pauseAndStopKeepTheFinishedEpisodes()
    {
        const Home home;
        const Studio studio;
        studio.type("seeds", "1-900000");
        studio.click("▶ Run");
        const Workspace& workspace = studio.window.workspace();
        QTRY_VERIFY_WITH_TIMEOUT(!workspace.runs().empty() && workspace.runs()[0]->results.episodes() > 0, 60'000);
        studio.click("Pause");
        QVERIFY(studio.shows("Paused after"));
        studio.click("Stop");
        QVERIFY(studio.shows("Stopped, and kept"));
        QCOMPARE(workspace.runs()[0]->status, RunStatus::Stopped);
    }

    void closingMidRunIsClean()
    {
        const Home home;
        for (const int delayMs : {0, 30, 400}) {
            Studio studio;
            studio.type("seeds", "1-900000");
            studio.click("▶ Run");
            QTest::qWait(delayMs);
            QVERIFY(studio.window.controller().isRunning());
            QVERIFY(studio.window.close());
        }
    }

    void theSetUpIsRememberedAndCopiesAsACommand()
    {
        const Home home;
        {
            Studio first;
            first.toggle("tasks", "Mixed Threat Landscape");
            first.toggle("tasks", "Perimeter Defense");
            first.toggle("agents", "Oracle");
            first.type("seeds", "3-6");
            first.type("ticks", "50");
            first.window.close();
        }
        const Studio studio;
        studio.find<QAction>("copyCommand")->trigger();
        const std::string command = QApplication::clipboard()->text().toStdString();
        QCOMPARE(command,
                 "netdojo run --task firewall-easy --agent heuristic --agent oracle --seeds 3-6 --set ticks=50");
        studio.runToEnd();
        QVERIFY(netdojoLine(command.substr(8) + " --json").json()["results"][0]["score"]["mean"] ==
                studio.window.workspace().runs()[0]->results.score().mean);
    }
};

NETDOJO_SUITE(WindowTest)

} // namespace netdojo::test

#include "window_test.moc"
