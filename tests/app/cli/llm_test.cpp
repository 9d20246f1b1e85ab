// SPDX-License-Identifier: MIT
#include "app/services/agents/agent_catalog.h"
#include "app/services/llm/model_settings.h"
#include "app/services/saving.h"
#include "tests/support/command_line.h"
#include "tests/support/mock_server.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace netdojo::test {

class LlmCommandTest : public QObject
{
    Q_OBJECT

    static Finished runModel(const Strings& variables, const Strings& more = {}, const char* seeds = "1-2")
    {
        Strings arguments{"run", "--task", "easy", "--agent", "llm", "--set", "ticks=8", "--seeds", seeds, "--json"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return netdojoCommand(arguments, variables);
    }

    static MockServer::Handler always(int status)
    {
        return [status](const MockRequest&) { return MockResponse{status, R"({"error": "out of order"})"}; };
    }

private Q_SLOTS:
    void aWorkingModelGetsTheCreditAndEveryDecisionIsRecorded()
    {
        const Home home;
        MockServer endpoint(readsThePrompt);
        MockServer ollama(readsThePrompt);
        const Json result = runModel(modelVariablesFor(endpoint.url(), ollama.url()), {"--trace", home.path("trace")})
                                .json()["results"][0];
        QVERIFY(result["status"] == "complete" && result["agent_title"] == "asked-for");
        QVERIFY(result["decided_by"] == Json({{"primary", result["decisions"]}, {"ollama", 0}, {"heuristic", 0}}));
        QVERIFY(result["model"]["answered_by"]["served-remotely"] == result["decisions"]);
        QVERIFY(ollama.requests().empty());

        const Json detail = Json::parse(split(home.read("trace"), '\n')[0])["detail"];
        VERIFY_CONTAINS(detail["prompt"].get<std::string>(), "dst_port: ");
        const Json& call = detail["calls"][0];
        QVERIFY(call["model"] == "served-remotely" && call["requested_model"] == "asked-for" &&
                call["prompt_tokens"] == 100);
        QVERIFY(call["latency_ms"] > 0 && call["reply"].is_string());
    }

    void aFallbackIsNamedWhereverTheRunIsShown()
    {
        const Home home;
        MockServer endpoint(always(401));
        MockServer ollama([](const MockRequest& request) {
            return request.number % 4 == 0 ? says(request, "Do not block") : readsThePrompt(request);
        });
        const Strings reports{"r.html", "r.json", "r.csv", "r.md"};
        Strings options = collect(reports, [&](const auto& name) { return "--report=" + home.path(name); });
        options.insert(options.end(), {"--llm-concurrency", "1", "--log-steps"});
        const Finished finished = runModel(modelVariablesFor(endpoint.url(), ollama.url()), options);
        const Json result = finished.json()["results"][0];
        QCOMPARE(finished.status, 0);
        QVERIFY(result["status"] == "degraded" && result["decided_by"]["primary"] == 0);
        QVERIFY(result["decided_by"]["heuristic"] == (ollama.requests().size() + 3) / 4);
        QCOMPARE(endpoint.requests().size(), 1U);

        const auto title = result["agent_title"].get<std::string>();
        QVERIFY2(QRegularExpression(R"(^qwen2.5:3b 7\d% \+ Heuristic 2\d% \+ asked-for 0%$)")
                     .match(QString::fromStdString(title))
                     .hasMatch(),
                 title.c_str());
        for (const auto& name : reports) {
            VERIFY_CONTAINS(home.read(name), title);
        }
        VERIFY_CONTAINS(finished.err, "error=\"The server wants a valid API key. (HTTP 401)\"");
        VERIFY_CONTAINS(finished.err, "not the grade of asked-for");
    }

    void aLocalModelAloneIsNoFallback()
    {
        MockServer ollama(readsThePrompt);
        const Json result = runModel({"OLLAMA_BASE_URL=" + ollama.url() + "/v1"}).json()["results"][0];
        QVERIFY(result["status"] == "complete" && result["decided_by"]["ollama"] == result["decisions"]);
    }

    void strictStopsAtTheFirstFallback()
    {
        MockServer endpoint([](const MockRequest& request) { return says(request, "Hard to say."); });
        MockServer ollama(readsThePrompt);
        const Finished finished =
            runModel(modelVariablesFor(endpoint.url(), ollama.url()), {"--strict", "--llm-concurrency", "1"});
        QCOMPARE(finished.status, 1);
        QVERIFY(finished.json()["results"][0]["status"] == "failed" &&
                finished.json()["results"][0]["score"]["mean"].is_null());
        VERIFY_CONTAINS(finished.err, "no single readable action");
        QCOMPARE(endpoint.requests().size() + ollama.requests().size(), 1U);
    }

    void failingTiersAreRestedAndTheHeuristicKeepsItsOwnGrade()
    {
        MockServer endpoint(always(500));
        MockServer ollama([](const MockRequest& request) { return says(request, "?"); });
        const Json result =
            netdojoLine("run --task easy --agent llm --json", modelVariablesFor(endpoint.url(), ollama.url()))
                .json()["results"][0];
        QVERIFY(result["agent_title"] == "Heuristic 100% + asked-for 0%");
        QVERIFY(result["score"]["mean"] == grade(*loadTask("easy"), "heuristic", 20).score().mean);
        QVERIFY(endpoint.requests().size() < 30 && ollama.requests().size() < 40);
    }

    void aServerThatRecoversIsAskedAgain()
    {
        MockServer endpoint([](const MockRequest& request) {
            return request.number < 6 ? MockResponse{503} : readsThePrompt(request);
        });
        const Json result =
            runModel(modelVariablesFor(endpoint.url()), {"--llm-concurrency", "1"}, "1-4").json()["results"][0];
        QVERIFY(result["decided_by"]["heuristic"] == 34 && result["decided_by"]["primary"] > 50);
    }

    void concurrencyChangesNoResult()
    {
        const auto play = [](const char* concurrency, int delayMs) {
            MockServer endpoint([&](const MockRequest& request) {
                MockResponse response = readsThePrompt(request);
                response.delayMs = delayMs;
                return response;
            });
            const Json result = runModel(modelVariablesFor(endpoint.url()), {"--llm-concurrency", concurrency}, "1-8")
                                    .json()["results"][0];
            return std::pair(result["per_seed"], endpoint.mostAtOnce());
        };
        const auto alone = play("1", 0);
        const auto together = play("16", 100);
        QVERIFY(alone.first == together.first);
        QCOMPARE(alone.second, 1);
        QCOMPARE(together.second, 16);
    }

    void aCapStopsTheRunAndKeepsWhatHasFinished()
    {
        for (const auto& [option, calls] : {std::pair("--llm-max-calls=100", 100U), {"--llm-max-tokens=9900", 90U}}) {
            MockServer endpoint(readsThePrompt);
            const Finished finished =
                runModel(modelVariablesFor(endpoint.url()), {option, "--llm-concurrency", "1"}, "1-20");
            QCOMPARE(endpoint.requests().size(), calls);
            QVERIFY(finished.json()["results"][0]["status"] == "stopped" &&
                    finished.json()["results"][0]["episodes"] > 0);
            VERIFY_CONTAINS(finished.err, "above the cap");
            VERIFY_CONTAINS(finished.err, "Reached the cap");
        }
    }

    void theCacheMakesARerunFreeButOnlyWhenAskedFor()
    {
        const Home home;
        MockServer endpoint(readsThePrompt);
        const auto play = [&](const Strings& options) {
            return runModel(modelVariablesFor(endpoint.url()), options).json()["results"][0];
        };
        const Json plain = play({});
        QVERIFY(!std::filesystem::exists(toPath(home.path("replies"))));
        QVERIFY(play({"--llm-cache"})["model"]["calls"] == plain["decisions"]);
        const Json again = play({"--llm-cache"});
        QVERIFY(again["model"]["calls"] == 0 && again["per_seed"] == plain["per_seed"] &&
                again["status"] == "complete");
    }

    void stepLinesHaveTheOriginalsForm()
    {
        const Strings lines =
            split(netdojoLine("run --task easy --agent block-all --seeds 1 --set ticks=1 --log-steps").out, '\n');
        QCOMPARE(lines.front(), "[START] task=easy env=ai-firewall model=Block_all");
        VERIFY_CONTAINS(lines[1], "[STEP] step=1 action=BLOCK reward=-0.");
        VERIFY_CONTAINS(lines[lines.size() - 2], " done=true error=null");
        QCOMPARE(lines.back(),
                 fmt::format("[END] task=easy score={:.2f} steps={}",
                             grade(*loadTask("easy", {"ticks=1"}), "block-all", 1).score().mean, lines.size() - 2));
    }

    void aPlantedKeyIsFoundNowhereEvenWhenEchoed()
    {
        const Home home;
        const QTemporaryDir elsewhere;
        const std::string key = "sk-planted/9f2c";
        MockServer endpoint([&](const MockRequest& request) -> MockResponse {
            const std::string echo = request.headers.at("authorization");
            switch (request.number % 4) {
            case 0:
                return {403, R"({"error": {"message": "bad \u0073k-planted\/9f2c"}})"};
            case 1:
                return says(request, std::string(19'990, ' ') + echo);
            default:
                return {200,
                        toText({{"model", echo},
                                {"choices",
                                 {{{"message", {{"content", toText({{"reason", echo}, {"action", "ALLOW"}})}}}}}}})};
            }
        });
        const std::string envFile = elsewhere.filePath("env").toStdString();
        saveFile(toPath(envFile), join(modelVariablesFor(endpoint.url()), "\n") + "\nAPI_KEY=" + key);
        Strings options{"--env-file",  envFile,       "--trace",           home.path("trace"),
                        "--log-steps", "--llm-cache", "--llm-concurrency", "1"};
        for (const char* name : {"r.html", "r.json", "r.csv", "r.md"}) {
            options.push_back("--report=" + home.path(name));
        }
        const Finished played = runModel({}, options);
        const Finished strict = runModel({}, {"--env-file", envFile, "--strict"});
        QCOMPARE(endpoint.requests()[0].headers.at("authorization"), "Bearer " + key);
        VERIFY_CONTAINS(home.read("trace"), "Bearer [key]");

        std::string everything = played.out + played.err + strict.out + strict.err;
        for (QDirIterator file(QString::fromStdString(home.path("")), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            everything += readFile(toPath(file.next().toStdString()), 1'000'000'000);
        }
        VERIFY_LACKS(everything, "sk-");
    }

    void aKeyFollowsNeitherARedirectNorSomeoneElsesAgentFile()
    {
        const Home home;
        MockServer stranger(readsThePrompt);
        MockServer endpoint([&](const MockRequest&) {
            return MockResponse{307, "", {{"Location", stranger.url() + "/v1/chat/completions"}}};
        });
        Strings variables = modelVariablesFor(endpoint.url());
        variables.insert(variables.end(), {"API_KEY=secret-one", "OLLAMA_API_KEY=secret-two", "HF_TOKEN=secret-three"});
        VERIFY_CONTAINS(runModel(variables).err, "redirect");
        QVERIFY(stranger.requests().empty());

        saveAgent("theirs", ModelSettings{.tiers = {{TierKind::Endpoint, stranger.url(), "m"}}}.toJson());
        QCOMPARE(netdojoLine("run --task easy --agent theirs --trial", variables).status, 0);
        QVERIFY(!stranger.requests().empty() && !stranger.requests()[0].headers.contains("authorization"));
    }
};

NETDOJO_SUITE(LlmCommandTest)

} // namespace netdojo::test

#include "llm_test.moc"
