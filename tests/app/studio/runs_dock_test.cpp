// SPDX-License-Identifier: MIT
#include "app/services/history/history.h"
#include "tests/support/command_line.h"
#include "tests/support/playing.h"
#include "tests/support/services.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QTableView>

namespace netdojo::test {

class RunsDockTest : public QObject
{
    Q_OBJECT

    static QString column(const Studio& studio, RunSummary::Column which)
    {
        const QAbstractItemModel* model = studio.find<QTableView>("runs")->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row) {
            cells << model->index(row, which).data().toString();
        }
        return cells.join(',');
    }

    static std::string shownAgents(const Studio& studio)
    {
        return join(collect(studio.window.workspace().runs(), [](const RunPtr& run) { return run->agent.id; }));
    }

    static void answer(const Studio& studio, const QString& text)
    {
        auto* dialog = studio.window.findChildren<QInputDialog*>().back();
        dialog->setTextValue(text);
        dialog->accept();
    }

private Q_SLOTS:
    void listsSearchesSortsAndCompares()
    {
        const Home home;
        const Studio studio;
        const QAbstractItemModelTester tester(studio.find<QTableView>("runs")->model());
        QVERIFY(studio.shows("Runs appear here"));
        netdojoLine("run --task iot-hard --agent random heuristic block-all");
        QTRY_COMPARE(column(studio, RunSummary::Number), "3,2,1");
        studio.find<QTableView>("runs")->sortByColumn(RunSummary::Score, Qt::DescendingOrder);
        QCOMPARE(column(studio, RunSummary::Number), "2,1,3");

        studio.selectRun(0);
        studio.selectRun(1, Qt::ControlModifier);
        studio.openTab("Compare");
        QVERIFY(studio.shows("Heuristic beats Random on Low and Slow"));
        studio.type("search", "slow FAIL");
        QCOMPARE(column(studio, RunSummary::Number), "1,3");
        studio.type("search", "nothing");
        QVERIFY(studio.shows("No run matches"));
    }

    void labelsNotesAndABaseline()
    {
        const Home home;
        runPlan({.tasks = {"firewall-medium"}, .agents = {"oracle"}});
        const Studio studio;
        studio.selectRun(0);
        const QString hostile = "<script>=cmd()\"|'<h1>";
        studio.command("labelRuns");
        answer(studio, hostile);
        QTRY_COMPARE(column(studio, RunSummary::Label), hostile);
        studio.command("noteRuns");
        answer(studio, "kept\n" + hostile);
        studio.openTab("Report");
        QVERIFY(studio.shows("kept\n" + hostile.toStdString()));
        for (const QLabel* label : studio.window.findChildren<QLabel*>()) {
            QVERIFY(!label->text().contains("<script>") || label->textFormat() == Qt::PlainText);
        }

        studio.command("pinRun");
        QTRY_COMPARE(column(studio, RunSummary::Number), "1 ★");
        studio.runToEnd();
        QTRY_COMPARE(shownAgents(studio), "heuristic, oracle");
    }

    void deletesUndoesExportsAndImports()
    {
        const Home home;
        const Studio studio;
        studio.runToEnd();
        studio.command("exportRuns");
        studio.chooseFile(home.path("run.json"));
        QVERIFY(studio.shows("Exported"));
        for (const bool undo : {true, false}) {
            studio.command("deleteRuns");
            QTRY_COMPARE(shownAgents(studio), "");
            QVERIFY(History().list().empty());
            if (undo) {
                studio.click("Undo delete");
            } else {
                studio.command("importRuns");
                studio.chooseFile(home.path("run.json"));
            }
            QTRY_COMPARE(shownAgents(studio), "heuristic");
        }
    }

    void editsAndRerunsAndCopiesTheCommand()
    {
        const Home home;
        const RunPlan plan{
            .tasks = {"iot-hard"}, .agents = {"coin:0.3"}, .seeds = "5-9", .settings = {"noise_level=0.3"}};
        const RunPtr first = runPlan(plan).front();
        const Studio studio;
        studio.selectRun(0);
        studio.command("copyRuns");
        QTRY_COMPARE(QApplication::clipboard()->text().toStdString(), plan.command());
        studio.command("editRuns");
        QVERIFY(studio.shows("5 episodes"));
        studio.runToEnd();
        QVERIFY(studio.window.workspace().runs().front()->id == 2);
        QVERIFY(studio.window.workspace().runs().front()->results.seeds == first->results.seeds);
    }

    void queuesStopsAndResumes()
    {
        const Home home;
        const Studio studio;
        studio.type("seeds", "1-4000");
        studio.click("▶ Run");
        QTRY_VERIFY(studio.window.workspace().replay());
        studio.click("Pause");
        studio.type("seeds", "1-2");
        studio.click("+ Add to queue");
        QTRY_COMPARE(column(studio, RunSummary::Result), "Queued,Running");
        studio.click("Stop");
        QTRY_COMPARE(column(studio, RunSummary::Result), "■ Stopped");

        studio.command("resumeRuns");
        studio.click("+ Add to queue");
        QTRY_COMPARE_WITH_TIMEOUT(column(studio, RunSummary::Result), "✓ Pass,✓ Pass", 120'000);
        QCOMPARE(column(studio, RunSummary::Seeds), "2,4,000");
        QVERIFY(History().load({1}).front()->results.seeds ==
                grade(*loadTask("firewall-medium"), "heuristic", 4000).seeds);
    }

    void aDamagedHistoryIsExplainedAndRunsStillPlay()
    {
        const Home home;
        home.write("history.sqlite", std::string(5000, 'x'));
        const Studio studio;
        QVERIFY(studio.shows("The file is damaged"));
        studio.runToEnd();
        QVERIFY(studio.shows("You can still export a report"));
        QCOMPARE(home.read("history.sqlite"), std::string(5000, 'x'));
    }
};

NETDOJO_SUITE(RunsDockTest)

} // namespace netdojo::test

#include "runs_dock_test.moc"
