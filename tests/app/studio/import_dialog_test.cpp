// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "core/flows/imports.h"
#include "tests/support/logs.h"
#include "tests/support/studio.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QTableWidget>

namespace netdojo::test {

class ImportDialogTest : public QObject
{
    Q_OBJECT

    static void pick(QComboBox* box, const QString& text)
    {
        box->setCurrentText(text);
        Q_EMIT box->activated(box->currentIndex());
    }

private Q_SLOTS:
    void aDroppedLogBecomesATask()
    {
        const Home home;
        Studio studio;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(qstr(home.write("Sunday flows.csv", madeUpLog(900) + ",,,\n")))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&studio.window, &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&studio.window, &drop);
        for (const char* text : {"900 flows, read as CICFlowMeter", "SSH-Guessing", "Rows that hold only separators",
                                 "13 of 22 features"}) {
            QVERIFY2(studio.shows(text), text);
        }
        QVERIFY(flows::importNames().empty());

        studio.click("Add as task");
        QVERIFY(studio.shows("10 episodes"));
        studio.runToEnd();
        QCOMPARE(studio.window.workspace().runs().front()->task->id, "flows/Sunday-flows");
        QVERIFY(studio.shows("unavailable"));
    }

    void anUnknownCsvIsMappedByHand()
    {
        const Home home;
        const Studio studio;
        studio.command("import");
        studio.chooseFile(home.write("own.csv", "size,verdict\n10,fine\n20,bad\n30,fine\n40,bad\n"));
        QVERIFY(studio.shows("No known format has these columns"));
        pick(studio.find<QComboBox>("bytes_sent"), "size");
        QVERIFY(studio.shows("There are no labels"));
        pick(studio.find<QComboBox>("label"), "verdict");
        QVERIFY(studio.shows("None of the labels is a usual word for benign"));
        pick(qobject_cast<QComboBox*>(studio.find<QTableWidget>("labels")->cellWidget(1, 1)), "Benign");
        QVERIFY(studio.shows("50.0%"));
        studio.click("Add as task");
        QVERIFY(studio.shows("Imported as flows/own"));
        QCOMPARE(ReadLogs(home, {home.read("own.csv")}).counts(), "4 2 2 0 0");
    }
};

NETDOJO_SUITE(ImportDialogTest)

} // namespace netdojo::test

#include "import_dialog_test.moc"
