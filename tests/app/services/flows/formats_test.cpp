// SPDX-License-Identifier: MIT
#include "tests/support/logs.h"

namespace netdojo::test {

/// Each format field by field, and the quirks of real files.
class FormatsTest : public QObject
{
    Q_OBJECT

    const Home m_home;

    ReadLogs read(const Strings& contents) const { return {m_home, contents}; }

    static std::string all(const ReadLogs& log, std::string_view features)
    {
        return join(collect(split(features, ' '), [&](const auto& name) { return log.values(name); }), " | ");
    }

    static constexpr std::string_view kCore =
        "bytes_sent bytes_received duration_ms packet_count avg_packet_size src_port dst_port protocol";
    static constexpr std::string_view kExpected = "600 | 1400 | 2500 | 10 | 200 | 50000 | 53 | 1";

private Q_SLOTS:
    void oneFlowReadsAlikeInEveryFormat_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("CICFlowMeter 2017") << QByteArray(
            "\xef\xbb\xbf Label, Source Port, Destination Port, Protocol, Timestamp, Flow Duration, Total Fwd Packets, Total Backward Packets,"
            "Total Length of Fwd Packets, Total Length of Bwd Packets, Fwd Header Length, Fwd Header Length, Extra\r\n"
            "BENIGN,50000.0,53.0,17.0,14/3/2021 12:00,2500000,4,6,600,1400,1,2,x\r\n");
        QTest::newRow("CICFlowMeter improved") << QByteArray(
            "Src Port,Dst Port,Protocol,Timestamp,Flow Duration,Total Fwd Packet,Total Bwd packets,Total Length of Fwd Packet,"
            "Total Length of Bwd Packet,Label,Attempted Category\n50000,53,17,2021-03-14 12:00:00.000000,2500000,4,6,600,1400,BENIGN,-1\n");
        QTest::newRow("UNSW-NB15") << QByteArray(
            "sport,dsport,Stime,dur,proto,spkts,dpkts,sbytes,dbytes,attack_cat,label\n"
            "50000,0x0035,1615723200,2.5,udp,4,6,600,1400,Normal,0");
        QTest::newRow("NetFlow, with a wrapped duration") << QByteArray(
            "FLOW_START_MILLISECONDS,L4_SRC_PORT,L4_DST_PORT,PROTOCOL,IN_BYTES,IN_PKTS,OUT_BYTES,OUT_PKTS,FLOW_DURATION_MILLISECONDS,Label,Attack\n"
            "1615723200000,50000,53,17,600,4,1400,6,4292467,0,Benign\n");
        QTest::newRow("NFStream") << QByteArray(
            "src_ip,src_port,dst_port,protocol,bidirectional_first_seen_ms,bidirectional_duration_ms,src2dst_packets,src2dst_bytes,"
            "dst2src_packets,dst2src_bytes,user_agent\n\"10.0.0.1\",50000,53,17,1615723200000,2500,4,600,6,1400,\"a, \"\"b\"\"\nc\"\n");
        QTest::newRow("Argus") << QByteArray(
            "StartTime\tDur\tProto\tSport\tDir\tDport\tTotPkts\tTotBytes\tSrcBytes\tLabel\n"
            "2021/03/14 12:00:00.000000\t2.5\tudp\t0xc350\t   ->\t53\t10\t2000\t600\tflow=From-Normal-V42\n");
        QTest::newRow("Zeek, with the labels of IoT-23") << QByteArray(
            "#separator \\x09\n#fields\tproto\tts\tid.orig_p\tid.resp_p\tduration\torig_bytes\tresp_bytes\tnew\torig_pkts\tresp_pkts\t"
            "tunnel_parents   label   detailed-label\n#types\tx\nudp\t1615723200.0\t50000\t53\t2.5\t600\t1400\t\"\t4\t6\t-   Benign   -\n#close\t1\n");
        const QByteArray zeek =
            R"(,"id.orig_p":50000,"id.resp_p":53,"proto":"udp","duration":2.5,"orig_bytes":600,"resp_bytes":1400,"orig_pkts":4,"resp_pkts":6})";
        QTest::newRow("Zeek JSON") << R"({"ts":1615723200.0)" + zeek;
        QTest::newRow("Zeek JSON with ISO times") << R"({"ts":"2021-03-14T12:00:00.000000Z")" + zeek;
        QTest::newRow("Suricata") << QByteArray(
            R"({"timestamp":"2020-01-01T00:00:00+0000","event_type":"flow","src_port":50000,"dest_port":53,"proto":"UDP","flow":{"pkts_toserver":4,)"
            R"("pkts_toclient":6,"bytes_toserver":600,"bytes_toclient":1400,"start":"2021-03-14T14:00:00.000000+0200","end":"2021-03-14T14:00:02.500000+0200"}})");
    }

    void oneFlowReadsAlikeInEveryFormat()
    {
        QFETCH(const QByteArray, content);
        const ReadLogs log = read({content.toStdString()});
        QCOMPARE(all(log, kCore), std::string(kExpected));
        QCOMPARE(log.logs.flows.times.front(), 1'615'723'200);
        QCOMPARE(all(log, "time_of_day inter_arrival_mean"), "0.5 | 277.778");
        QCOMPARE(log.info.count(flows::LabelKind::Malicious), 0U);
    }

    void gapsKeepTheirOwnUnits()
    {
        QCOMPARE(
            all(read(
                    {"Flow Duration,Tot Fwd Pkts,Tot Bwd Pkts,Flow IAT Mean,Flow IAT Std,Pkt Len Var\n9,2,2,1500,250,81\n"}),
                "inter_arrival_mean inter_arrival_jitter packet_size_variance"),
            "1.5 | 0.25 | 81");
        QCOMPARE(all(read({"dur,spkts,sbytes,sinpkt,sjit,ct_dst_src_ltm\n1,2,3,1.5,0.25,7\n"}),
                     "inter_arrival_mean inter_arrival_jitter connection_reuse"),
                 "1.5 | 0.25 | 0.07");
    }

    void damagedRowsAreKeptOrCounted()
    {
        const std::string header =
            "Dst Port,Flow Duration,Tot Fwd Pkts,Tot Bwd Pkts,TotLen Fwd Pkts,Flow IAT Mean,Label\n";
        const ReadLogs log = read({header + "80,-5,1,1,-1,Infinity,Web Attack \x96 XSS\n" + header +
                                   ",,,,,,\n\n80,NaN,1,-,,7000,Benign\n1,2\n" + "-1,3000,1,1,9,inf,\n"});
        QCOMPARE(log.counts(), "3 1 1 1 3");
        QCOMPARE(all(log, "dst_port duration_ms packet_count bytes_sent"),
                 "80 80 nan | nan nan 3 | 2 nan 2 | nan nan 9");
        QCOMPARE(log.logs.unreadableCells, 0U);
        QCOMPARE(join(log.info.features), "bytes_sent, dst_port, duration_ms, inter_arrival_mean, packet_count");
    }

    void numbersInPlaceOfAddressesAndTimesAreNeither()
    {
        const ReadLogs log =
            read({"Source IP,Timestamp,Flow Duration,Tot Fwd Pkts,Tot Bwd Pkts\n1256,181,1,1,1\n1256,182,1,1,1\n"});
        QCOMPARE(log.info.intervals, 0U);
        QCOMPARE(log.values("session_history_score"), "");
    }

    void sslAndDnsLogsJoinTheirFlows()
    {
        const std::string conn =
            "#fields\tts\tuid\tid.orig_h\tid.resp_p\torig_pkts\n100\tA\t10.0.0.1\t443\t1\n105\tB\t10.0.0.1\t443\t1\n"
            "112\tC\t10.0.0.1\t80\t1\n113\tD\t10.0.0.2\t443\t1\n";
        const std::string ssl =
            R"({"ts":1,"uid":"A","version":"TLSv12","cipher":"x","cert_chain_fuids":["a","b"],"subject":"CN=a","issuer":"CN=b",)"
            R"("not_valid_before":0,"not_valid_after":864000})"
            "\n"
            R"({"ts":1,"uid":"B","version":"TLSv13","cipher":"x","subject":"CN=a","issuer":"CN=a"})";
        const std::string dns = "#fields\tts\tid.orig_h\tquery\n99\t10.0.0.1\ta\n104\t10.0.0.1\tb\n105\t10.0.0.1\tc\n";
        const ReadLogs log = read({ssl, conn, dns});
        QCOMPARE(all(log, "tls_version cert_chain_length is_self_signed cert_validity_days dns_query_count"),
                 "1 2 0 0 | 2 nan 0 0 | 0 1 0 0 | 10 nan nan nan | 1 2 2 0");
        QCOMPARE(read({conn}).values("tls_version"), "");
        VERIFY_CONTAINS(refusalOf([&] { read({ssl}); }), "together with their conn log");
    }

    void historyComesFromEarlierFlowsAndNeverFromLabels()
    {
        const auto logWith = [](const char* label, const char* later) {
            return fmt::format(
                "ts,id.orig_h,id.resp_h,id.resp_p,orig_pkts,resp_pkts,label\n1,1.1.1.1,2.2.2.2,80,1,1,{0}\n2,1.1.1.1,2.2.2.2,80,1,0,{0}\n"
                "2,1.1.1.1,2.2.2.2,80,1,0,{0}\n3,1.1.1.1,2.2.2.2,81,1,0,benign\n{1}",
                label, later);
        };
        const std::string expected = "0 1 1 0 | 0.5 0.666667 0.666667 0.4";
        for (const char* label : {"benign", "attack"}) {
            QCOMPARE(all(read({logWith(label, "")}), "connection_reuse session_history_score"), expected);
        }
        QVERIFY(read({logWith("benign", "9,1.1.1.1,2.2.2.2,80,1,1,attack\n")})
                    .values("session_history_score")
                    .starts_with("0.5 0.666667 0.666667 0.4 "));
    }

    void thePublicSamplesGiveTheirCounts()
    {
        const Path folder = toPath(qEnvironmentVariable("NETDOJO_SAMPLES").toStdString()) / "flows";
        if (!isFile(folder / "expected.json")) {
            QSKIP("NETDOJO_SAMPLES does not name the folder of public samples");
        }
        const Json expected = parseJson(readFile(folder / "expected.json"));
        int checked = 0;
        for (const auto& sample : expected.items()) {
            const std::string name = fromPath(toPath(sample.key()).filename());
            if (!name.starts_with("ssl") && !name.starts_with("dns")) {
                const Json& counts = sample.value();
                QCOMPARE(sample.key() + read({readFile(folder / sample.key())}).counts(),
                         sample.key() + fmt::format("{} {} {} {} 0", toText(counts["rows"]), toText(counts["benign"]),
                                                    toText(counts["malicious"]), toText(counts["unlabelled"])));
                ++checked;
            }
        }
        QCOMPARE(checked, 29);
    }
};

NETDOJO_SUITE(FormatsTest)

} // namespace netdojo::test

#include "formats_test.moc"
