// SPDX-License-Identifier: MIT
#include "app/services/agents/agent_catalog.h"
#include "app/services/application.h"
#include "app/services/llm/model_settings.h"
#include "tests/support/mock_server.h"
#include "tests/support/playing.h"
#include "tests/support/services.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QGroupBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTableWidget>

namespace netdojo::test {

class AgentEditorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aModelIsSetUpTestedSavedAndRun()
    {
        const Home home;
        MockServer server([](const MockRequest& request) -> MockResponse {
            if (request.path == "/v1/models") {
                return {200, R"({"data": [{"id": "small"}, {"id": "large"}]})"};
            }
            return request.headers.contains("authorization") ? readsThePrompt(request)
                                                             : MockResponse{401, R"({"error": "Who?"})"};
        });
        const Studio studio;
        studio.click("Add agent");
        studio.find<QGroupBox>("ollama")->setChecked(false);
        studio.find<QGroupBox>("endpoint")->setChecked(true);
        studio.type("url", qstr(server.url()));
        QVERIFY(server.requests().empty());
        studio.click("List models");
        QTRY_COMPARE(studio.find<QComboBox>("model")->currentText(), "large");
        studio.click("Test connection");
        QVERIFY(studio.shows("The server wants a valid API key. (HTTP 401) It said: Who?"));
        studio.type("key", "typed-secret");
        studio.click("Test connection");
        QVERIFY(studio.shows("The server answered with served-remotely, not large."));

        studio.openTab("Prompt");
        studio.type("userTemplate", "ja3_hash_cluster: {{ja3_hash_cluster}}");
        VERIFY_CONTAINS(studio.find<QPlainTextEdit>("preview")->toPlainText().toStdString(), "\n\nja3_hash_cluster: ");
        studio.type("name", "heuristic");
        studio.click("Save");
        QVERIFY(studio.shows("is a built-in name"));
        studio.type("name", "Mine");
        studio.click("Save");
        QVERIFY(studio.shows("model calls"));
        VERIFY_LACKS(home.read("agents/Mine.json"), "typed-secret");

        studio.toggle("agents", "Heuristic");
        studio.click("Short trial");
        studio.runToEnd();
        QCOMPARE(studio.window.workspace().runs()[0]->status, RunStatus::Complete);
        QCOMPARE(server.requests().back().headers.at("authorization"), "Bearer typed-secret");
        QVERIFY(studio.shows("The <b>fingerprint</b> decides."));

        studio.click("Edit");
        QTRY_COMPARE(studio.find<QComboBox>("model")->currentText(), "large");
        studio.click("Forget key");
        QVERIFY(studio.shows("No key is stored"));
    }

    void theHeuristicsRulesAreEditedAsATable()
    {
        const Home home;
        const Studio studio;
        studio.click("Edit");
        QTableWidgetItem* condition = studio.find<QTableWidget>("rules")->item(2, 1);
        QCOMPARE(condition->text(), "ja3_hash_cluster >= 130");
        condition->setText("ja3 >= 0");
        QVERIFY(studio.shows("Rule 3: Unknown feature \"ja3\""));
        condition->setText("ja3_hash_cluster >= 0");
        studio.click("Save");
        QVERIFY(studio.shows("40 episodes"));
        const Runs runs = runPlan({.tasks = {"easy"}, .agents = {"My rules", "block-all"}, .seeds = "1-2"});
        QVERIFY(runs[0]->hasGrade() && runs[0]->results.seeds == runs[1]->results.seeds);
    }

    void theSuggestedNameFollowsTheKindUntilOneIsTyped()
    {
        const Home home;
        const Studio studio;
        studio.click("Add agent");
        studio.find<QComboBox>("kind")->setCurrentText("Rules");
        QCOMPARE(studio.find<QLineEdit>("name")->text(), "My rules");
        studio.type("name", "Mine");
        studio.find<QComboBox>("kind")->setCurrentText("Language model");
        QCOMPARE(studio.find<QLineEdit>("name")->text(), "Mine");
    }

    void aServerThatIsSwitchedOffShowsItsBoxInTheDark()
    {
        const Home home;
        openSettings()->setValue("window/appearance", static_cast<int>(Appearance::Dark));
        const Studio studio;
        studio.click("Add agent");
        auto* server = studio.find<QGroupBox>("endpoint");
        server->setTitle(" ");
        const QImage corner = server->grab({0, 0, 30, 20}).toImage();
        int lightest = 0;
        for (int at = 0; at < 30 * 20; ++at) {
            lightest = std::max(lightest, corner.pixelColor(at % 30, at / 30).lightness());
        }
        QVERIFY(lightest > theme().surface.lightness() + 50);
    }

    void savingAgainKeepsEveryDigit()
    {
        const Home home;
        const Json saved = ModelSettings{.tiers = {{TierKind::Ollama, "http://localhost:9", "m"}},
                                         .temperature = 0.125,
                                         .deadlineSeconds = 0.25}
                               .toJson();
        saveAgent("Exact", saved);
        const Studio studio;
        studio.toggle("agents", "Exact");
        studio.click("Edit");
        QTRY_COMPARE(studio.find<QGroupBox>("ollama")->findChild<QComboBox*>("model")->currentText(), "m");
        studio.click("Save");
        QVERIFY(studio.shows("Saved Exact"));
        QCOMPARE(toText(loadSavedAgent("Exact")), toText(saved));
    }

    void stopAbortsARequestThatHangs()
    {
        const Home home;
        MockServer server([](const MockRequest&) { return MockResponse{.manner = MockResponse::Manner::Hang}; });
        saveAgent("Silent",
                  ModelSettings{.tiers = {{TierKind::Ollama, server.url(), "m"}}, .deadlineSeconds = 3600}.toJson());
        const Studio studio;
        studio.toggle("agents", "Heuristic");
        studio.toggle("agents", "Silent");
        studio.click("▶ Run");
        QTRY_VERIFY_WITH_TIMEOUT(!server.requests().empty(), 60'000);
        studio.click("Stop");
        QVERIFY(studio.shows("Stopped, and kept 0 episodes"));
    }
};

NETDOJO_SUITE(AgentEditorTest)

} // namespace netdojo::test

#include "agent_editor_test.moc"
