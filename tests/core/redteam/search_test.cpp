// SPDX-License-Identifier: MIT
#include "core/agents/baselines.h"
#include "core/agents/built_in.h"
#include "core/base/json.h"
#include "core/grading/evaluation.h"
#include "core/redteam/hardening.h"
#include "core/sim/task_catalog.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

using namespace redteam;

class SearchTest : public QObject
{
    Q_OBJECT

    static TaskPtr shortTask(const std::string& id)
    {
        return withSettings(TaskCatalog().load(id), id.starts_with("iot") ? Strings() : Strings{"ticks=200"});
    }

    static double gradeOf(const Task& task, const AgentSpec& agent)
    {
        return evaluate(task, agent, seedRange(1000, 40)).score().mean;
    }

    /// The features of every benign session, in an order that does not depend on the attackers.
    static std::vector<std::vector<float>> benignSessions(const Task& task)
    {
        const EpisodeLog log = always(task, "ALLOW", 3);
        std::vector<std::vector<float>> sessions;
        for (std::size_t index = 0; index < log.decisions.size(); ++index) {
            if (!log.decisions[index].truth.malicious) {
                const auto features = log.observation(index).first(22);
                sessions.emplace_back(features.begin(), features.end());
            }
        }
        std::ranges::sort(sessions);
        return sessions;
    }

private Q_SLOTS:
    void noAttackExceedsTheBudgetOrTouchesTheDefender()
    {
        for (const char* id : {"firewall-easy", "firewall-expert", "iot-medium", "iot-hard", "iot-expert"}) {
            const AttackSpace space(shortTask(id));
            for (Seed seed = 0; seed < 40; ++seed) {
                const Attack attack = space.randomAttack(Random(seed));
                double disguised = 0;
                for (std::size_t lever = 0; lever < space.size(); ++lever) {
                    disguised += space.playbook().levers[lever].kind == Lever::Kind::Disguise ? attack[lever] : 0;
                }
                QVERIFY(disguised <= space.playbook().disguiseBudget + 1e-9);
                const TaskPtr attacked = space.taskFor(attack);
                for (const Json& change : Json::diff(*space.task().document, *attacked->document)) {
                    const auto path = change["path"].get<std::string>();
                    QVERIFY2((path.starts_with("/traffic/") && !path.starts_with("/traffic/benign")) ||
                                 path == "/parameters/threat_probability" || path == "/parameters/escalation_rate_mod",
                             path.c_str());
                }
            }
        }
    }

    // On this task odd benign sessions borrow from the attack profiles.
    void aDisguiseLeavesEveryBenignSessionAsItWas()
    {
        const AttackSpace space(shortTask("firewall-expert"));
        const auto usual = benignSessions(space.task());
        QVERIFY(usual.size() > 500);
        for (Seed seed = 0; seed < 5; ++seed) {
            QVERIFY(benignSessions(*space.taskFor(space.randomAttack(Random(seed)))) == usual);
        }
    }

    void weakSpotsAreRealDistinctAndFair()
    {
        for (const auto& [id, leastLoss] : {std::pair("firewall-medium", 0.15), {"iot-hard", 0.1}}) {
            const AttackSpace space(shortTask(id));
            const AgentSpec agent = heuristicAgent(space.task());
            const Findings findings = findWeakSpots(space, agent, {.spots = 2, .effort = {6, 24}}, {});
            QCOMPARE(findings.spots.size(), 2U);
            QVERIFY(findings.spots[0].task->hash != findings.spots[1].task->hash);
            QVERIFY(gradeOf(space.task(), agent) - gradeOf(*findings.spots[0].task, agent) > leastLoss);
            for (const WeakSpot& spot : findings.spots) {
                QCOMPARE(evaluate(*spot.task, oracleAgent(), seedRange(1000, 40)).passCount(), 40U);
                VERIFY_CONTAINS(spot.explanation, "The grade falls from");
            }
        }
    }

    void theRefereeRejectsAnAttackThatDoesNoHarm()
    {
        const AttackSpace space(shortTask("iot-medium"));
        const Referee referee(space.task(), space.playbook().harmMetric, seedRange(1, 50), 0);
        QCOMPARE(referee.foul(space.task()), 0);
        QVERIFY(referee.foul(*withSettings(shortTask("iot-medium"), {"attack_scale=0.1"})) > 0);
        QVERIFY(referee.foul(*withSettings(shortTask("iot-medium"), {"grading.pass_mark=1"})) > 0);
    }

    void learningBeatsARandomSearchOfTheSameSize()
    {
        const AttackSpace space(shortTask("firewall-medium"));
        const AgentSpec agent = heuristicAgent(space.task());
        const auto gradeAfter = [&](double learningRate) {
            const auto attack = Search(space, agent, 1, coreCount()).run({10, 32, learningRate}, {}, {});
            return gradeOf(*space.taskFor(attack.value_or(Attack(space.size(), 1))), agent);
        };
        QVERIFY(gradeAfter(SearchEffort().learningRate) < gradeAfter(0) - 0.02);
    }

    void aSeedGivesOneResultAndAStopKeepsTheBestSoFar()
    {
        const AttackSpace space(shortTask("iot-expert"));
        const AgentSpec agent = heuristicAgent(space.task());
        const auto found = [&](Seed seed, std::size_t threads) {
            return collect(findWeakSpots(space, agent, {.seed = seed, .threads = threads, .effort = {4, 16}}, {}).spots,
                           &WeakSpot::explanation);
        };
        QCOMPARE(found(1, 1), found(1, 3));
        QVERIFY(found(1, 1) != found(2, 1));

        Control control;
        int generations = 0;
        const Findings stopped = findWeakSpots(space, agent, {}, control, [&](std::size_t, double) {
            ++generations;
            control.stop();
        });
        QCOMPARE(generations, 1);
        QCOMPARE(stopped.spots.size(), 1U);
    }

    void hardeningRecoversHalfOfTheLoss()
    {
        const AttackSpace space(shortTask("firewall-medium"));
        const AgentSpec agent = heuristicAgent(space.task());
        const Findings findings = findWeakSpots(space, agent, {.spots = 1, .effort = {6, 24}}, {});
        Control control;
        const Hardened hardened = harden(space, agent, nullptr, findings, {.stepsPerRound = 400'000}, control,
                                         [&](const Hardened&) { control.stop(); });
        QCOMPARE(hardened.rounds.size(), 2U);
        const double grade = gradeOf(*findings.spots[0].task, learning::policyAgent(hardened.policy, space.task()));
        QVERIFY(grade - findings.worst() > findings.spots[0].loss.mean / 2);
    }
};

NETDOJO_SUITE(SearchTest)

} // namespace netdojo::test

#include "search_test.moc"
