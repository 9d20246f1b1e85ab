// SPDX-License-Identifier: MIT
#include "core/agents/rule_set.h"

#include "core/base/json.h"
#include "core/sim/environment.h"

#include <algorithm>
#include <cmath>

namespace netdojo {
namespace {

constexpr int kRulesVersion = 1;
constexpr std::size_t kMaxConditionLength = 2000;

struct Comparison {
    std::string_view symbol;
    Condition::Test test;
};

// Longer symbols first, so that "<=" is not read as "<".
constexpr std::array<Comparison, 7> kComparisons{{
    {"<=", Condition::Test::AtMost},
    {">=", Condition::Test::AtLeast},
    {"==", Condition::Test::OneOf},
    {"<", Condition::Test::Below},
    {">", Condition::Test::Above},
    {"=", Condition::Test::OneOf},
    {" in ", Condition::Test::OneOf},
}};

float parseValue(const std::string& text, const FeatureSpec& feature)
{
    const auto named = std::ranges::find_if(feature.valueNames, [&](const auto& name) { return sameName(name, text); });
    if (named != feature.valueNames.end()) {
        return static_cast<float>(named - feature.valueNames.begin());
    }
    const auto number = parseNumber(text);
    if (!number || std::abs(*number) > 1e30) {
        throw InputError(tr("\"{}\" is not a number such as 0.25.", text));
    }
    return static_cast<float>(*number);
}

Condition parseCondition(std::string_view text, const Description& description)
{
    for (const auto& [symbol, test] : kComparisons) {
        const auto position = text.find(symbol);
        if (position == std::string_view::npos) {
            continue;
        }
        Condition condition{description.column(trimmed(text.substr(0, position))), test};
        for (const auto& value : split(text.substr(position + symbol.size()), ',')) {
            condition.values.push_back(parseValue(value, description.columns[condition.column]));
        }
        if (condition.values.empty() || (symbol != " in " && condition.values.size() > 1)) {
            throw InputError(tr("\"{}\" needs one value, written with a decimal point.", trimmed(text)));
        }
        return condition;
    }
    throw InputError(tr("\"{}\" needs one of <, <=, >, >=, = or in.", trimmed(text)));
}

} // namespace

std::vector<Condition> parseConditions(std::string_view text, const Description& description)
{
    if (text.size() > kMaxConditionLength) {
        throw InputError(tr("The condition is longer than {} characters.", kMaxConditionLength));
    }
    constexpr std::string_view kAnd = " and ";
    const std::string plain = lowered(text);
    std::vector<Condition> conditions;
    for (std::size_t start = 0; start <= plain.size();) {
        const auto end = std::min(plain.find(kAnd, start), plain.size());
        conditions.push_back(parseCondition(std::string_view(plain).substr(start, end - start), description));
        start = end + kAnd.size();
    }
    return conditions;
}

RuleSet RuleSet::read(const Json& document)
{
    const JsonObject root(document);
    root.expectFormat(kRulesFormat, kRulesVersion);
    root.allowOnly({"format", "version", "name", "environment", "rules", "otherwise"});

    RuleSet set;
    set.name = root.text("name", "");
    set.description = findEnvironment(root.text("environment")).description;
    set.otherwise = set.description->action(root.text("otherwise"));
    for (const JsonObject& source : root.objects("rules", 0, kMaxRules)) {
        source.allowOnly({"name", "when", "action"});
        const std::string place = trLater("Rule {}", set.rules.size() + 1);
        set.rules.push_back(within(translated(place), [&] {
            const std::string when = source.text("when");
            return Rule{source.text("name", place), when, parseConditions(when, *set.description),
                        set.description->action(source.text("action"))};
        }));
    }
    return set;
}

Json RuleSet::toJson() const
{
    Json document = newDocument(kRulesFormat, kRulesVersion);
    document["name"] = name;
    document["environment"] = description->id;
    document["rules"] = Json::array();
    for (const Rule& rule : rules) {
        document["rules"].push_back(
            {{"name", rule.name}, {"when", rule.when}, {"action", description->actionName(rule.action)}});
    }
    document["otherwise"] = description->actionName(otherwise);
    return document;
}

} // namespace netdojo
