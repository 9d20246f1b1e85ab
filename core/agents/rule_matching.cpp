// SPDX-License-Identifier: MIT
#include "core/agents/rule_matching.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/agents/rule_matching.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace netdojo::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void matchVectors(const RuleProgram& program, const Round& round, std::span<Answer> answers)
{
    const hn::CappedTag<float, Round::kPadding> tag;
    const hn::RebindToSigned<decltype(tag)> indexTag;
    const auto never = hn::FirstN(tag, 0);
    const auto always = hn::Not(never);

    for (std::size_t row = 0; row < answers.size(); row += hn::Lanes(tag)) {
        auto winner = hn::Set(indexTag, static_cast<std::int32_t>(program.answers.size() - 1));
        auto conditionHolds = never;
        auto ruleHolds = always;
        for (const RuleProgram::Step& step : program.steps) {
            const auto values = hn::LoadU(tag, round.column(step.column) + row);
            const auto inside =
                hn::And(hn::Ge(values, hn::Set(tag, step.low)), hn::Le(values, hn::Set(tag, step.high)));
            conditionHolds = hn::Or(conditionHolds, inside);
            if (step.restOfCondition == 0) {
                ruleHolds = hn::And(ruleHolds, conditionHolds);
                conditionHolds = never;
            }
            if (step.restOfRule == 0) {
                const auto earliest = hn::Min(winner, hn::Set(indexTag, step.rule));
                winner = hn::IfThenElse(hn::RebindMask(indexTag, ruleHolds), earliest, winner);
                ruleHolds = always;
            }
        }
        alignas(64) std::array<std::int32_t, Round::kPadding> winners;
        hn::Store(winner, indexTag, winners.data());
        for (std::size_t lane = 0; lane < std::min(hn::Lanes(tag), answers.size() - row); ++lane) {
            answers[row + lane] = program.answers[static_cast<std::size_t>(winners[lane])];
        }
    }
}

} // namespace
} // namespace netdojo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace netdojo {

namespace {

/// With one row there is nothing to share a vector with, and skipping the steps that cannot matter is faster.
std::size_t matchFirstRow(const RuleProgram& program, const Round& round)
{
    for (auto step = program.steps.begin(); step != program.steps.end(); ++step) {
        const float value = round.value(0, step->column);
        if (value >= step->low && value <= step->high) {
            if (step->restOfCondition == step->restOfRule) {
                return step->rule;
            }
            step += step->restOfCondition;
        } else if (step->restOfCondition == 0) {
            step += step->restOfRule;
        }
    }
    return program.answers.size() - 1;
}

} // namespace

HWY_EXPORT(matchVectors);

void matchRules(const RuleProgram& program, const Round& round, std::span<Answer> answers)
{
    if (answers.size() == 1) {
        answers[0] = program.answers[matchFirstRow(program, round)];
    } else {
        HWY_DYNAMIC_DISPATCH(matchVectors)(program, round, answers);
    }
}

} // namespace netdojo
#endif
