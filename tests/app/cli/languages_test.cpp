// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "tests/support/command_line.h"
#include "tests/support/logs.h"
#include "tests/support/mock_server.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <set>

namespace netdojo::test {

class CommandLanguagesTest : public QObject
{
    Q_OBJECT

    /// The C library has its decimal comma only where this locale is installed, which bootstrap.sh sees to.
    static Strings inGermany() { return {"NETDOJO_LANGUAGE=", "LC_ALL=de_DE.UTF-8", "LANGUAGE=de"}; }

    /// Everything that programs and models read, less what changes from one moment to the next.
    static std::string outputsFor(Strings variables, const std::string& log)
    {
        const Home home;
        MockServer model(readsThePrompt);
        std::ranges::copy(modelVariablesFor(model.url()), std::back_inserter(variables));
        home.write("log.csv", log);
        const std::string policy = home.quoted("policy.json");
        std::string all;
        for (const std::string& line : Strings{
                 "run --task easy iot-medium --agent heuristic coin:0.125 --set ticks=20 grading.pass_mark=0.55 --json "
                 "--seeds 1-1200 --report " +
                     home.quoted("r.csv") + " " + home.quoted("r.json"),
                 "run --task easy --agent llm --trial --log-steps",
                 "run --task easy --agent heuristic --trial --json --trace " + home.quoted("trace"),
                 "train --task iot-medium --steps 20000 --learning-rate 0.0025 --json --output " + policy,
                 "import --name log --json " + home.quoted("log.csv"), "run --task flows/log --agent heuristic --json",
                 "audit --task iot-easy --json", "tasks --json", "compare 1-4 --json", "history --json"}) {
            const Finished finished = netdojoLine(line, variables);
            all += fmt::format("{}{}\n", finished.out, finished.status);
        }
        for (const char* file : {"r.csv", "r.json", "trace", "policy.json"}) {
            all += home.read(file);
        }
        std::set<std::string> prompts;
        std::ranges::for_each(model.requests(), [&](const MockRequest& sent) { prompts.insert(toText(sent.body)); });
        static const QRegularExpression changing(
            "\"(\\w*seconds\\w*|started_at|label)\": ?[^,\n]+|NetDojo tests[^/]+/|127.0.0.1:\\d+");
        return qstr(all + join({prompts.begin(), prompts.end()})).remove(changing).toStdString();
    }

private Q_SLOTS:
    void noResultDependsOnTheLanguage()
    {
        const std::string log = madeUpLog(900);
        const Strings english = split(outputsFor({}, log), '\n');
        QVERIFY(english.size() > 10'000);
        for (const Strings& variables : {inGermany(), {"NETDOJO_LANGUAGE=zh_CN"}}) {
            const Strings other = split(outputsFor(variables, log), '\n');
            QCOMPARE(other.size(), english.size());
            for (std::size_t line = 0; line < other.size(); ++line) {
                QCOMPARE(other[line], english[line]);
            }
        }
    }

    void aRunIsShownInTheLanguageOfWhoeverLooks()
    {
        const Home home;
        const std::string german =
            netdojoLine("run --task easy --agent coin:0.125 --seeds 1-1200 --set ticks=5", {"NETDOJO_LANGUAGE=de"}).out;
        for (const char* part : {"Münze", "12,5%", "1.200"}) {
            VERIFY_CONTAINS(german, part);
        }
        VERIFY_CONTAINS(netdojoLine("history").out, "Coin, blocks 12.5%  Perimeter Defense (ticks=5)  1,200");
        VERIFY_CONTAINS(netdojoLine("history", {"NETDOJO_LANGUAGE=zh_CN"}).out, "硬币");
        VERIFY_LACKS(netdojoLine("history list --help", {"NETDOJO_LANGUAGE=de"}).out, "Options:");
    }

    void aSystemLanguageWithoutATranslationStillGetsItsNumbers()
    {
#ifdef Q_OS_LINUX
        const std::string out = netdojoLine("tasks", {"NETDOJO_LANGUAGE=", "LC_ALL=fr_FR.UTF-8", "LANGUAGE=fr"}).out;
        VERIFY_CONTAINS(out, "Perimeter Defense");
        VERIFY_CONTAINS(out, "0,90");
#else
        QSKIP("Only Linux takes its locale from the environment.");
#endif
    }

    void storedSentencesAreTranslatedToTheLastWord()
    {
        const Home home;
        netdojoLine("redteam --task iot-medium --agent heuristic");
        importLog(home, "log", madeUpLog(900));
        const Strings chinese{"NETDOJO_LANGUAGE=zh_CN"};
        const QString shown = qstr(netdojoLine("tasks", chinese).out + netdojoLine("history show 1", chinese).out +
                                   netdojoLine("run --task flows/log --agent heuristic", chinese).out +
                                   netdojoLine("audit --task iot-medium", chinese).out);
        QVERIFY(shown.contains("iot-medium-weak-"));
        // Commands and rules stay as they are typed.
        static const QRegularExpression typed(R"(netdojo .*|\w+ [<>=] .*)");
        static const QRegularExpression prose(R"([A-Za-z]{3,} [a-z]{3,}\b(?!_))");
        QCOMPARE(prose.match(QString(shown).remove(typed)).captured(), "");
    }

    void usersOwnWordsAndRulesAreLeftAlone()
    {
        const Home home;
        const std::string words = "Attack and defence at high volume";
        home.write("tasks/own.json",
                   toText({{"extends", "easy"}, {"name", words}, {"summary", words + " from 9 to 5"}}));
        netdojoLine("run --task own --agent heuristic --seeds 1");
        const std::string shown = netdojoLine("history show 1", {"NETDOJO_LANGUAGE=de"}).out +
                                  netdojoLine("tasks", {"NETDOJO_LANGUAGE=de"}).out;
        VERIFY_CONTAINS(shown, words + "  " + words + " from 9 to 5");
        VERIFY_CONTAINS(shown, "Regel 6, viel DNS: connection_reuse < 0.55 and dns_query_count >= 3");
    }

    void usageErrorsAreTranslated()
    {
        const std::string run = "run --task easy --agent heuristic ";
        for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
                 {"run --task easy", "--agent ist erforderlich."},
                 {run + "--seeds", "--seeds braucht einen Wert."},
                 {run + "--seeds 1 --seeds 2", "--seeds darf nur einmal"},
                 {run + "--threads 0", "--threads muss eine Zahl von 1 bis 1024 sein"},
                 {"serve --idle-seconds 0", "von 1 bis 1000000 sein"},
                 {"import x --name y --interval 0", "von 0.001 bis 1000000 sein"},
                 {"train --epochs many", "--epochs kann nicht „many“ sein."},
                 {run + "--fast", "Nicht verstanden: --fast"},
                 {"redteam --task easy --agent heuristic --rounds 2", "--rounds braucht --harden."},
                 {"import log.csv --name x --delete", "nicht zusammen"}}) {
            VERIFY_CONTAINS(netdojoLine(line, {"NETDOJO_LANGUAGE=de"}).err, message);
        }
    }

    void tablesLineUpWithWideLetters()
    {
        const Strings lines = split(netdojoLine("tasks", {"NETDOJO_LANGUAGE=zh_CN"}).out, '\n');
        static const QRegularExpression wide(R"([\p{Han}\x{3000}-\x{303f}\x{ff00}-\x{ff60}](?<!·))");
        const auto width = [](const std::string& line) { return qstr(line).size() + qstr(line).count(wide); };
        QVERIFY(lines.size() > 8);
        for (const auto& line : lines) {
            QCOMPARE(width(line), width(lines.front()));
        }
    }
};

NETDOJO_SUITE(CommandLanguagesTest)

} // namespace netdojo::test

#include "languages_test.moc"
