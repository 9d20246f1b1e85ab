// SPDX-License-Identifier: MIT
#include "app/services/llm/tier.h"
#include "core/base/files.h"
#include "tests/support/mock_server.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

/// Every reply goes through a real socket.
class ModelRepliesTest : public QObject
{
    Q_OBJECT

    TaskPtr m_task = loadTask("easy");
    Prompt m_prompt{*m_task, "", ""};

    /// Lets JSON be written with apostrophes: moc cannot read raw strings that hold broken JSON.
    static std::string withQuotes(std::string text)
    {
        std::ranges::replace(text, '\'', '"');
        return text;
    }

    ModelReply exchange(const MockResponse& response, double deadline = 20) const
    {
        MockServer server([&](const MockRequest&) { return response; });
        return readReply(sendHttp({server.url(), "{}", "", deadline, true}, [] { return false; }),
                         m_prompt.actionNames());
    }

    std::string outcomeOf(const ModelReply& reply) const
    {
        constexpr std::array kNames{"", "unusable", "rejected", "retry", "failed", "timed_out", "give_up"};
        return reply.kind == ModelReply::Kind::Answered ? m_prompt.actionNames()[reply.answer.choice]
                                                        : kNames[static_cast<std::size_t>(reply.kind)];
    }

    std::string outcomeOf(int status, const std::string& body) const { return outcomeOf(exchange({status, body})); }

    Consultation consult(const MockServer& server, TierKind kind = TierKind::Endpoint) const
    {
        return Tier({kind, server.url(), "m"}, {}, m_prompt, {""}).consult("ja3_hash_cluster: 200", [] {
            return false;
        });
    }

private Q_SLOTS:
    void thePublishedCasesGiveTheirExpectedResults()
    {
        if (qEnvironmentVariableIsEmpty("NETDOJO_SAMPLES")) {
            QSKIP("NETDOJO_SAMPLES does not name the folder of sample files.");
        }
        const Json cases = parseJson(
            readFile(toPath(qEnvironmentVariable("NETDOJO_SAMPLES").toStdString()) / "reference/llm-replies.json"));
        QVERIFY(cases.size() >= 30);
        for (const Json& sample : cases) {
            const MockResponse response{sample["http_status"], sample["body"], sample["headers"]};
            const ModelReply reply = exchange(response);
            const bool resent =
                reply.kind == ModelReply::Kind::Rejected && ChatRequest({}, {}, m_prompt).adapt(reply.rejection);
            const auto name = sample["name"].get<std::string>();
            QCOMPARE(name + ": " + (resent ? "retry" : outcomeOf(reply)),
                     name + ": " + sample["expect"].get<std::string>());
            if (response.headers.contains("Retry-After") && sample["expect"] == "retry") {
                QCOMPARE(reply.retryAfterSeconds.value_or(0), 2.0);
            }
        }
    }

    void onlyOneClearDecisionCounts()
    {
        const std::vector<std::pair<std::string, std::string>> cases{
            {"Do not block", "unusable"},
            {"moderate traffic", "unusable"},
            {"`Rate-Limit`.", "RATE_LIMIT"},
            {withQuotes("Sure: {'Action': 'sandbox', 'reason': 'a } in \\'text\\''}"), "SANDBOX"},
            {withQuotes("I lean to {'action': 'BLOCK'}</think>{'action': 'ALLOW'}"), "ALLOW"},
            {withQuotes("<think>{'action': 'BLOCK'}"), "unusable"},
            {withQuotes("{'action': 'BLOCK'} or {'action': 'ALLOW'}"), "unusable"},
            {withQuotes("{'action': 'BLOCK'} no, {'action': 'ALL"), "unusable"},
            {withQuotes("{'action': 'BLOCK', 'ACTION': 'ALLOW'}"), "unusable"},
            {withQuotes("{'action': ['BLOCK']}"), "unusable"},
            {withQuotes("{'draft': {'action': 'BLOCK'}}"), "unusable"},
            {withQuotes("{'reason': 'BLOCK'}"), "unusable"},
            {std::string(100'000, '{'), "unusable"},
        };
        for (const auto& [content, expected] : cases) {
            QCOMPARE(outcomeOf(exchange(says({}, content))), expected);
        }
    }

    void otherEnvelopesAreReadWithCare()
    {
        const auto choice = [](const std::string& fields) { return withQuotes("{'choices': [{") + fields + "}]}"; };
        const std::string call = withQuotes("{'function': {'arguments': {'action': 'BLOCK'}}}");
        QCOMPARE(
            outcomeOf(
                200,
                choice(withQuotes(
                    "'message': {'content': [{'type': 'thinking', 'text': 'ALLOW'}, {'type': 'text', 'text': 'BLOCK'}]}"))),
            "BLOCK");
        QCOMPARE(outcomeOf(200, choice(withQuotes("'message': {'tool_calls': [") + call + "," + call + "]}")),
                 "unusable");
        QCOMPARE(outcomeOf(200, choice(withQuotes("'message': {'content': 'ALLOW', 'tool_calls': [") + call + "]}")),
                 "unusable");
        QCOMPARE(outcomeOf(200, choice(withQuotes("'message': {'content': 'BLOCK'}, 'finish_reason': 'length'"))),
                 "unusable");
        QCOMPARE(outcomeOf(200, choice(withQuotes("'message': {'content': 'BLOCK'}, 'finish_reason': 'error'"))),
                 "retry");
        QCOMPARE(outcomeOf(200, choice(withQuotes("'message': {'content': 'BLOCK'}, 'error': {'code': 401}"))),
                 "give_up");
        QCOMPARE(outcomeOf(200, withQuotes("{'error': 'Unexpected endpoint'}")), "retry");
        QCOMPARE(outcomeOf(200, withQuotes("{'message': {'content': 'BLOCK'}, 'done': false}")), "retry");
        for (const auto& body : Strings{"", "null", "[]", "7", "<html>", withQuotes("{'choices': 'x'}"),
                                        withQuotes("{'choices': [[]]}")}) {
            QCOMPARE(outcomeOf(200, body), "retry");
        }
        QCOMPARE(outcomeOf(429, withQuotes("{'error': {'type': 'insufficient_quota'}}")), "give_up");
        QCOMPARE(outcomeOf(403, "{}"), "failed");
        QCOMPARE(outcomeOf(404, "404 page not found"), "give_up");
        QCOMPARE(outcomeOf(exchange({402, "{}", {{"Retry-After", "0.5"}}})), "retry");
        QCOMPARE(exchange({429, "{}", {{"retry-after-ms", "250"}, {"Retry-After", "9"}}}).retryAfterSeconds.value_or(0),
                 0.25);
        QVERIFY(!exchange({200, choice(withQuotes("'message': {'content': 'BLOCK'}"))}).promptTokens);
    }

    void serversThatNeverFinishAreCutOff()
    {
        using enum MockResponse::Manner;
        const std::string answer = says({}, "BLOCK").body;
        QCOMPARE(outcomeOf(exchange({.manner = Hang}, 0.2)), "timed_out");
        QCOMPARE(outcomeOf(exchange({.body = answer, .manner = Drip}, 0.2)), "timed_out");
        VERIFY_CONTAINS(exchange({.body = answer, .manner = Endless}).problem, "limit of 8 MB");
        QCOMPARE(outcomeOf(exchange({.body = answer, .manner = CutOff})), "retry");
    }

    void rejectedParametersAreChangedOneByOne()
    {
        MockServer server([](const MockRequest& request) -> MockResponse {
            if (request.body.contains("max_tokens")) {
                return {400, withQuotes("{'error': {'param': 'max_tokens', 'message': 'not temperature'}}")};
            }
            if (request.body.contains("seed")) {
                return {422, withQuotes("{'detail': [{'type': 'extra_forbidden', 'loc': ['body', 'seed']}]}")};
            }
            return request.body.contains("response_format")
                       ? MockResponse{400, withQuotes("{'error': 'no response_format here'}")}
                       : readsThePrompt(request);
        });
        const Consultation record = consult(server);
        QCOMPARE(outcomeOf(record.reply), "BLOCK");
        QCOMPARE(
            join(record.changes),
            "max_tokens → max_completion_tokens, seed left out, json_schema → json_object, response_format left out");
        QVERIFY(server.requests().back().body["max_completion_tokens"] == 512 &&
                server.requests().back().body.contains("temperature"));

        MockServer stubborn([](const MockRequest&) { return MockResponse{400, withQuotes("{'error': 'no'}")}; });
        QCOMPARE(consult(stubborn).usage.calls, 1U);
    }

    void requestsAskForStructuredOutputWithTheReasonFirst()
    {
        MockServer server(readsThePrompt);
        consult(server);
        consult(server, TierKind::Ollama);
        const auto requests = server.requests();
        QCOMPARE(requests[0].path, "/chat/completions");
        QVERIFY(requests[0].body["response_format"]["json_schema"]["schema"] == requests[1].body["format"]);
        QCOMPARE(requests[1].body["format"]["properties"].begin().key(), "reason");
        QVERIFY(requests[1].body["stream"] == false && requests[1].body["think"] == false);
        QVERIFY(!requests[0].headers.contains("authorization"));
    }

    void retriesAreBoundedAndHonourRetryAfter()
    {
        std::vector<std::chrono::steady_clock::time_point> arrivals;
        MockServer server([&](const MockRequest&) {
            arrivals.push_back(std::chrono::steady_clock::now());
            return MockResponse{429, "{}", {{"Retry-After", "0.7"}}};
        });
        QCOMPARE(consult(server).usage.calls, 3U);
        QVERIFY(arrivals[2] - arrivals[1] >= std::chrono::milliseconds(700));
    }
};

NETDOJO_SUITE(ModelRepliesTest)

} // namespace netdojo::test

#include "replies_test.moc"
