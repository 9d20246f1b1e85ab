// SPDX-License-Identifier: MIT
#include "app/studio/common/table_view.h"
#include "app/studio/common/widgets.h"
#include "app/studio/redteam/red_team_page.h"
#include "app/studio/train/train_page.h"
#include "tests/support/logs.h"
#include "tests/support/services.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QtWidgets>

namespace netdojo::test {

/// Visits every tab and dialog in every language at 1280x720. NETDOJO_SCREENSHOTS names a folder for pictures of them.
class TourTest : public QObject
{
    Q_OBJECT

    QStringList m_faults;

    static QString nameOf(const QWidget* widget)
    {
        return QString("%1 \"%2%3\" in %4")
            .arg(widget->metaObject()->className(), widget->objectName() + widget->accessibleName(),
                 widget->property("text").toString(), widget->parentWidget()->metaObject()->className());
    }

    static bool hasShortenedCell(const QTableView& table)
    {
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            for (int column = 0; column < table.model()->columnCount(); ++column) {
                if (const QModelIndex cell = table.model()->index(row, column);
                    table.sizeHintForIndex(cell).width() > table.columnWidth(column) + 2) {

                    return true;
                }
            }
        }
        return false;
    }

    static bool isClipped(const QWidget* widget)
    {
        if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
            return box->fontMetrics().horizontalAdvance(box->currentText()) + 24 > box->width();
        }
        if (const auto* spinBox = qobject_cast<const QAbstractSpinBox*>(widget)) {
            return spinBox->fontMetrics().horizontalAdvance(spinBox->text()) + 4 >
                   spinBox->findChild<QLineEdit*>()->width();
        }
        if (const auto* bar = qobject_cast<const QScrollBar*>(widget)) {
            // A file's own lines may be of any length.
            const QObject* area = bar->parent()->parent();
            return bar->orientation() == Qt::Horizontal && area->objectName() != "details" &&
                   area->objectName() != "preview";
        }
        if (const auto* table = qobject_cast<const TableView*>(widget)) {
            return hasShortenedCell(*table);
        }
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (label && label->wordWrap()) {
            return label->heightForWidth(label->width()) > label->height();
        }

        return (label || qobject_cast<const QAbstractButton*>(widget) || qobject_cast<const QTabBar*>(widget)) &&
               !qobject_cast<QLineEdit*>(widget->parent()) && !qobject_cast<QTableView*>(widget->parent()) &&
               widget->sizeHint().width() > widget->width();
    }

    static QList<QWidget*> focusOrder(QWidget* window)
    {
        QTest::keyClick(window, Qt::Key_Tab);
        QList<QWidget*> order;
        for (QWidget* widget = window->nextInFocusChain(); widget != window; widget = widget->nextInFocusChain()) {
            if (widget->isVisible() && widget->isEnabled() && widget->window() == window && !widget->focusProxy() &&
                (widget->focusPolicy() & Qt::TabFocus) != 0) {
                order << widget;
            }
        }
        return order;
    }

    void inspect(QWidget* window, const QString& place)
    {
        const auto clipped = [window] {
            QWidgetList widgets = window->findChildren<QWidget*>();
            widgets.removeIf([&](const QWidget* widget) {
                return !widget->isVisible() || widget->window() != window || !isClipped(widget);
            });
            return widgets;
        };
        // A report is laid out a few blocks at a time, which a slow machine may still be doing.
        QTest::qWait(150);
        static_cast<void>(QTest::qWaitFor([&] { return clipped().isEmpty(); }));
        if (const QString folder = qEnvironmentVariable("NETDOJO_SCREENSHOTS"); !folder.isEmpty()) {
            window->grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), place));
        }
        const auto complain = [&](bool isFault, const char* what, const QWidget* widget) {
            m_faults << QStringList(isFault ? 1 : 0,
                                    QString("%1: %2 %3").arg(place, what, isFault ? nameOf(widget) : ""));
        };
        QVERIFY2(QSize(1280, 720).expandedTo(window->minimumSizeHint()) == QSize(1280, 720), qPrintable(place));
        for (const QWidget* widget : clipped()) {
            complain(true, "clipped", widget);
        }
        QRect previous;
        for (QWidget* widget : focusOrder(window)) {
            const QRect area(widget->mapTo(window, QPoint()), widget->size());
            complain(area.bottom() < previous.top() && area.left() <= previous.left(), "Tab goes back to", widget);
            previous = widget->visibleRegion().isEmpty() ? QRect() : area;
            const QAccessibleInterface* reading = QAccessible::queryAccessibleInterface(widget);
            complain(reading->text(QAccessible::Name).isEmpty() && !qobject_cast<QScrollArea*>(widget), "no name for",
                     widget);
        }
    }

    /// Each of its tabs, then closes it.
    void inspectDialog(const QString& place, bool closes = true)
    {
        QTRY_VERIFY(QApplication::activeModalWidget());
        QWidget* dialog = QApplication::activeModalWidget();

        auto* tabs = dialog->findChild<QTabWidget*>();
        for (int tab = 0; tab < (tabs && tabs->isVisible() ? tabs->count() : 1); ++tab) {
            if (tabs) {
                tabs->setCurrentIndex(tab);
            }
            inspect(dialog, place + QString::number(tab + 1));
        }
        if (closes) {
            dialog->close();
        }
    }

    static void press(const Studio& studio, const char* english)
    {
        studio.click(qstr(netdojo::tr(english)).remove('&'));
    }

    void visitTabs(Studio& studio)
    {
        inspect(&studio.window, "first");
        studio.toggle("tasks", qstr(translated("Mixed Threat Landscape")));
        studio.toggle("tasks", qstr(translated("Advanced Persistent Threat")));
        studio.toggle("agents", qstr(netdojo::tr("Oracle")));
        studio.runToEnd();
        for (const char* tab : {"Live", "Report", "Compare", "Train", "Red team"}) {
            studio.openTab(qstr(netdojo::tr(tab)));
            inspect(&studio.window, tab);
        }
        studio.toggle("agents", qstr(netdojo::tr("Oracle")));
        press(studio, "▶ Find weak spots");
        QTRY_VERIFY_WITH_TIMEOUT(studio.window.findChild<RedTeamPage*>()->isWorking(), 60'000);
        QTest::qWait(400);
        inspect(&studio.window, "searching");
        press(studio, "Stop and keep");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.find<RedTeamPage>()->isWorking(), 120'000);
        inspect(&studio.window, "searched");
        studio.openTab(qstr(netdojo::tr("Train")));
        press(studio, "Advanced");
        studio.find<QDoubleSpinBox>("steps")->setValue(100'000);
        inspect(&studio.window, "advanced");
        press(studio, "▶ Train");
        QTRY_VERIFY_WITH_TIMEOUT(!studio.find<TrainPage>()->isTraining(), 120'000);
        inspect(&studio.window, "trained");
    }

    void visitDialogs(const Studio& studio, const Home& home)
    {
        press(studio, "Audit or change…");
        QVERIFY(studio.shows(netdojo::tr("Each feature alone")));
        inspectDialog("task");
        press(studio, "Add agent…");
        inspectDialog("model", false);
        studio.find<QComboBox>("kind")->setCurrentIndex(1);
        inspectDialog("rules");
        studio.command("import");
        studio.chooseFile(home.write("log.csv", madeUpLog(900)));
        QVERIFY(studio.shows("SSH-Guessing"));
        inspectDialog("import");
        for (const char* command : {"noteRuns", "language_en", "about"}) {
            studio.command(command);
            inspectDialog(command);
        }
        studio.command("tutorial");
        inspect(studio.find<QWidget>("searchManual")->window(), "manual");
    }

private Q_SLOTS:
    void nothingIsClippedNamelessOrOutOfOrder_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<Appearance>("appearance");
        QTest::newRow("en") << "en" << Appearance::Light;
        QTest::newRow("dark") << "en" << Appearance::Dark;
        QTest::newRow("de") << "de" << Appearance::Light;
        QTest::newRow("zh") << "zh_CN" << Appearance::Light;
    }

    void nothingIsClippedNamelessOrOutOfOrder()
    {
        QFETCH(const QString, language);
        QFETCH(const Appearance, appearance);
        const Home home;
        const InLanguage chosen(language);
        openSettings()->setValue("window/appearance", static_cast<int>(appearance));
        m_faults.clear();
        Studio studio;
        visitTabs(studio);
        visitDialogs(studio, home);
        QCOMPARE(studio.window.size(), QSize(1280, 720));
        for (const QString& fault : m_faults) {
            qWarning().noquote() << fault;
        }
        QVERIFY(m_faults.isEmpty());
    }
};

NETDOJO_SUITE(TourTest)

} // namespace netdojo::test

#include "tour_test.moc"
