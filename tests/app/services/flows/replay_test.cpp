// SPDX-License-Identifier: MIT
#include "app/services/history/history.h"
#include "app/services/llm/prompt.h"
#include "app/services/reports/comparison_section.h"
#include "app/services/reports/csv.h"
#include "app/services/reports/grade_section.h"
#include "app/services/reports/plain_text.h"
#include "app/services/reports/run_json.h"
#include "app/services/runs/trace.h"
#include "app/services/training/training_session.h"
#include "core/agents/baselines.h"
#include "core/grading/audit.h"
#include "tests/support/logs.h"
#include "tests/support/playing.h"
#include "tests/support/services.h"

#include <set>

namespace netdojo::test {

/// Imports as tasks.
class RecordedTasksTest : public QObject
{
    Q_OBJECT

    static std::multiset<std::uint64_t> rowsPlayed(const Task& task, const std::vector<Seed>& seeds)
    {
        std::multiset<std::uint64_t> rows;
        for (const Seed seed : seeds) {
            std::ranges::for_each(record(task, oracleAgent(), seed).decisions,
                                  [&](const Decision& each) { rows.insert(each.truth.key); });
        }
        return rows;
    }

    static RunPtr trainAndGrade(const Home& home, const std::string& task, const Strings& settings,
                                std::optional<std::uint64_t> steps)
    {
        TrainingSession session({.tasks = {task}, .settings = settings, .steps = steps, .output = home.path("p.json")});
        session.execute({});
        return session.state().grades.front();
    }

    static double f1Of(const RunPtr& run) { return metric(*run->task, run->results, "f1"); }

private Q_SLOTS:
    void eachHeldOutFlowIsGradedOnceAndNeverTrainedOn()
    {
        const Home home;
        importLog(home, "x", madeUpLog(2000));
        for (const char* by : {"split_by=order", "split_by=random"}) {
            const TaskPtr task = loadTask("flows/x", {by});
            const auto graded = rowsPlayed(*task, seedRange(1, task->blocks));
            QCOMPARE(std::set(graded.begin(), graded.end()).size(), graded.size());
            VERIFY_NEAR(static_cast<double>(graded.size()), 600, 40);
            const auto training = rowsPlayed(*task, seedRange(kFirstTrainingSeed, 300));
            const auto validation = rowsPlayed(*task, seedRange(kFirstValidationSeed, 20));
            for (std::uint64_t row = 0; row < 2000; ++row) {
                QVERIFY(graded.contains(row) + training.contains(row) + validation.contains(row) <= 1);
            }
        }
        QCOMPARE(*rowsPlayed(*loadTask("flows/x"), {1}).begin(), 1400U);

        const RunPtr run = runPlan({.tasks = {"flows/x"}, .agents = {"random"}, .seeds = "1-500"}).front();
        QCOMPARE(run->results.episodes(), 20U);
        VERIFY_CONTAINS(refusalOf([] { runPlan({.tasks = {"flows/x"}, .agents = {"random"}, .seeds = "21-30"}); }),
                        "1 to 20");
        VERIFY_CONTAINS(refusalOf([] { loadTask("flows/x", {"split=most"}); }), "train, test, all");
    }

    void theGradeIsThatOfAllFlowsTogether()
    {
        // All attacks fall in the first block, and half of them look benign.
        const Home home;
        std::string log = "ts,id.resp_p,orig_pkts,label\n";
        for (int row = 0; row < 1000; ++row) {
            log += fmt::format("{},{},1,{}\n", row, row < 20 || row == 700 ? 23 : 80, row < 40 ? "attack" : "benign");
        }
        importLog(home, "x", log);
        const std::string rules = home.write(
            "r.json",
            R"({"environment": "firewall", "rules": [{"when": "dst_port = 23", "action": "BLOCK"}], "otherwise": "ALLOW"})");
        const RunPtr run =
            runPlan({.tasks = {"flows/x"}, .agents = {"rules:" + rules}, .settings = {"split=all"}}).front();
        VERIFY_NEAR(metric(*run->task, run->results, "detection_rate"), 0.5, 1e-12);
        VERIFY_NEAR(f1Of(run), 40.0 / 61, 1e-12);
        VERIFY_NEAR(run->results.score().mean, run->task->grader.score(run->results.meanMetrics()), 1e-12);
        QVERIFY(!run->passed());
        QVERIFY(History().load({run->id}).front()->results.score().interval == run->results.score().interval);
    }

    void whatALogLacksIsNeverInvented()
    {
        const Home home;
        importLog(home, "x", madeUpLog(300));
        const std::string rules = home.write(
            "r.json",
            R"({"environment": "firewall", "rules": [{"when": "entropy_score < 9", "action": "BLOCK"}], "otherwise": "ALLOW"})");
        const RunPtr run = runPlan({.tasks = {"flows/x"}, .agents = {"rules:" + rules}}).front();
        QCOMPARE(run->results.tally.byReason.front(), 0U);
        const std::string report = renderText(gradeSection(run));
        VERIFY_CONTAINS(report, "ja3_hash_cluster, cert_chain_length");
        VERIFY_CONTAINS(report, "300 flows, with hash " + ReadLogs(home, {madeUpLog(300)}).info.hash);
        const Prompt prompt(*run->task, "", "");
        VERIFY_LACKS(prompt.system() + prompt.example(), "entropy_score");
        VERIFY_CONTAINS(prompt.example(), "dst_port");
        QVERIFY(Json::parse(split(traceLines(*run, *run->logs[0]), '\n')[0])["observation"][21].is_null());
        QVERIFY(auditTask(run->task, 2, {})->hasAttacks);

        importLog(home, "x", madeUpLog(301));
        VERIFY_CONTAINS(refusalOf([&] { History().load({run->id}).front()->playableTask(); }), "now holds other flows");
    }

    void aLogWithoutLabelsGetsVerdictsAndNoGrade()
    {
        const Home home;
        importLog(
            home, "x",
            "ts,id.orig_h,id.resp_p,orig_pkts\n1615723200,=cmd(),23,1\n1615723201.5,10.0.0.2,80,1\n1615723202,10.0.0.3,23,1\n");
        const std::string rules = home.write(
            "r.json",
            R"({"environment": "firewall", "rules": [{"name": "Telnet", "when": "dst_port = 23", "action": "BLOCK"}], "otherwise": "ALLOW"})");
        runPlan({.tasks = {"flows/x"}, .agents = {"rules:" + rules}});
        const Runs runs = History().load({1});
        const Json result = resultsJson(runs)["results"][0];
        QVERIFY(result["score"]["mean"].is_null() && result["metrics"].empty() && result["flagged"] == 2);
        QCOMPARE(History().list().front().cell(RunSummary::Result).text, "No grade");
        const Strings lines = split(renderCsv(runs), '\n');
        QCOMPARE(lines.size(), 3U);
        VERIFY_CONTAINS(lines[1],
                        R"x("2021-03-14T12:00:00.000Z","'=cmd()","","","23","BLOCK","Telnet: dst_port = 23")x");
        VERIFY_CONTAINS(refusalOf([&] { trainAndGrade(home, "flows/x", {}, 1); }), "nothing to learn from");
    }

    void aFloodWithoutPacketsShowsInConnections()
    {
        const Home home;
        std::string log =
            "ts,id.resp_p,orig_pkts,resp_pkts,orig_bytes,resp_bytes,label\n10,80,30,20,250000,250000,benign\n50.5,80,2,1,0,0,benign\n";
        for (int row = 0; row < 400; ++row) {
            log += fmt::format("50.{:03},80,0,0,-,-,flood\n", row);
        }
        importLog(home, "x", log);
        const TaskPtr task = loadTask("flows/x/iot", {"split=all"});
        const EpisodeLog played = record(*task, constantAgent(*task, 0), 1);
        const auto seen = [&](std::size_t tick, const char* column) {
            return played.observation(tick)[task->description->column(column)];
        };
        QCOMPARE(played.decisions.size(), 2U);
        QCOMPARE(fmt::format("{} {} {}", seen(0, "packet_rate_pps"), seen(0, "bandwidth_mbps"),
                             played.decisions[0].truth.malicious),
                 "50 4 false");
        QCOMPARE(fmt::format("{} {} {}", seen(1, "packet_rate_pps"), seen(1, "active_connections"),
                             played.decisions[1].truth.malicious),
                 "3 401 true");
    }

    void trainingLearnsLabelsButNotShuffledOnes()
    {
        const Home home;
        importLog(home, "shuffled", madeUpLog(3000, true));
        importLog(home, "real", madeUpLog(3000));
        const RunPtr blind = trainAndGrade(home, "flows/shuffled", {"actions=ALLOW,BLOCK"}, 200'000);
        VERIFY_NEAR(metric(*blind->task, blind->results, "detection_rate"),
                    metric(*blind->task, blind->results, "false_positive_rate"), 0.1);
        QVERIFY(f1Of(trainAndGrade(home, "flows/real", {"actions=ALLOW,BLOCK"}, 200'000)) > 0.99);

        const Runs runs =
            runPlan({.tasks = {"flows/real", "firewall-easy"}, .agents = {"policy:" + home.path("p.json")}});
        const std::string comparison = renderText(comparisonSection(runs));
        VERIFY_CONTAINS(comparison, "Trained on, against graded on");
        VERIFY_CONTAINS(comparison, "● " + fmt::format("{:.3f}", runs[0]->results.score().mean));
    }

    void defaultTrainingReachesTheReferenceOnPublicData()
    {
        const Path folder = toPath(qEnvironmentVariable("NETDOJO_SAMPLES").toStdString()) / "flows";
        if (!isFile(folder / "expected.json")) {
            QSKIP("NETDOJO_SAMPLES does not name the folder of public samples");
        }
        const Home home;
        for (const auto& [file, target] : {std::pair("cicids2017-improved/week-mixed-a.csv", 0.99),
                                           {"cicids2018-improved/sample-a.csv", 0.99},
                                           {"zeek-labeled/ctu-normal-42/conn.log.labeled", 0.99},
                                           {"unsw-nb15/training-set-every8th.csv", 0.92}}) {
            importLog(home, "x", readFile(folder / file));
            const double f1 = f1Of(trainAndGrade(home, "flows/x", {"actions=ALLOW,BLOCK", "split_by=random"}, {}));
            qInfo("%s: F1 %.4f", file, f1);
            QVERIFY(f1 >= target);
        }
    }
};

NETDOJO_SUITE(RecordedTasksTest)

} // namespace netdojo::test

#include "replay_test.moc"
