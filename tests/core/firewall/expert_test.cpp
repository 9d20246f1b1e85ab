// SPDX-License-Identifier: MIT
#include "core/agents/baselines.h"
#include "core/agents/built_in.h"
#include "core/grading/comparison.h"
#include "core/sim/random.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

namespace netdojo::test {

class ExpertTest : public QObject
{
    Q_OBJECT

    /// Sessions that look alike to a defender: some benign, some malicious.
    struct Doubt {
        double benignShare = 0;
        double attackShare = 0;
        /// Only this scenario's attacks are among them, if it is named.
        std::string scenario;
        /// That scenario goes unnoticed until its last phase.
        bool late = false;
    };

    /// The mean reward for giving all doubtful sessions one answer. The oracle answers the others, and a session
    /// that comes back from inspection is answered by its verdict.
    static double rewardFor(const Task& task, const Doubt& doubt, Action action)
    {
        const Description& description = *task.description;
        const std::size_t inspected = description.column("is_inspected");
        const std::size_t verdict = description.column("revealed_malicious");
        const Script script = [&](const Episode& episode, std::size_t row) {
            const Truth& truth = episode.truth()[row];
            const Situation& situation = task.situations[truth.situation];
            if (episode.round().value(row, inspected) == 1) {
                return episode.round().value(row, verdict) == 1 ? description.blockAction : description.passAction;
            }
            if (truth.malicious && !situation.scenario.starts_with(doubt.scenario)) {
                return truth.best;
            }
            if (truth.malicious && doubt.late && !situation.stage.starts_with('4')) {
                return description.passAction;
            }
            return Random(truth.key).chance(truth.malicious ? doubt.attackShare : doubt.benignShare) ? action
                                                                                                     : truth.best;
        };
        return playScript(task, 40, script).reward;
    }

private Q_SLOTS:
    void attacksAreRareEvenUndefended()
    {
        const TaskPtr task = loadTask("firewall-expert");
        const Results results = grade(*task, "allow-all", 100);
        const double malicious = metric(*task, results, "total_malicious");
        QVERIFY(malicious / (malicious + metric(*task, results, "total_benign")) <= 0.10);
    }

    void noFeatureIsEnoughUnderADefenceEither()
    {
        const TaskPtr task = loadTask("firewall-expert");
        for (const AgentSpec& agent : {heuristicAgent(*task), oracleAgent()}) {
            std::vector<std::array<std::vector<double>, 2>> values(task->description->featureCount);
            for (const Seed seed : seedRange(1, 30)) {
                const EpisodeLog log = record(*task, agent, seed);
                for (std::size_t index = 0; index < log.decisions.size(); ++index) {
                    const bool malicious = log.decisions[index].truth.malicious;
                    for (std::size_t column = 0; column < values.size() && (malicious || index % 20 == 0); ++column) {
                        values[column][malicious ? 1 : 0].push_back(log.observation(index)[column]);
                    }
                }
            }
            for (const auto& [benign, attacks] : values) {
                VERIFY_NEAR(probabilityOfImprovement(attacks, benign), 0.5, 0.3);
            }
        }
    }

    void eachActionEarnsTheMostSomewhere()
    {
        const TaskPtr task = loadTask("firewall-expert");
        const std::map<std::string, Doubt> situations{
            {"ALLOW", {0.05, 0.1}},                     // nearly all benign
            {"QUARANTINE", {0.001, 1}},                 // nearly all attacks
            {"SANDBOX", {0.08, 1}},                     // every attack hides among many users
            {"BLOCK", {0.001, 1, "DDoS"}},              // a loud attacker, whom a block hardly hurries
            {"INSPECT", {0.04, 1, "DDoS"}},             // a rare attack among many users
            {"RATE_LIMIT", {0.002, 0.8, "DDoS", true}}, // most of a flood that is under way
        };
        for (const auto& [name, doubt] : situations) {
            std::map<double, std::string> byReward;
            for (const Action action : task->allowedActions()) {
                byReward[rewardFor(*task, doubt, action)] = task->description->actionName(action);
            }
            QCOMPARE(byReward.rbegin()->second, name);
        }
    }
};

NETDOJO_SUITE(ExpertTest)

} // namespace netdojo::test

#include "expert_test.moc"
