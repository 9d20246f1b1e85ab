// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "app/services/reports/comparison_section.h"
#include "app/services/reports/export.h"
#include "app/services/reports/grade_section.h"
#include "app/services/reports/plain_text.h"
#include "app/services/reports/run_charts.h"
#include "app/services/reports/svg.h"
#include "core/base/json.h"
#include "tests/support/playing.h"
#include "tests/support/services.h"
#include "tests/support/suite.h"

#include <QXmlStreamReader>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace netdojo::test {

class ReportsTest : public QObject
{
    Q_OBJECT

    static std::string verdictOf(const Runs& runs) { return renderText(verdictNote(Standings(runs))); }

    static Runs both(Runs first, const Runs& second)
    {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    }

private Q_SLOTS:
    void aChartLeavesWideLettersTheirRoom()
    {
        const auto drawn = [](const char* label) {
            return qstr(renderSvg({.series = {{label}, {"next"}}}).markup).remove(label);
        };
        QCOMPARE(drawn("启发式"), drawn("qqqqqq"));
    }

    void aGradeSaysWhyItFails()
    {
        const std::string text = renderText(gradeNote(*runPlan({{"medium"}, {"block-all"}, "1-5"})[0]));
        VERIFY_CONTAINS(text, "Availability is 0.0% and must be at least 92.0%.");
        VERIFY_CONTAINS(text, "over 5 seeds");
        VERIFY_CONTAINS(text, "and the oracle 0.9");
    }

    void theVerdictClaimsOnlyWhatTheSeedsShow()
    {
        VERIFY_CONTAINS(verdictOf(runPlan({{"easy"}, {"random", "oracle", "heuristic"}})),
                        "Heuristic beats Random on Perimeter Defense by 0.5");
        VERIFY_CONTAINS(verdictOf(runPlan({{"easy"}, {"block-all", "coin:1"}})), "Cannot tell");
        VERIFY_CONTAINS(verdictOf(runPlan({{"easy"}, {"random", "heuristic"}, "1"})), "One seed cannot tell");
    }

    void differentSeedsOrTaskVersionsAreNeverPaired()
    {
        const Runs base = runPlan({{"easy"}, {"heuristic"}, "1-10"});
        VERIFY_CONTAINS(verdictOf(both(base, runPlan({{"easy"}, {"random"}, "2-11"}))), "not paired");
        const Runs versions = both(base, runPlan({{"easy"}, {"random"}, "1-10", {"noise_level=0.1"}}));
        VERIFY_CONTAINS(verdictOf(versions), "no task in common");
        const std::string text = renderText(comparisonSection(versions).blocks.back());
        VERIFY_CONTAINS(text, "noise_level");
        VERIFY_LACKS(text, "budget");
    }

    void aBuiltInAgentIsOneEntrantAcrossEnvironments()
    {
        const Strings agents{"heuristic", "oracle", "random", "allow-all", "block-all", "coin:0.4"};
        const Runs runs = runPlan({.tasks = {"firewall-easy", "iot-easy"}, .agents = agents, .seeds = "1-2"});
        QCOMPARE(Standings(runs).entrants().size(), agents.size());
    }

    void hostileTextStaysText()
    {
        const Home home;
        const std::string hostile = "=cmd()|\"q\" <script>alert(1)</script>\n# [x](y)\x1b[2J";
        const auto task = home.write("t.json", toText({{"extends", "easy"}, {"name", hostile}}));
        Runs runs = runPlan({{task}, {"heuristic", "random"}, "1-3", {}, hostile});
        auto renamed = std::make_shared<Run>(*runs[0]);
        renamed->agent.name = hostile;
        runs[0] = renamed;
        const auto exported = [&](const char* name) {
            exportReport(runs, toPath(home.path(name)));
            return home.read(name);
        };

        VERIFY_LACKS(exported("r.html"), "<script");
        VERIFY_CONTAINS(exported("r.html"), "&lt;script&gt;");
        QCOMPARE(Json::parse(exported("r.json"))["results"][0]["label"].get<std::string>(), hostile);
        VERIFY_CONTAINS(exported("r.csv"), R"(,"'=cmd()|""q"" <script>)");
        VERIFY_LACKS(exported("r.csv"), ",\"=");
        const std::string markdown = exported("r.md");
        for (const char* active : {"<script", "cmd()|", "\n# [x]", "[x](y)"}) {
            VERIFY_LACKS(markdown, active);
        }
        VERIFY_LACKS(renderText(comparisonSection(runs)), "\x1b");

        QXmlStreamReader svg(QByteArray::fromStdString(renderSvg(scoreChart(runs)).markup));
        while (!svg.atEnd()) {
            QVERIFY(svg.readNext() != QXmlStreamReader::StartElement || svg.name() != u"script");
        }
        QVERIFY(!svg.hasError());
    }

    void theWebPageNeedsNothingElse()
    {
        const Home home;
        exportReport(runPlan({{"easy"}, {"heuristic"}}), toPath(home.path("r.HTML")));
        const std::string html = home.read("r.HTML");
        VERIFY_CONTAINS(html, "<polyline");
        VERIFY_CONTAINS(html, "netdojo run --task easy --agent heuristic --seeds 1-20");
        VERIFY_LACKS(html, "src=");
        VERIFY_LACKS(html, "href=");
    }

    void aFailedExportLeavesTheEarlierFile()
    {
#ifdef Q_OS_UNIX
        const Home home;
        const Runs runs = runPlan({{"easy"}, {"heuristic"}, "1-2"});
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
        // One is larger than a write buffer and one smaller, which fail at different moments.
        for (const char* name : {"r.html", "r.csv"}) {
            const Path file = toPath(home.write(name, "earlier"));
            const rlimit full{100, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &full);
            std::string message;
            try {
                exportReport(runs, file);
            } catch (const std::runtime_error& error) {
                message = error.what();
            }
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(message, "Cannot write");
            QCOMPARE(home.read(name), "earlier");
        }
#else
        QSKIP("A full disk is imitated with setrlimit.");
#endif
    }

    void axesHaveRoundTicksAndThinningKeepsPeaks()
    {
        QCOMPARE(Axis::around(-671, 1038).ticks(), (std::vector<double>{-1000, -500, 0, 500, 1000, 1500}));
        std::vector<Point> points(100'000);
        points[54'321] = {1, 9};
        const auto kept = thinned(points);
        QVERIFY(kept.size() <= 2002);
        QCOMPARE(std::ranges::max(kept, {}, &Point::y).y, 9.0);
    }
};

NETDOJO_SUITE(ReportsTest)

} // namespace netdojo::test

#include "reports_test.moc"
