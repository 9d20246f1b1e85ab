// SPDX-License-Identifier: MIT
#include "tests/support/command_line.h"
#include "tests/support/mock_server.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class AuditCommandTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void givesFindingsAndAnExitStatus()
    {
        const Finished fair = netdojoLine("audit --task iot-hard --task iot-easy --json");
        QCOMPARE(fair.status, 0);
        QVERIFY(fair.json()["passed"] == true);
        QCOMPARE(fair.json()["tasks"][1]["findings"].size(), 6U);

        const Finished unfair = netdojoLine("audit --task iot-hard --set timetable_variation=0");
        QCOMPARE(unfair.status, 1);
        VERIFY_CONTAINS(unfair.out, "Not fair");
    }

    void anEditedCopyOfABuiltInTaskDoesNotPassForIt()
    {
        const Home home;
        const std::string file = home.write("mine.json", netdojoLine("tasks show iot-hard --set attack_scale=3").out);
        const Json result = netdojoCommand({"run", "--task", file, "--agent", "oracle", "--json"}).json();
        QVERIFY(result["results"][0]["task"] == "mine.json");
    }

    void aModelSeesTheGatewaysWindowAndCanFallBackToMonitoring()
    {
        const Home home;
        MockServer server([](const MockRequest&) { return MockResponse{400, "{}"}; });
        Json agent = newDocument("netdojo-model-agent", 1);
        agent["endpoint"] = {{"url", server.url() + "/v1"}, {"model", "m"}};
        agent["last_resort"] = "pass";
        const Finished run = netdojoCommand({"run", "--task", "task_2_medium", "--seeds", "1", "--json", "--agent",
                                             "llm:" + home.write("agent.json", toText(agent))});
        QCOMPARE(run.status, 0);
        QVERIFY(run.json()["results"][0]["decided_by"]["always:monitor"] == 10);
        const std::string prompt = server.requests().front().body["messages"][1]["content"];
        VERIFY_CONTAINS(prompt, "The last 3 snapshots");
        VERIFY_CONTAINS(prompt, "Packet trend: UNKNOWN");
    }
};

NETDOJO_SUITE(AuditCommandTest)

} // namespace netdojo::test

#include "audit_test.moc"
