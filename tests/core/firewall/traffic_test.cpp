// SPDX-License-Identifier: MIT
#include "core/agents/baselines.h"
#include "core/agents/built_in.h"
#include "core/firewall/vocabulary.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <set>

namespace netdojo::test {

class FirewallTrafficTest : public QObject
{
    Q_OBJECT

    static std::vector<double> columnOf(const Task& task, const EpisodeLog& log, std::string_view phase,
                                        firewall::Column column)
    {
        std::vector<double> values;
        for (std::size_t index = 0; index < log.decisions.size(); ++index) {
            if (task.situations[log.decisions[index].truth.situation].phase == phase) {
                values.push_back(log.observation(index)[column]);
            }
        }
        return values;
    }

    static double deviation(const std::vector<double>& values)
    {
        const double mean = estimateMean(values).mean;
        double squares = 0;
        for (const double value : values) {
            squares += (value - mean) * (value - mean);
        }
        return std::sqrt(squares / static_cast<double>(values.size()));
    }

private Q_SLOTS:
    void agreesWithTheOriginal()
    {
        const TaskPtr task = loadTask("medium", {"noise_level=0"});
        const Results blocked = grade(*task, "block-all", 200);
        VERIFY_NEAR(metric(*task, blocked, "total_benign"), 2250, 0.05 * 2250);
        VERIFY_NEAR(metric(*task, blocked, "total_malicious"), 1000, 0.05 * 1000);
        VERIFY_NEAR(metric(*task, blocked, "attackers"), 110, 0.05 * 110);
        const Results heuristic = grade(*task, "heuristic", 200);
        VERIFY_NEAR(metric(*task, heuristic, "detection_rate"), 0.865, 0.03);
        VERIFY_NEAR(metric(*task, heuristic, "false_positive_rate"), 0.006, 0.002);
    }

    void featuresFollowTheirProfile()
    {
        using namespace firewall;
        const TaskPtr task = loadTask("easy", {"noise_level=0", "ticks=20000", "threat_probability=0"});
        const EpisodeLog log = record(*task, oracleAgent(), 1);
        const auto web = [&](Column column) { return columnOf(*task, log, "web browsing", column); };
        VERIFY_NEAR(static_cast<double>(web(DurationMs).size()) / static_cast<double>(log.decisions.size()), 0.34,
                    0.01);

        const std::vector<std::tuple<Column, double, double>> expected{
            {DurationMs, 900, 270},          {PacketCount, 49.5, 17.4},
            {AveragePacketSize, 560, 160},   {SourcePort, 33279, 18623},
            {DestinationPort, 261.5, 181.5}, {Protocol, 0.68, 0.76},
            {TlsVersion, 1.71, 0.553},       {Ja3Cluster, 31.5, 18.5},
            {CertValidityDays, 450, 135},    {IsSelfSigned, 0.019, 0.1365},
            {DnsQueryCount, 1, 1},           {ConnectionReuse, 0.72, 0.119},
            {GeoDistance, 1400, 350},        {HistoryScore, 0.8186, 0.097},
            {EntropyScore, 0.32, 0.06},      {PacketSizeVariance, 130.6, 58.6},
        };
        for (const auto& [column, mean, spread] : expected) {
            VERIFY_NEAR(estimateMean(web(column)).mean, mean, 0.025 * spread);
            VERIFY_NEAR(deviation(web(column)), spread, 0.05 * spread);
        }

        // Bytes sent are 40 to 85% of packets times size, which checks the logarithm too.
        const auto sent = web(BytesSent);
        const auto packets = web(PacketCount);
        const auto sizes = web(AveragePacketSize);
        std::vector<double> shares;
        shares.reserve(sent.size());
        for (std::size_t index = 0; index < sent.size(); ++index) {
            shares.push_back(std::expm1(sent[index]) / (packets[index] * sizes[index]));
        }
        VERIFY_NEAR(estimateMean(shares).mean, 0.625, 0.004);
    }

    void noiseTouchesOnlyMeasuredQuantities()
    {
        using namespace firewall;
        const EpisodeLog clean = record(*loadTask("hard", {"noise_level=0"}), oracleAgent(), 5);
        const EpisodeLog noisy = record(*loadTask("hard"), oracleAgent(), 5);
        std::set<std::size_t> changed;
        std::vector<double> errors;
        for (std::size_t index = 0; index < clean.decisions.size(); ++index) {
            for (std::size_t column = 0; column < kFeatureCount; ++column) {
                if (clean.observation(index)[column] != noisy.observation(index)[column]) {
                    changed.insert(column);
                }
            }
            errors.push_back(noisy.observation(index)[AveragePacketSize] - clean.observation(index)[AveragePacketSize]);
        }
        for (const Column exact : {SourcePort, DestinationPort, Protocol, TlsVersion, Ja3Cluster, CertChainLength,
                                   IsSelfSigned, TimeOfDay}) {
            QVERIFY(!changed.contains(exact));
        }
        QCOMPARE(changed.size(), 14U);
        VERIFY_NEAR(deviation(errors), 0.08 * 1360, 4);
    }

    void everyAgentMeetsTheSameUsersAndAttackers()
    {
        const TaskPtr task = loadTask("hard");
        const auto benignSessions = [&](const char* agent) {
            const EpisodeLog log = record(*task, builtInAgent(agent, *task).value_or(AgentSpec()), 9);
            std::set<std::vector<float>> sessions;
            for (std::size_t index = 0; index < log.decisions.size(); ++index) {
                if (!log.decisions[index].truth.malicious) {
                    sessions.emplace(log.observation(index).begin(),
                                     log.observation(index).begin() + firewall::kFeatureCount);
                }
            }
            return sessions;
        };
        QVERIFY(benignSessions("allow-all") == benignSessions("block-all"));
        for (const char* name : {"total_benign", "attackers", "burst_ticks"}) {
            QCOMPARE(metric(*task, grade(*task, "random", 3), name), metric(*task, grade(*task, "oracle", 3), name));
        }
    }

    void burstsFalseFlagsAndStealthOccurAsSet()
    {
        const TaskPtr task = loadTask("hard");
        const Results results = grade(*task, "block-all", 40);
        VERIFY_NEAR(metric(*task, results, "burst_ticks"), 150, 6);
        VERIFY_NEAR(metric(*task, results, "false_flags_seen") / metric(*task, results, "total_benign"), 0.12, 0.004);
        QVERIFY(metric(*task, results, "stealth_attacks_seen") > metric(*task, results, "attackers"));
        QCOMPARE(metric(*loadTask("easy"), grade(*loadTask("easy"), "block-all", 5), "stealth_attacks_seen"), 0.0);
    }

    void eachTaskHasItsOwnScenarioMix()
    {
        const auto quietShare = [](const char* name) {
            const TaskPtr task = loadTask(name);
            const Results results = grade(*task, "oracle", 40);
            double quiet = 0;
            for (std::size_t index = 0; index < task->situations.size(); ++index) {
                const auto& scenario = task->situations[index].scenario;
                quiet += scenario == "Supply chain" || scenario == "Low-and-slow APT"
                             ? static_cast<double>(results.tally.settled(index))
                             : 0;
            }
            return quiet / (40 * metric(*task, results, "attackers"));
        };
        QCOMPARE(quietShare("easy"), 0.0);
        VERIFY_NEAR(quietShare("medium"), 0.4, 0.03);
        VERIFY_NEAR(quietShare("hard"), 0.8, 0.03);
    }
};

NETDOJO_SUITE(FirewallTrafficTest)

} // namespace netdojo::test

#include "traffic_test.moc"
