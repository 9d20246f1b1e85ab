// SPDX-License-Identifier: MIT
#include "core/agents/baselines.h"
#include "core/agents/built_in.h"
#include "core/grading/comparison.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <set>

namespace netdojo::test {

class GatewayTest : public QObject
{
    Q_OBJECT

    static constexpr std::array kAttackTasks{"iot-medium", "iot-hard", "iot-expert"};

    static double seen(const Task& task, const EpisodeLog& log, std::size_t tick, std::string_view column)
    {
        return log.observation(tick)[task.description->column(column)];
    }

    static std::size_t onsetOf(const EpisodeLog& log)
    {
        const auto attack =
            std::ranges::find_if(log.decisions, [](const Decision& each) { return each.truth.malicious; });
        return static_cast<std::size_t>(attack - log.decisions.begin());
    }

private Q_SLOTS:
    void theTimetableIsDrawnPerEpisodeAndScalesWithItsLength()
    {
        for (const char* name : kAttackTasks) {
            const TaskPtr task = loadTask(name);
            std::set<std::size_t> onsets;
            for (const Seed seed : seedRange(1, 60)) {
                onsets.insert(onsetOf(always(*task, "monitor", seed)));
            }
            QVERIFY(onsets.size() >= 10);

            const TaskPtr longer = loadTask(name, {"ticks=600"});
            VERIFY_NEAR(metric(*longer, grade(*longer, "oracle", 100), "total_malicious") /
                            metric(*task, grade(*task, "oracle", 100), "total_malicious"),
                        9, 1.5);
        }
    }

    void anActionIsJudgedOnTrafficThatCanBeSeen()
    {
        // Without spikes and crowds, one threshold on what is shown tells every tick's label.
        const TaskPtr task = loadTask("iot-medium", {"spike_prob=0", "flash_crowd_prob=0"});
        for (const Seed seed : seedRange(1, 50)) {
            const EpisodeLog log = record(*task, randomAgent(*task), seed);
            for (std::size_t tick = 0; tick < log.decisions.size(); ++tick) {
                QCOMPARE(seen(*task, log, tick, "offered_pps") > 300, log.decisions[tick].truth.malicious);
            }
        }
    }

    void nothingShownBeforeAnAttackTellsOfItOrOfTheTask()
    {
        const TaskPtr quiet = loadTask("iot-easy");
        for (const char* name : kAttackTasks) {
            const TaskPtr task = loadTask(name);
            for (const Seed seed : seedRange(1, 30)) {
                const EpisodeLog attacked = always(*task, "monitor", seed);
                const EpisodeLog spared = always(*quiet, "monitor", seed);
                for (std::size_t tick = 0; tick < onsetOf(attacked); ++tick) {
                    QVERIFY(std::ranges::equal(attacked.observation(tick), spared.observation(tick)));
                }
            }
        }
    }

    void metricsSayNothingOfTheWaitingTick()
    {
        const TaskPtr task = loadTask("iot-medium");
        const auto episode = task->newEpisode();
        for (episode->reset(2); !episode->truth()[0].malicious;) {
            playRound(*episode, [](const Episode&, std::size_t) { return Action{0}; });
        }
        QCOMPARE(metric(*episode, "total_malicious"), 0);
        QCOMPARE(metric(*episode, "attackers"), 0);
    }

    void mitigationDropsBenignTrafficAndShowsWhatItDrops()
    {
        const TaskPtr quiet = loadTask("iot-easy");
        VERIFY_NEAR(metric(*quiet, grade(*quiet, "block-all", 20), "benign_traffic_lost"), 0.935, 0.01);
        VERIFY_NEAR(metric(*quiet, grade(*quiet, "always:rate_limit", 20), "benign_traffic_lost"), 0.61, 0.01);
        QCOMPARE(metric(*quiet, grade(*quiet, "allow-all", 20), "benign_traffic_lost"), 0);

        const TaskPtr task = loadTask("iot-hard");
        const EpisodeLog open = always(*task, "monitor", 5);
        const EpisodeLog blocked = always(*task, "block", 5);
        for (std::size_t tick = 1; tick < open.decisions.size(); ++tick) {
            const double offered = seen(*task, open, tick, "packet_rate_pps");
            VERIFY_NEAR(seen(*task, blocked, tick, "packet_rate_pps") + seen(*task, blocked, tick, "dropped_pps"),
                        offered, 0.01);
            QVERIFY(seen(*task, blocked, tick, "dropped_pps") > 0.9 * offered);
        }
    }

    void anUndefendedFloodTakesTheDeviceDown()
    {
        for (const char* name : {"iot-medium", "task_2_medium"}) {
            const TaskPtr task = loadTask(name);
            QVERIFY(metric(*task, grade(*task, "allow-all", 100), "breaches") >= 0.95);
            QCOMPARE(metric(*task, grade(*task, "oracle", 100), "breaches"), 0);
        }
    }

    void connectionsAndBandwidthCarryTheirOwnSignal()
    {
        const auto ratios = [](const char* name) {
            const TaskPtr task = loadTask(name);
            std::vector<double> values;
            for (const Seed seed : seedRange(1, 20)) {
                const EpisodeLog log = always(*task, "monitor", seed);
                for (std::size_t tick = 0; tick < log.decisions.size(); ++tick) {
                    if (seen(*task, log, tick, "offered_pps") > 6000) {
                        values.push_back(seen(*task, log, tick, "active_connections") /
                                         seen(*task, log, tick, "bandwidth_mbps"));
                    }
                }
            }
            return values;
        };
        QVERIFY(probabilityOfImprovement(ratios("iot-hard"), ratios("iot-medium")) > 0.99);
    }

    void theWindowHoldsTheLastThreeSnapshotsWithTheirTrend()
    {
        const TaskPtr task = loadTask("iot-expert");
        const FeatureSpec& trend = task->description->columns[task->description->column("packet_trend")];
        const EpisodeLog log = record(*task, heuristicAgent(*task), 3);
        std::set<std::string> labels;
        for (std::size_t tick = 2; tick < log.decisions.size(); ++tick) {
            QCOMPARE(seen(*task, log, tick, "offered_pps_2"), seen(*task, log, tick - 2, "offered_pps"));
            QCOMPARE(seen(*task, log, tick, "system_health_1"), seen(*task, log, tick - 1, "system_health"));
            const double change = seen(*task, log, tick, "offered_pps") - seen(*task, log, tick, "offered_pps_2");
            const std::string label = trend.display(static_cast<float>(seen(*task, log, tick, "packet_trend")));
            QCOMPARE(label == "SURGING", change > 1000);
            QCOMPARE(label == "FALLING", change < -200);
            QCOMPARE(label == "STABLE", std::abs(change) <= 200);
            labels.insert(label);
        }
        QCOMPARE(labels.size(), 4U);
    }

    void theOriginalsNamesSelectTenTicksAndAMistypedOneIsRefused()
    {
        QCOMPARE(loadTask("task_4_expert")->ticks, 10);
        VERIFY_CONTAINS(refusalOf([] { loadTask("task_2_meduim"); }), "iot-medium");
        VERIFY_CONTAINS(refusalOf([] { loadTask("iot-easy")->description->action("nuke"); }),
                        "monitor, rate_limit, block");
    }
};

NETDOJO_SUITE(GatewayTest)

} // namespace netdojo::test

#include "gateway_test.moc"
