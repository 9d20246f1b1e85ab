// SPDX-License-Identifier: MIT
#include "tests/support/command_line.h"
#include "tests/support/mock_server.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class RedTeamTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theOutputIsATaskThatGivesTheStatedGrade()
    {
        const Home home;
        const std::string file = home.quoted("worst.json");
        const Finished found = netdojoLine("redteam --task iot-hard --agent heuristic --json --output " + file);
        QCOMPARE(found.status, 0);
        const Json run = netdojoLine("run --agent heuristic --seeds 1-200 --json --task " + file).json();
        QCOMPARE(run["results"][0]["score"]["mean"].get<double>(), found.json()["search"]["worst"].get<double>());

        VERIFY_CONTAINS(netdojoLine("tasks").out, found.json()["search"]["weak_spots"][0]["task"].get<std::string>());
        VERIFY_CONTAINS(netdojoLine("compare 1-3").out, "Usual and worst case");
        QCOMPARE(netdojoLine("report 1-3 --output " + home.quoted("r.html")).status, 0);
        VERIFY_CONTAINS(home.read("r.html"), "Usual and worst case");

        // A weak spot that has been changed no longer speaks for the original.
        const Json changed = netdojoLine("run --agent heuristic --set noise_level=0.3 --json --task " + file).json();
        VERIFY_LACKS(netdojoLine("compare 1 " + toText(changed["results"][0]["run_id"])).out, "worst case");
    }

    void hardeningWritesAPolicyThatPlays()
    {
        const Home home;
        const std::string file = home.quoted("hard.json");
        const Json done =
            netdojoLine("redteam --task iot-hard --agent heuristic --rounds 1 --json --harden " + file).json();
        QCOMPARE(done["hardened"]["rounds"].size(), 2U);
        QVERIFY(done["hardened"]["search"]["worst"] > done["search"]["worst"]);
        QCOMPARE(done["worst_cases"].size(), 2U);
        QCOMPARE(netdojoLine("run --task iot-hard --agent policy:" + file).status, 0);
    }

    void aModelIsGradedOnSavedWeakSpotsAndNeverSearched()
    {
        const Home home;
        MockServer model([](const MockRequest& request) { return says(request, "monitor"); });
        const Strings variables = modelVariablesFor(model.url());
        const std::string line = "redteam --task iot-hard --agent llm --seeds 1 --json";
        VERIFY_CONTAINS(netdojoLine(line, variables).err, "has none yet");
        const Json found = netdojoLine("redteam --task iot-hard --agent heuristic --json").json();
        const Json graded = netdojoLine(line, variables).json();
        QVERIFY(graded["search"].is_null());
        QCOMPARE(graded["worst_cases"][0]["weak_spots"].get<std::size_t>(), found["search"]["weak_spots"].size());
        QVERIFY(model.requests().size() <= 60 * graded["results"].size());
        QCOMPARE(graded["results"].size(), 1 + found["search"]["weak_spots"].size());
    }

    void aModelsWorstWeakSpotIsWrittenThoughItsUsualRunFailed()
    {
        const Home home;
        MockServer model(
            [](const MockRequest& request) { return says(request, request.number == 0 ? "?" : "monitor"); });
        MockServer mute([](const MockRequest& request) { return says(request, "?"); });
        netdojoLine("redteam --task iot-hard --agent heuristic");
        const std::string line =
            "redteam --task iot-hard --agent llm --seeds 1 --strict --json --output " + home.quoted("w.json");
        VERIFY_CONTAINS(netdojoLine(line, modelVariablesFor(mute.url())).err, "was not written");
        QVERIFY(netdojoLine(line, modelVariablesFor(model.url())).json()["results"][0]["status"] == "failed");
        VERIFY_CONTAINS(home.read("w.json"), "weak_spot");
    }

    void mistakesAreNamed()
    {
        const Home home;
        const std::string file = home.quoted("same.json");
        for (const auto& [words, cause] : std::vector<std::pair<std::string, std::string>>{
                 {"--task iot-easy", "no attack that does harm"},
                 {"--task iot-hard iot-medium", "one task at a time"},
                 {"--task iot-hard --set grading.pass_mark=1", "Even the oracle fails"},
                 {"--task iot-hard --output " + home.quoted("missing/w.json"), "missing"},
                 {fmt::format("--task iot-hard --output {0} --harden {0}", file), "a file each"}}) {
            const Finished refused = netdojoLine("redteam --agent heuristic " + words);
            QCOMPARE(refused.status, 2);
            VERIFY_CONTAINS(refused.err, cause);
        }
    }
};

NETDOJO_SUITE(RedTeamTest)

} // namespace netdojo::test

#include "redteam_test.moc"
