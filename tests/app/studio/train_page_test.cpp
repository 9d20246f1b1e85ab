// SPDX-License-Identifier: MIT
#include "app/services/agents/agent_catalog.h"
#include "app/services/history/history.h"
#include "app/studio/common/chart_overlay.h"
#include "app/studio/common/chart_view.h"
#include "app/studio/train/train_page.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QDoubleSpinBox>

namespace netdojo::test {

class TrainPageTest : public QObject
{
    Q_OBJECT

    static void prepare(const Studio& studio, double steps, const QString& seeds)
    {
        studio.openTab("Train");
        studio.click("Advanced");
        studio.find<QDoubleSpinBox>("steps")->setValue(steps);
        studio.type("trainingSeeds", seeds);
    }

    static const Chart& gradeChart(const Studio& studio)
    {
        return studio.find<TrainPage>()->findChild<ChartView*>()->chart();
    }

private Q_SLOTS:
    void hoveringNamesThePointAlsoBetweenWholeNumbers()
    {
        ChartOverlay overlay;
        overlay.chart = {.xTitle = "Million steps",
                         .series = {{"Policy", {}, Series::Kind::Line, {{0.25, 0.5}, {0.75, 0.9}}}}};
        overlay.arrange({600, 400}, QFontMetrics(QFont()), {});
        QCOMPARE(overlay.hoverText({overlay.pixelOf(0.7), 200}), "Million steps 0.75\nPolicy: 0.90");
    }

    void trainingGivesAnAgentToRunAndInspect()
    {
        const Home home;
        const Studio studio;
        prepare(studio, 100'000, "1-2");
        studio.click("▶ Train");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.find<TrainPage>()->isTraining(), 120'000);
        QVERIFY(studio.shows("ppo-firewall-medium beats Heuristic on Mixed Threat Landscape"));
        QCOMPARE(join(collect(gradeChart(studio).series, &Series::name)), "Policy, Heuristic, Oracle");
        QVERIFY(gradeChart(studio).series[0].low != gradeChart(studio).series[0].high);
        QCOMPARE(History().list().front().label, "Training");

        studio.openTab("Live");
        QVERIFY(studio.shows("Action probabilities"));
        studio.openTab("Report");
        QVERIFY(studio.shows("What it relies on"));
        QVERIFY(studio.shows("40 episodes"));
    }

    void stoppingKeepsThePolicyAndResumingGoesOn()
    {
        const Home home;
        const Studio studio;
        prepare(studio, 1e9, "1");
        studio.type("policyName", "heuristic");
        studio.click("▶ Train");
        QVERIFY(studio.shows("is a built-in name"));
        studio.type("policyName", "mine");
        studio.click("▶ Train");
        const auto stepsSaved = [] { return loadSavedAgent("mine")["resume"]["learner"]["updates"].get<int>(); };
        int before = 0;
        for (int part = 0; part < 2; ++part) {
            QVERIFY(studio.shows("steps/s"));
            studio.click("Pause training");
            studio.click("Stop and keep");
            QVERIFY(studio.shows("Resuming gives the same policy"));
            QVERIFY(stepsSaved() > before);
            before = stepsSaved();
            studio.click("Resume");
        }
    }
};

NETDOJO_SUITE(TrainPageTest)

} // namespace netdojo::test

#include "train_page_test.moc"
