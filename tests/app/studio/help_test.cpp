// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "app/services/language/languages.h"
#include "app/studio/help/manual_window.h"
#include "tests/support/command_line.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace netdojo::test {

class HelpTest : public QObject
{
    Q_OBJECT

    static QString page(const QString& name)
    {
        return qstr(readFile(toPath(NETDOJO_SOURCE_DIR) / "docs" / name.toStdString()));
    }

private Q_SLOTS:
    void helpOpensOnTheTabsPageAndCanBeSearched()
    {
        const Home home;
        const Studio studio;
        studio.openTab("Red team");
        studio.command("manual");
        const auto* text = studio.find<QTextBrowser>();
        QVERIFY(text->toPlainText().startsWith("Red team"));
        studio.type("searchManual", "gae runs");
        QVERIFY(text->toPlainText().startsWith("Training"));
        QCOMPARE(text->textCursor().selectedText(), "GAE runs");
    }

    void everyPageIsListedAndEveryLinkLeadsSomewhere()
    {
        ManualWindow manual(nullptr);
        const auto* text = manual.findChild<QTextBrowser*>();
        const QStringList names = QDir(NETDOJO_SOURCE_DIR "/docs").entryList({"*.md"});
        QCOMPARE(manual.findChild<QListWidget*>()->count(), names.size());
        static const QRegularExpression link(R"(\]\(([^)#]*)#?([^)]*)\))");
        for (const QString& name : names) {
            for (const QRegularExpressionMatch& match : link.globalMatch(page(name))) {
                manual.showPage(name);
                manual.showPage(match.captured(1) + '#' + match.captured(2));
                const QString target = match.captured(1).isEmpty() ? name : match.captured(1);
                QVERIFY2(names.contains(target), qPrintable(name + match.captured()));
                QVERIFY(page(target).startsWith("# " + text->document()->firstBlock().text()));
                QVERIFY2(match.captured(2).isEmpty() || text->textCursor().position() > 0,
                         qPrintable(name + match.captured()));
            }
        }
    }

    void everyShortcutIsUniqueAndInTheManual()
    {
        const Home home;
        const Studio studio;
        QStringList taken;
        for (const QAction* action : studio.window.findChildren<QAction*>()) {
            if (const QString keys = action->shortcut().toString(); !keys.isEmpty()) {
                QVERIFY2(!taken.contains(keys) && page("studio.md").contains(keys), qPrintable(keys));
                taken << keys;
            }
        }
        QVERIFY(taken.size() > 15);
    }

    void theChosenLanguageHoldsForTheNextStart()
    {
        const Home home;
        const Studio studio;
        const QSignalSpy restarts(&studio.window, &MainWindow::restartRequested);
        studio.command("language_de");
        studio.click("Restart now");
        QTRY_COMPARE(restarts.size(), 1);
        qunsetenv("NETDOJO_LANGUAGE");
        const std::string tasks = netdojoLine("tasks").out;
        qputenv("NETDOJO_LANGUAGE", "en");
        VERIFY_CONTAINS(tasks, "Aufgabe");
    }
};

NETDOJO_SUITE(HelpTest)

} // namespace netdojo::test

#include "help_test.moc"
