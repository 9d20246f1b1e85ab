// SPDX-License-Identifier: MIT
#include "app/services/history/history.h"
#include "app/studio/server_switch.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace netdojo::test {

class ServerSwitchTest : public QObject
{
    Q_OBJECT

    static bool post(const QString& url, const QByteArray& body)
    {
        QNetworkAccessManager manager;
        manager.setProxy(QNetworkProxy::NoProxy);
        QNetworkRequest request{QUrl(url)};
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        const QNetworkReply* reply = manager.post(request, body);
        return QTest::qWaitFor([&] { return reply->isFinished(); }) && reply->error() == QNetworkReply::NoError;
    }

private Q_SLOTS:
    void anOutsideAgentAppearsLiveAndInTheHistory()
    {
        const Home home;
        home.write("studio.ini", "[server]\nport=0\n");
        const Studio studio;
        QCOMPARE(studio.find<ServerSwitch>()->url(), "");
        studio.click("Server off");
        QTRY_VERIFY(studio.find<ServerSwitch>()->url().startsWith("http://127.0.0.1:"));
        const QString url = studio.find<ServerSwitch>()->url();
        for (const int seed : {1, 2}) {
            QVERIFY(post(url + "/reset", R"({"task": "iot-easy", "ticks": 2, "agent": "<b>Mine", "seed": )" +
                                             QByteArray::number(seed) + "}"));
            QVERIFY(post(url + "/step", R"({"decision": "monitor"})") &&
                    post(url + "/step", R"({"decision": "block"})"));
            QVERIFY(studio.shows(seed == 1 ? "1 seed" : "2 seeds"));
        }
        QVERIFY(studio.shows("✕ block"));

        studio.click("Serving at");
        QTRY_COMPARE(studio.find<ServerSwitch>()->text(), "Server off");
        QVERIFY(!post(url + "/reset", "{}"));
        QCOMPARE(History().list().size(), 1U);
        QCOMPARE(History().load({1}).front()->results.episodes(), 2U);
        QCOMPARE(History().list().front().agentTitle, "<b>Mine");
    }
};

NETDOJO_SUITE(ServerSwitchTest)

} // namespace netdojo::test

#include "server_switch_test.moc"
