// SPDX-License-Identifier: MIT
#include "app/services/saved_tasks.h"
#include "app/studio/redteam/red_team_page.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QProgressBar>

namespace netdojo::test {

class RedTeamPageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void stoppingKeepsAWeakSpotAndCompareShowsTheWorstCase()
    {
        const Home home;
        const Studio studio;
        studio.openTab("Red team");
        studio.click("▶ Find weak spots");
        const QWidget* controls = studio.find<RedTeamPage>()->findChild<QProgressBar*>()->parentWidget();
        QVERIFY(studio.shows("Search"));
        QCoreApplication::sendPostedEvents();
        QVERIFY(controls->height() < 150);
        QVERIFY(studio.shows("lowest grade 0."));
        studio.click("Stop and keep");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.find<RedTeamPage>()->isWorking(), 120'000);
        QVERIFY(studio.shows("Heuristic falls from"));
        QVERIFY(studio.shows("The attacker poses as"));
        QVERIFY(!savedTaskNames().empty());
        studio.openTab("Compare");
        QVERIFY(studio.shows("Usual and worst case"));
    }
};

NETDOJO_SUITE(RedTeamPageTest)

} // namespace netdojo::test

#include "red_team_page_test.moc"
