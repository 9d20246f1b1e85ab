// SPDX-License-Identifier: MIT
#include "app/studio/common/chart_view.h"
#include "tests/support/playing.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QDoubleSpinBox>

namespace netdojo::test {

class TaskEditorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aTaskIsDuplicatedAuditedSavedAndRun()
    {
        const Home home;
        const Studio studio;
        studio.toggle("tasks", "Mixed Threat Landscape");
        studio.toggle("tasks", "Low and Slow");
        studio.click("Audit or change");
        QVERIFY(studio.shows("No blind policy passes"));

        studio.find<QDoubleSpinBox>("timetable_variation")->setValue(0);
        QVERIFY(studio.shows("reads no feature, yet passes"));
        studio.type("name", "clockwork");
        studio.click("Save");
        QVERIFY(studio.shows("Saved clockwork"));
        QCOMPARE(loadTask("clockwork")->hash, loadTask("iot-hard", {"timetable_variation=0"})->hash);

        QVERIFY(studio.shows("40 episodes"));
        studio.runToEnd();
        QCOMPARE(studio.window.workspace().runs().back()->task->id, "clockwork");
    }

    void telemetryFollowsTheEnvironmentsDescription()
    {
        const Home home;
        const Studio studio;
        studio.toggle("tasks", "Mixed Threat Landscape");
        studio.toggle("tasks", "Volumetric DDoS Flood");
        studio.runToEnd();
        studio.click("Telemetry");
        Strings lines;
        for (const ChartView* view : studio.window.findChildren<ChartView*>()) {
            if (view->isVisible()) {
                QVERIFY(!view->chart().shades.empty());
                lines.push_back(join(collect(view->chart().series, &Series::name)));
            }
        }
        QCOMPARE(join(lines, " | "), "Offered, Dropped | CPU, Memory, Health");
    }
};

NETDOJO_SUITE(TaskEditorTest)

} // namespace netdojo::test

#include "task_editor_test.moc"
