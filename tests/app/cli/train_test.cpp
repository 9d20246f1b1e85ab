// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "app/services/history/history.h"
#include "app/services/reports/decision_section.h"
#include "app/services/reports/plain_text.h"
#include "tests/support/command_line.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class TrainCommandTest : public QObject
{
    Q_OBJECT

    static Finished train(const Home& home, const std::string& output, const std::string& options)
    {
        Strings arguments = split("train --json " + options, ' ');
        std::ranges::replace(arguments, std::string("OUTPUT"), home.path(output));
        arguments.insert(arguments.end(), {"--output", home.path(output)});
        return netdojoCommand(arguments);
    }

private Q_SLOTS:
    void aPolicyIsTrainedStoredAndExplained()
    {
        const Home home;
        const Json result =
            train(home, "p.json",
                  "--task firewall-medium --steps 100000 --set actions=ALLOW,BLOCK --hidden 32,16 --epochs 2")
                .json();
        QCOMPARE(result["steps"].get<int>(), 7 * 16'384);
        const std::size_t inputs = Json::parse(home.read("p.json"))["inputs"].size();
        const std::size_t forward = 2 * ((2 * ((inputs * 32) + 512)) + 48);
        QCOMPARE(result["flop_per_step"].get<std::size_t>(), forward + (2 * ((3 * forward) - (4 * inputs * 32))));
        QVERIFY(result["results"][0]["score"]["low"] > result["results"][1]["score"]["high"]);

        const Finished shown = netdojoLine("history show 1");
        VERIFY_CONTAINS(shown.out, "What it relies on");
        // PowerShell needs quotes around a comma.
        VERIFY_CONTAINS(qstr(shown.out).remove('\'').toStdString(),
                        "--set actions=ALLOW,BLOCK --seed 1 --steps 100000 --hidden 32,16 --epochs 2");

        // The run holds the policy, so a seed that was not kept needs no file.
        std::filesystem::remove(toPath(home.path("p.json")));
        const Replay replay(History().load({1}), 9, {});
        VERIFY_CONTAINS(renderText(decisionSection(replay, 0, 0)), "Action probabilities");
    }

    void trainingOnEqualsTrainingStraightThrough()
    {
        const Home home;
        QCOMPARE(train(home, "straight.json", "--task iot-medium --hidden 16 --steps 150000 --threads 1").status, 0);
        QCOMPARE(train(home, "parts.json", "--task iot-medium --hidden 16 --steps 45000").status, 0);
        const std::string resume = "--resume OUTPUT";
        VERIFY_CONTAINS(train(home, "parts.json", resume + " --hidden 32").err, "--hidden 16");
        VERIFY_CONTAINS(train(home, "parts.json", resume + " --task iot-hard").err, "other tasks");
        QCOMPARE(train(home, "parts.json", resume + " --steps 150000").status, 0);
        QVERIFY(home.read("parts.json") == home.read("straight.json"));
    }

    void mistakesAreRefusedBeforeTraining()
    {
        const Home home;
        for (const auto& [options, message] :
             {std::pair("--task iot-easy firewall-easy", "One policy plays one environment"),
              {"--task iot-easy --hidden 64,100000", "hidden must be"},
              {"--task iot-easy --epochs 0", "epochs must be a whole number from 1 to 32"},
              {"--steps 5", "needs --task"}}) {
            const Finished finished = train(home, "p.json", options);
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, message);
        }
        VERIFY_CONTAINS(train(home, "missing/p.json", "--task iot-easy").err, "Cannot write");
    }

    void aBadPolicyFileIsRefusedWithTheReason()
    {
        const Home home;
        train(home, "p.json", "--task iot-easy --hidden 4 --steps 1");
        const std::string text = home.read("p.json");
        const auto with = [&](const char* place, const Json& value) {
            Json document = Json::parse(text);
            document[Json::json_pointer(place)] = value;
            return toText(document);
        };
        const std::vector<std::pair<std::string, std::string>> cases{
            {text.substr(0, text.size() / 2), "Not valid JSON"},
            {with("/weights/3", "NaN"), "weights must be a number"},
            {with("/weights/3", nullptr), "weights must be a number"},
            {with("/weights/3", 1e300), "weights must be a number"},
            {with("/hidden/0", 4e9), "hidden must be a whole number from 1 to 256"},
            {with("/hidden/0", 5), "weights must be a list of"},
            {with("/inputs/0/column", "label"), "Unknown feature"},
            {with("/version", 2), "Update NetDojo"},
        };
        for (const auto& [content, message] : cases) {
            const Finished finished =
                netdojoCommand({"run", "--task", "iot-easy", "--agent", "policy:" + home.write("bad.json", content)});
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, message);
        }
        VERIFY_CONTAINS(
            netdojoCommand({"run", "--task", "firewall-easy", "--agent", "policy:" + home.path("p.json")}).err,
            "trained in the iot environment");
    }

    // The file was written by the first release, and is never regenerated.
    void versionOneStillPlays()
    {
        const Finished finished =
            netdojoCommand({"run", "--task", "iot-hard", "--json", "--agent",
                            fmt::format("policy:{}/tests/app/services/stored/policy-1.json", NETDOJO_SOURCE_DIR)});
        QVERIFY(finished.json()["results"][0]["score"]["mean"] > 0.85);
    }
};

NETDOJO_SUITE(TrainCommandTest)

} // namespace netdojo::test

#include "train_test.moc"
