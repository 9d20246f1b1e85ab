// SPDX-License-Identifier: MIT
#include "core/agents/built_in.h"
#include "core/agents/rule_agent.h"
#include "core/base/json.h"
#include "core/firewall/vocabulary.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"

#include <set>

namespace netdojo::test {

class RulesTest : public QObject
{
    Q_OBJECT

    /// Rule set B written out plainly. Returns the action and the rule's number.
    static std::pair<Action, int> ruleSetB(std::span<const float> seen)
    {
        using namespace firewall;
        const float reuse = seen[ConnectionReuse];
        const bool badPort = std::set<float>{21, 22, 23, 25, 445, 3389, 5900}.contains(seen[DestinationPort]);
        const std::vector<std::pair<bool, Action>> rules{
            {seen[Ja3Cluster] >= 130, Block},
            {badPort && reuse < 0.4F, Block},
            {seen[IsSelfSigned] == 1 && reuse < 0.5F, Quarantine},
            {reuse < 0.45F && seen[DnsQueryCount] >= 3, Block},
            {seen[DurationMs] < 100 && seen[PacketCount] > 50 && reuse < 0.2F, RateLimit},
            {reuse < 0.55F && seen[DnsQueryCount] >= 3, Inspect},
            {seen[CertValidityDays] < 250 && reuse < 0.6F, Inspect},
            {seen[EntropyScore] > 0.55F && reuse < 0.5F, Inspect},
            {true, Allow},
        };
        const auto first = std::ranges::find(rules, true, &std::pair<bool, Action>::first);
        return {first->second, static_cast<int>(first - rules.begin()) + 1};
    }

private Q_SLOTS:
    void theHeuristicIsRuleSetBAndNamesItsRule()
    {
        const TaskPtr task = loadTask("hard", {"noise_level=0.2", "ja3_mimicry=0.5"});
        const AgentSpec agent = heuristicAgent(*task);
        const EpisodeLog log = record(*task, agent, 1);
        std::set<int> fired;
        for (std::size_t index = 0; index < log.decisions.size(); ++index) {
            const Answer answer = log.decisions[index].answer;
            if (log.observation(index)[firewall::IsInspected] == 1) {
                QCOMPARE(answer.action, log.decisions[index].truth.malicious ? firewall::Block : firewall::Allow);
                continue;
            }
            const auto [action, rule] = ruleSetB(log.observation(index));
            QCOMPARE(answer.action, action);
            QVERIFY(
                agent.reasons[answer.reason].text.starts_with(rule <= 8 ? fmt::format("Rule {}", rule) : "No rule"));
            fired.insert(rule);
        }
        QCOMPARE(fired.size(), 9U);
    }

    void comparisonsAreExactAtTheirBoundsAndIgnoreMissingValues()
    {
        const TaskPtr task = loadTask("easy");
        Round round(task->description->columns.size());
        round.resize(4);
        std::ranges::copy(std::array{1.0F, 2.0F, 3.0F, NAN}, round.column(firewall::DnsQueryCount));
        for (const auto& [test, expected] : {std::pair("< 2", "1000"),
                                             {"<=2", "1100"},
                                             {"> 2", "0010"},
                                             {">= 2", "0110"},
                                             {"= 2", "0100"},
                                             {"IN 1,3", "1010"}}) {
            RuleSet rules{.description = task->description};
            rules.rules = {{"r", "", parseConditions(std::string("DNS_query_count ") + test, *task->description),
                            firewall::Block}};
            std::array<Answer, 4> answers;
            ruleAgent(rules, "r", *task).create()->decide(round, answers, {});
            QCOMPARE(join(collect(answers, [](Answer answer) { return std::to_string(answer.action); }), ""), expected);
        }
    }

    void badRulesNameTheRuleAndTheCause()
    {
        const auto refusal = [](const char* when, const char* action = "BLOCK") {
            const Json rules{
                {"environment", "firewall"}, {"otherwise", "ALLOW"}, {"rules", {{{"when", when}, {"action", action}}}}};
            return refusalOf([&] { RuleSet::read(rules); });
        };
        VERIFY_CONTAINS(refusal("ja3 > 1"), "Rule 1: Unknown feature \"ja3\". Valid choices: bytes_sent");
        VERIFY_CONTAINS(refusal("entropy_score > 0,5"), "decimal point");
        VERIFY_CONTAINS(refusal("entropy_score"), "needs one of");
        VERIFY_CONTAINS(refusal("entropy_score > high"), "not a number");
        VERIFY_CONTAINS(refusal("protocol = udp", "DROP"), "\"DROP\"");
    }

    void aRuleFilePlaysAsWritten()
    {
        const Home home;
        const TaskPtr task = loadTask("medium");
        const auto file = home.write("mine.json", toText(heuristicRules(*task->description).toJson()));
        QVERIFY(grade(*task, "rules:" + file, 3).seeds == grade(*task, "heuristic", 3).seeds);
    }
};

NETDOJO_SUITE(RulesTest)

} // namespace netdojo::test

#include "rules_test.moc"
