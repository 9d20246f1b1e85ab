// SPDX-License-Identifier: MIT
#include "app/studio/common/chart_view.h"
#include "app/studio/live/live_page.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>
#include <QAbstractScrollArea>
#include <QContextMenuEvent>
#include <QImageReader>
#include <QMenu>
#include <QSignalSpy>
#include <QTableView>

namespace netdojo::test {

class PlaybackTest : public QObject
{
    Q_OBJECT

    static QWidget* plotOf(const Studio& studio)
    {
        return studio.find<LivePage>()->findChild<ChartView*>()->findChild<QAbstractScrollArea*>()->viewport();
    }

private Q_SLOTS:
    void anEpisodePlaysPausesAndSteps()
    {
        const Home home;
        const Studio studio;
        studio.runToEnd();
        const Workspace& workspace = studio.window.workspace();
        studio.click("▶ Play");
        QTRY_VERIFY(workspace.tick() >= 3);
        studio.click("Pause");
        const int paused = workspace.tick();
        QTest::qWait(150);
        studio.click("›");
        QCOMPARE(workspace.tick(), paused + 1);
        QCOMPARE(studio.find<QTableView>("decisions")->currentIndex().data().toInt(), paused + 1);
    }

    void theChartTheTableAndTheInspectorFollowEachOther()
    {
        const Home home;
        const Studio studio;
        studio.toggle("agents", "Oracle");
        studio.type("ticks", "120");
        auto* table = studio.find<QTableView>("decisions");
        const QAbstractItemModelTester tester(table->model());
        studio.runToEnd();
        const Workspace& workspace = studio.window.workspace();

        QTest::mouseClick(plotOf(studio), Qt::LeftButton, {}, plotOf(studio)->rect().center());
        QVERIFY(workspace.tick() > 40 && workspace.tick() < 70);
        QCOMPARE(table->currentIndex().data().toInt(), workspace.tick());

        studio.click("Missed attacks");
        QCOMPARE(table->model()->rowCount(), std::ssize(workspace.replay()->rows(Replay::Filter::Missed)));
        QTest::keyClick(table, Qt::Key_Home, Qt::ControlModifier);
        QCOMPARE(workspace.tick(), table->model()->index(0, 0).data().toInt());
        QVERIFY(studio.shows("No rule matched"));
        QVERIFY(studio.shows("Connection reuse"));
    }

    void aChartZoomsAndSavesInEveryFormat()
    {
        const Home home;
        const Studio studio;
        studio.runToEnd();
        auto* chart = studio.find<LivePage>()->findChild<ChartView*>();
        const QSignalSpy zooms(chart, &ChartView::zoomed);
        const QPoint middle = plotOf(studio)->rect().center();
        QTest::mousePress(plotOf(studio), Qt::LeftButton, {}, middle);
        QTest::mouseMove(plotOf(studio), middle + QPoint(80, 0));
        QTest::mouseRelease(plotOf(studio), Qt::LeftButton, {}, middle + QPoint(80, 0));
        QCOMPARE(zooms.count(), 1);

        for (const char* name : {"c.csv", "c.svg", "c.png"}) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, middle, chart->mapToGlobal(middle));
            QCoreApplication::sendEvent(chart, &event);
            QMenu* menu = chart->findChildren<QMenu*>().back();
            menu->actions().back()->trigger();
            menu->close();
            studio.chooseFile(home.path(name));
            QTRY_VERIFY(isFile(toPath(home.path(name))));
        }
        QCOMPARE(QImageReader(QString::fromStdString(home.path("c.png"))).size(), chart->size() * 2);
        VERIFY_CONTAINS(home.read("c.svg"), "<polyline");
        VERIFY_CONTAINS(home.read("c.csv"), "\"Heuristic\",500,");
    }
};

NETDOJO_SUITE(PlaybackTest)

} // namespace netdojo::test

#include "playback_test.moc"
