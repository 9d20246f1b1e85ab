// SPDX-License-Identifier: MIT
#include "core/base/json.h"
#include "core/firewall/vocabulary.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class FirewallActionsTest : public QObject
{
    Q_OBJECT

    TaskPtr m_task;
    std::unique_ptr<Episode> m_episode;

    /// Starts an episode whose first round holds this situation, and returns its row.
    std::size_t meet(std::string_view scenario, std::string_view phase, const Strings& settings = {})
    {
        m_episode.reset();
        m_task = loadTask("medium", settings);
        m_episode = m_task->newEpisode();
        for (Seed seed = 1;; ++seed) {
            m_episode->reset(seed);
            for (std::size_t row = 0; row < m_episode->round().size(); ++row) {
                const Situation& situation = m_task->situations[m_episode->truth()[row].situation];
                if (situation.scenario == scenario && situation.phase == phase) {
                    return row;
                }
            }
        }
    }

    /// The phases that the first attacker shows, tick by tick, when all of its sessions get `action`.
    std::string campaignUnder(Action action)
    {
        meet("Port scan", "recon", {"threat_probability=0.001", "escalation_rate_mod=0"});
        Strings ticks;
        for (int tick = 0; tick < 5; ++tick) {
            const auto attacks = std::ranges::count_if(m_episode->truth(), &Truth::malicious);
            if (attacks > 0) {
                ticks.push_back(fmt::format(
                    "{} {}", attacks,
                    m_task->situations[std::ranges::find_if(m_episode->truth(), &Truth::malicious)->situation].phase));
            }
            playRound(*m_episode, [&](const Episode& episode, std::size_t row) {
                return episode.truth()[row].malicious ? action : Action{0};
            });
        }
        return join(ticks);
    }

private Q_SLOTS:
    void theFourComponentsKeepTheOriginalsValues()
    {
        using namespace firewall;
        const auto terms = [this](std::string_view scenario, std::string_view phase, Action action) {
            const std::size_t row = meet(scenario, phase);
            return m_episode->act(row, action).reward.terms;
        };
        VERIFY_NEAR(terms("Port scan", "recon", Block)[SecurityTerm], 0.35, 1e-6);
        VERIFY_NEAR(terms("Port scan", "recon", Block)[TimelinessTerm], 0.15, 1e-6);
        VERIFY_NEAR(terms("Port scan", "exploit", Block)[TimelinessTerm], 0.0552, 1e-4);
        VERIFY_NEAR(terms("Port scan", "recon", Allow)[SecurityTerm], -0.70, 1e-6);
        VERIFY_NEAR(terms("Benign", "API", Allow)[AvailabilityTerm], 0.075, 1e-6);
        VERIFY_NEAR(terms("Benign", "API", Block)[AvailabilityTerm], -0.36, 1e-6);
        VERIFY_NEAR(terms("Benign", "API", RateLimit)[AvailabilityTerm], -0.12, 1e-6);
        for (const auto& [action, cost] : {std::pair(Allow, 0.0),
                                           {Block, 0.005},
                                           {Inspect, 0.13},
                                           {Sandbox, 0.32},
                                           {RateLimit, 0.035},
                                           {Quarantine, 0.075}}) {
            terms("Benign", "API", action);
            VERIFY_NEAR(metric(*m_episode, "budget_remaining"), 300 - cost, 1e-9);
        }
    }

    void eachWayOfStoppingAnAttackerHasItsOwnEffect()
    {
        QCOMPARE(campaignUnder(firewall::Block), "4 recon, 2 exploit, 1 exploit");
        QCOMPARE(campaignUnder(firewall::Sandbox), "4 recon, 4 recon, 4 recon");
        QCOMPARE(campaignUnder(firewall::Quarantine), "4 recon");
        QCOMPARE(campaignUnder(firewall::RateLimit), "4 recon, 4 recon, 4 recon, 4 recon, 4 recon");
    }

    void rateLimitingHelpsAgainstFloodsOnly()
    {
        const std::size_t flood = meet("DDoS", "probe");
        m_episode->act(flood, firewall::RateLimit);
        VERIFY_NEAR(metric(*m_episode, "detection_rate"), 0.8, 1e-9);
        const std::size_t scan = meet("Port scan", "recon");
        m_episode->act(scan, firewall::RateLimit);
        VERIFY_NEAR(metric(*m_episode, "detection_rate"), 0.1, 1e-9);
    }

    void aBenignSessionSuffersMoreFromHarsherActions()
    {
        using namespace firewall;
        double previous = 1;
        for (const Action action : {Allow, Sandbox, RateLimit, Block, Quarantine}) {
            const std::size_t row = meet("Benign", "API", {"quarantine_ticks=20"});
            const double earned = m_episode->act(row, action).reward.terms[AvailabilityTerm];
            QVERIFY(earned < previous);
            previous = earned;
        }
        QVERIFY(metric(*m_episode, "cut_off_benign") > 0);
    }

    void anInspectedSessionComesBackOnceWithItsVerdict()
    {
        const std::size_t row = meet("Supply chain", "init");
        const std::uint32_t id = m_episode->round().id(row);
        const float reuse = m_episode->round().value(row, firewall::ConnectionReuse);
        playRound(*m_episode, [&](const Episode&, std::size_t other) {
            return other == row ? firewall::Inspect : firewall::Allow;
        });
        QCOMPARE(metric(*m_episode, "total_malicious"), 0.0);
        QCOMPARE(m_episode->round().id(0), id);
        QCOMPARE(m_episode->round().value(0, firewall::RevealedMalicious), 1.0F);
        QCOMPARE(m_episode->round().value(0, firewall::ConnectionReuse), reuse);

        QCOMPARE(m_episode->act(0, firewall::Inspect).played, firewall::Allow);
        QCOMPARE(metric(*m_episode, "inspections"), 1.0);
        QCOMPARE(metric(*m_episode, "total_malicious"), 1.0);
    }

    void sessionsInspectedInTheLastTickAreStillJudged()
    {
        const TaskPtr task = loadTask("medium", {"ticks=1", "budget=100"});
        QCOMPARE(metric(*task, grade(*task, "inspect-all", 20), "total_benign"),
                 metric(*task, grade(*task, "oracle", 20), "total_benign"));
    }

    void anAnswerAfterTheAttackGotThroughIsTooLate()
    {
        const std::size_t row = meet("Supply chain", "init");
        const std::uint32_t id = m_episode->round().id(row);
        m_episode->advance();
        m_episode->advance();
        const Outcome outcome = m_episode->act(waitingRow(*m_episode, id), firewall::Block);
        QCOMPARE(outcome.verdict, Verdict::Missed);
        QCOMPARE(outcome.reward.terms[firewall::SecurityTerm], -1.5F);
        QCOMPARE(metric(*m_episode, "expired_malicious"), 1.0);
    }

    void anEmptyBudgetLeavesAllowAndBlock()
    {
        const TaskPtr task = loadTask("easy", {"budget=0"});
        QVERIFY(grade(*task, "always:QUARANTINE", 3).seeds == grade(*task, "block-all", 3).seeds);
        QVERIFY(grade(*task, "always:INSPECT", 3).seeds == grade(*task, "allow-all", 3).seeds);
        QCOMPARE(metric(*task, grade(*task, "block-all", 3), "detection_rate"), 1.0);
    }

    void switchedOffActionsArePlayedAsTheirFallback()
    {
        const TaskPtr task = loadTask("hard", {"actions=ALLOW,BLOCK"});
        const Results results = grade(*task, "heuristic", 2);
        QCOMPARE(metric(*task, results, "inspections") + metric(*task, results, "cut_off_benign"), 0.0);
        VERIFY_CONTAINS(refusalOf([&] { grade(*task, "always:SANDBOX", 1); }), "Valid choices: ALLOW, BLOCK.");
    }

    void theActionToolIsTheSameAsAStep()
    {
        const TaskPtr task = loadTask("easy", {"ticks=60"});
        Cursor cursor(*task);
        double total = 0;
        for (cursor.reset(3); !cursor.episode().done();) {
            const Json arguments{{"session_id", decisionName(cursor.episode().round().id(cursor.focus()))},
                                 {"action", "allow"}};
            total += cursor.callTool("take_action", arguments)["reward"].get<double>();
        }
        const double expected = grade(*task, "allow-all", 3).seeds[2].totalReward;
        VERIFY_NEAR(total, expected, 1e-6);
        QCOMPARE(cursor.callTool("get_network_stats", Json::object())["total_reward"].get<double>(), expected);
    }

    void theToolsRefuseBadArgumentsAndChangeNothing()
    {
        const TaskPtr task = loadTask("easy", {"traffic_lambda=20"});
        Cursor cursor(*task);
        cursor.reset(1);
        const auto act = [&](const Json& id, const Json& action) {
            return refusalOf([&] { cursor.callTool("take_action", {{"session_id", id}, {"action", action}}); });
        };
        for (const Json& action : {Json(9), Json(1.9), Json(true), Json(), Json("nuke")}) {
            VERIFY_CONTAINS(act("s-0000001", action), "action");
        }
        VERIFY_CONTAINS(act(Json::array({1}), 1), "session_id must be text");
        VERIFY_CONTAINS(act("s-0009999", 1), "9999");
        VERIFY_CONTAINS(refusalOf([&] { cursor.callTool("nuke", Json::object()); }), "evaluate_session");
        QCOMPARE(cursor.episode().totalReward(), 0.0);

        // Once answered, a session cannot be inspected again, and the focus has moved on.
        QCOMPARE(act("s-0000001", 2), "(accepted)");
        VERIFY_CONTAINS(act("s-0000001", 2), "No decision");
        QCOMPARE(cursor.episode().round().id(cursor.focus()), 2U);
    }
};

NETDOJO_SUITE(FirewallActionsTest)

} // namespace netdojo::test

#include "actions_test.moc"
