// SPDX-License-Identifier: MIT
#include "core/grading/audit.h"

#include "core/base/json.h"
#include "core/sim/task_catalog.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class AuditTest : public QObject
{
    Q_OBJECT

    std::map<std::string, Audit> m_audits;

    static Audit audit(const TaskPtr& task) { return auditTask(task, coreCount(), {}).value(); }

    static std::string failures(const Audit& result)
    {
        std::string text;
        for (const Audit::Finding& finding : result.findings) {
            text += finding.level == Audit::Finding::Level::Failed ? finding.text : "";
        }
        return text;
    }

    static std::string referenceRow(const Audit& result)
    {
        const auto cell = [](const Audit::Policy& policy) {
            return fmt::format("{:.3f} ({:.0f}%)", policy.score, 100 * policy.passRate);
        };
        return fmt::format("| `{}` | {:.2f} | {} | {} | {} | {:.2f} |", result.task->id, result.task->grader.passMark,
                           cell(result.bestBlind()), cell(result.heuristic()), cell(result.oracle()),
                           result.rankCorrelation);
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const auto& id : TaskCatalog::builtInIds()) {
            m_audits.emplace(id, audit(loadTask(id)));
        }
    }

    void everyBuiltInTaskIsFair()
    {
        QCOMPARE(m_audits.size(), 8U);
        for (const auto& [id, result] : m_audits) {
            QCOMPARE(id + failures(result), id);
            QVERIFY(result.oracle().passRate >= 0.99);
            QVERIFY(result.rankCorrelation >= 0.9);
            for (const Audit::Policy& policy : result.policies) {
                QVERIFY2(!policy.blind || policy.passRate <= 0.01 || id == "iot-easy", (id + policy.id).c_str());
            }
        }
    }

    void readingTheTelemetryBeatsEveryFixedList()
    {
        for (const char* id : {"iot-medium", "iot-hard", "iot-expert"}) {
            QVERIFY(m_audits.at(id).heuristic().score >= m_audits.at(id).bestBlind().score + 0.10);
        }
    }

    void theHardTasksLeaveRoomAboveTheHeuristic()
    {
        for (const auto& [id, lead] : {std::pair("firewall-hard", 0.12), {"firewall-expert", 0.20}}) {
            QVERIFY(m_audits.at(id).oracle().score >= m_audits.at(id).heuristic().score + lead);
        }
        for (const Audit::Feature& feature : m_audits.at("firewall-expert").features) {
            QVERIFY(feature.auc.value() <= 0.80);
            QVERIFY(feature.varies);
        }
    }

    // With NETDOJO_UPDATE_DOCS set, this writes the rows instead.
    void theDocsGiveTodaysReferenceScores()
    {
        for (const auto& [id, result] : m_audits) {
            const Path file = toPath(NETDOJO_SOURCE_DIR) / "docs" / (result.task->description->id + ".md");
            std::string page = readFile(file);
            if (qEnvironmentVariableIsSet("NETDOJO_UPDATE_DOCS")) {
                const auto start = page.find(fmt::format("| `{}` |", id), page.find("## Reference scores"));
                writeFile(file, page.replace(start, page.find('\n', start) - start, referenceRow(result)));
            }
            VERIFY_CONTAINS(page, referenceRow(result));
        }
    }

    void aFixedTimetableFails()
    {
        VERIFY_CONTAINS(failures(audit(loadTask("iot-medium", {"timetable_variation=0"}))),
                        "\"Best fixed action list\" reads no feature");
    }

    void aPassMarkThatIsTooLowOrTooHighFails()
    {
        const Json lenient{{"grading", {{"pass_mark", 0.5}, {"minimums", nullptr}}}};
        VERIFY_CONTAINS(failures(audit(compileTask(extendTask(*loadTask("firewall-easy"), lenient)))),
                        "reads no feature, yet passes");
        VERIFY_CONTAINS(failures(audit(loadTask("iot-hard", {"grading.pass_mark=0.99"}))), "Even the oracle");
    }

    void aFeatureThatEqualsTheLabelFails()
    {
        Json document = *loadTask("firewall-easy")->document;
        for (Json& profile : document["traffic"]["benign"]) {
            profile["ports"] = Json::array({443});
        }
        for (Json& scenario : document["traffic"]["attacks"]) {
            std::ranges::for_each(scenario["phases"], [](Json& phase) { phase["ports"] = Json::array({23}); });
        }
        VERIFY_CONTAINS(failures(audit(compileTask(document))), "dst_port equals the label");
    }

    void aGradeThatDisagreesWithTheRewardFails()
    {
        const Json thrifty{{"grading", {{"weights", {{"mean_reward", 0}, {"benign_traffic_lost", 1}}}}}};
        VERIFY_CONTAINS(failures(audit(compileTask(extendTask(*loadTask("iot-hard"), thrifty)))),
                        "rank the policies differently");
    }
};

NETDOJO_SUITE(AuditTest)

} // namespace netdojo::test

#include "audit_test.moc"
