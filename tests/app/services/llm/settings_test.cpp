// SPDX-License-Identifier: MIT
#include "app/services/llm/keys.h"
#include "app/services/llm/prompt.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class ModelSettingsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void addressesAreReadAsPeoplePasteThem()
    {
        for (const auto& [given, expected] : {std::pair(" https://a.org/v1/chat/completions/ ", "https://a.org/v1"),
                                              {"a.org", "https://a.org/v1"},
                                              {"localhost:8080", "http://localhost:8080/v1"},
                                              {"https://a.org/api/v2//", "https://a.org/api/v2"}}) {
            QCOMPARE(TierSettings::normaliseUrl(TierKind::Endpoint, given), expected);
        }
        for (const auto& [given, expected] : {std::pair("http://localhost:11434/v1", "http://localhost:11434"),
                                              {"box", "http://box:11434"},
                                              {":9", "http://localhost:9"},
                                              {"[::1]", "http://[::1]:11434"},
                                              {"0.0.0.0", "http://localhost:11434"},
                                              {"ollama.com/api/", "https://ollama.com"},
                                              {"http://box", "http://box"}}) {
            QCOMPARE(TierSettings::normaliseUrl(TierKind::Ollama, given), expected);
        }
        for (const char* given : {"https://me:secret@a.org", "https://a.org/v1?key=secret", "file:///secret", ""}) {
            const std::string message = refusalOf([&] { TierSettings::normaliseUrl(TierKind::Endpoint, given); });
            VERIFY_CONTAINS(message, "address");
            VERIFY_LACKS(message, "secret");
        }
    }

    void withNoVariablesOnlyLocalOllamaIsAsked()
    {
        const ModelSettings settings = ModelSettings::fromVariables({});
        QCOMPARE(settings.tiers.size(), 1U);
        QCOMPARE(settings.tiers[0].url + ' ' + settings.tiers[0].model, "http://localhost:11434 qwen2.5:3b");
        QVERIFY(!settings.cache);
        QCOMPARE(settings.callCap(settings.tiers[0]), 0);
        QCOMPARE(settings.callCap({TierKind::Ollama, "http://localhost", "big:cloud"}), 5000);
        QCOMPARE(settings.callCap({TierKind::Endpoint, "https://a.org"}), 5000);
        VERIFY_CONTAINS(refusalOf([] { ModelSettings::fromVariables({{"API_BASE_URL", "a.org"}}); }), "MODEL_NAME");
    }

    void envFilesAreReadAsPeopleSaveThem()
    {
        const Home home;
        const Variables variables = modelVariables(home.write(
            "e", "\xEF\xBB\xBF# keys\r\n\r\nexport API_KEY = \"a#b\" # mine\r\nmodel_name='m 1'\r\nHF_TOKEN=x=y\n"));
        QCOMPARE(variables.at("API_KEY") + variables.at("MODEL_NAME") + variables.at("HF_TOKEN"), "a#bm 1x=y");
        const std::string message = refusalOf([&] { modelVariables(home.write("e", "A=1\nsk-secret\n")); });
        VERIFY_CONTAINS(message, "Line 2");
        VERIFY_LACKS(message, "secret");
    }

    void aKeyBelongsToOneOrigin()
    {
        const Variables variables{
            {"API_BASE_URL", "https://a.org/v1"}, {"API_KEY", "one"}, {"HF_TOKEN", "two"}, {"OLLAMA_API_KEY", "three"}};
        const auto keyFor = [&](const char* url, TierKind kind = TierKind::Endpoint) {
            return keyFromVariables({kind, url}, variables);
        };
        QCOMPARE(keyFor("https://a.org:443/other"), "one");
        QCOMPARE(keyFor("https://router.huggingface.co/v1"), "two");
        QCOMPARE(keyFor("https://ollama.com", TierKind::Ollama), "three");
        for (const char* url : {"http://a.org", "https://a.org:8443", "https://a.org.example", "https://b.org"}) {
            QCOMPARE(keyFor(url) + keyFor(url, TierKind::Ollama), "");
        }
        VERIFY_LACKS(refusalOf([] { checkKey("secret\r\nX: 1"); }), "secret");
        VERIFY_CONTAINS(refusalOf([] { checkKey("secret\r\nX: 1"); }), "line break");
    }

    void promptsComeFromTheDescriptionAndDictateNoRule()
    {
        const TaskPtr task = loadTask("easy", {"actions=allow,block,sandbox"});
        const Prompt prompt(*task, "", "");
        VERIFY_CONTAINS(prompt.system(), "duration_ms (Duration): 20.0 ms to 25000 ms");
        VERIFY_CONTAINS(prompt.system(), "Costs 0.32.");
        VERIFY_LACKS(prompt.system(), "QUARANTINE");
        VERIFY_LACKS(prompt.system(), "130");
        VERIFY_CONTAINS(prompt.example(), "is_inspected: no");
        QCOMPARE(Prompt(*task, "x", "{\"a\": {{ budget_left }}}").example(), "{\"a\": 1.00}");
        VERIFY_CONTAINS(refusalOf([&] { const Prompt bad(*task, "", "{{malicious}}"); }),
                        "\"malicious\". Valid choices: briefing");
    }
};

NETDOJO_SUITE(ModelSettingsTest)

} // namespace netdojo::test

#include "settings_test.moc"
