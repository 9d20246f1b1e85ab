// SPDX-License-Identifier: MIT
#include "app/services/history/history.h"

#include "app/services/application.h"
#include "app/services/history/packed_episodes.h"
#include "app/services/history/run_file.h"
#include "app/services/reports/decision_section.h"
#include "app/services/reports/export.h"
#include "app/services/reports/html.h"
#include "app/services/reports/run_json.h"
#include "app/services/runs/replay.h"
#include "core/base/json.h"
#include "core/sim/random.h"
#include "tests/support/playing.h"
#include "tests/support/services.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class StoredRunsTest : public QObject
{
    Q_OBJECT

    static Runs playTwo(const std::string& task = "firewall-easy")
    {
        return runPlan({.tasks = {task},
                        .agents = {"heuristic", "random"},
                        .seeds = "1-6",
                        .settings = {"ticks=30"},
                        .label = "first"});
    }

    static std::string everythingAbout(const Runs& runs)
    {
        std::string text = renderHtml(buildReport(runs)) + toText(comparedResultsJson(runs));
        const Replay replay(runs, 2, {});
        return text + join(collect(replay.logs(), [](const EpisodeLogPtr& log) { return hashOf(*log); })) +
               join(replay.problems());
    }

private Q_SLOTS:
    void aStoredRunIsTheRunThatWasPlayed()
    {
        for (const char* task : {"firewall-easy", "iot-expert"}) {
            const Home home;
            const Runs played = playTwo(task);
            const Runs stored = History().load({1, 2});
            QVERIFY(!stored.front()->task->simulator);
            QCOMPARE(everythingAbout(stored), everythingAbout(played));
            QVERIFY(History().log(*stored[1], 3)->gauges == played[1]->logs[2]->gauges);
            QVERIFY(!History().log(*stored[1], 4));
            QCOMPARE(hashOf(*episodeLog(*stored[1], 6, {})), hashOf(*episodeLog(*played[1], 6, {})));
        }
    }

    void readingCreatesNothing()
    {
        const Home home;
        QVERIFY(History().list().empty());
        QVERIFY(std::filesystem::is_empty(dataFolder()));
    }

    void aRunOfOtherRulesOpensButIsNeverPlayedAgain()
    {
        const Home home;
        const RunPtr played = playTwo().front();
        Run old = *played;
        old.uid = "old";
        old.simulatorVersion = kSimulatorVersion + 1;
        auto description = std::make_shared<Description>(*old.task->description);
        description->id = "an environment that is gone";
        auto task = std::make_shared<Task>(*old.task);
        task->description = description;
        old.task = task;

        const RunPtr stored = History().load({History().save(old, {{1, packLog(*old.logs[0], *task)}})}).front();
        QCOMPARE(stored->results.score().mean, played->results.score().mean);
        QCOMPARE(hashOf(*episodeLog(*stored, 1, {})), hashOf(*played->logs[0]));
        VERIFY_CONTAINS(refusalOf([&] { episodeLog(*stored, 5, {}); }), "whose episodes differ");
        VERIFY_CONTAINS(toText(comparedResultsJson({stored, History().load({2}).front()})), "no task in common");
    }

    void labelsNotesPinsAndDeletionsLast()
    {
        const Home home;
        playTwo();
        playTwo("iot-easy");
        const std::string hostile = "<b>'); DROP TABLE runs; --\n=1|\"é";
        History().setLabel({1, 3}, hostile);
        History().setNote({2}, hostile);
        QCOMPARE(History().load({3}).front()->label, hostile);
        QCOMPARE(History().load({2}).front()->note, hostile);

        for (const int id : {1, 2, 3}) {
            History().setPinned(id, true);
        }
        const auto numbers = [](const Runs& runs) {
            return join(collect(runs, [](const RunPtr& run) { return std::to_string(run->id); }));
        };
        QCOMPARE(numbers(History().withBaselines(History().load({1}))), "1, 2");
        QCOMPARE(numbers(History().withBaselines(History().load({3, 4}))), "3, 4");

        VERIFY_CONTAINS(refusalOf([] { History().remove({1, 99}); }), "no run 99");
        QCOMPARE(History().list().size(), 4U);
        History().remove({1, 2});
        QCOMPARE(History().list().size(), 2U);
        History().restore({2});
        QVERIFY(History().log(*History().load({2}).front(), 1));

        Database(History::file(), Database::Access::Existing).run("UPDATE runs SET deleted_at = 1 WHERE id = 1");
        History().remove({4});
        VERIFY_CONTAINS(refusalOf([] { History().restore({1}); }), "no run 1");
        QVERIFY(History().logs(1).empty());
        QCOMPARE(playTwo().front()->id, 5);
    }

    void exportedRunsArriveWholeAndOnce()
    {
        const Home sender;
        const std::string expected = everythingAbout(playTwo());
        exportRuns({1, 2}, toPath(sender.path("runs.json")));
        const Home receiver;
        QCOMPARE(importRuns(toPath(sender.path("runs.json"))), RunIds({1, 2}));
        QCOMPARE(importRuns(toPath(sender.path("runs.json"))), RunIds({1, 2}));
        QCOMPARE(everythingAbout(History().load({1, 2})), expected);
        QCOMPARE(History().logs(2).size(), 3U);
    }

    void aTamperedRunFileIsRefusedOrHarmless()
    {
        const Home sender;
        playTwo("iot-medium");
        exportRuns({1}, toPath(sender.path("runs.json")));
        const Json document = Json::parse(sender.read("runs.json"));
        const Json leaves = document.flatten();
        const std::array<Json, 7> strangers{-1, 250, 1e300, "x", nullptr, true, Json::array()};
        Random random(5);
        int refused = 0;
        for (int trial = 0; trial < 150; ++trial) {
            Json changed = document;
            const Json::json_pointer leaf(
                std::next(leaves.begin(), static_cast<int>(random.below(leaves.size()))).key());
            changed[trial % 3 == 0 ? leaf.parent_pointer() : leaf] = strangers[random.below(strangers.size())];
            const Home receiver;
            if (refusalOf([&] { importRuns(toPath(receiver.write("in.json", toText(changed)))); }) != "(accepted)") {
                QVERIFY(History().list().empty());
                ++refused;
                continue;
            }
            const Runs runs = History().load({1});
            VERIFY_CONTAINS(renderHtml(buildReport(runs)), "</html>");
            const Replay replay(runs, 1, {});
            QVERIFY(!replay.problems().empty() || !decisionSection(replay, 10, 0).blocks.empty());
        }
        QVERIFY(refused > 50);
    }

    // These files were written by the first release, and are never regenerated.
    void versionOneStillOpens()
    {
        const Path stored = toPath(NETDOJO_SOURCE_DIR) / "tests/app/services/stored";
        for (const bool fromDatabase : {true, false}) {
            const Home home;
            if (fromDatabase) {
                std::filesystem::copy_file(stored / "history-1.sqlite", History::file());
            } else {
                importRuns(stored / "runs-1.json");
            }
            const Runs runs = History().load({1, 2});
            const Json expected = parseJson(readFile(stored / "results-1.json"));
            const Json found = resultsJson(runs).flatten();
            const Json leaves = expected.flatten();
            for (const auto& leaf : leaves.items()) {
                QVERIFY2(leaf.key().ends_with("/explanation") || found.at(leaf.key()) == leaf.value(),
                         leaf.key().c_str());
            }
            for (const RunPtr& run : runs) {
                double reward = 0;
                std::ranges::for_each(History().log(*run, 1)->decisions,
                                      [&](const Decision& each) { reward += each.outcome.reward.total(); });
                VERIFY_NEAR(reward, run->results.seeds.front().totalReward, 1e-4);
            }
        }
    }
};

NETDOJO_SUITE(StoredRunsTest)

} // namespace netdojo::test

#include "stored_runs_test.moc"
