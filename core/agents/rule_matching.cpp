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
            if (step.endsCondition) {
                ruleHolds = hn::And(ruleHolds, conditionHolds);
                conditionHolds = never;
            }
            if (step.endsRule) {
                winner = hn::IfThenElse(hn::RebindMask(indexTag, ruleHolds), hn::Set(indexTag, step.rule), winner);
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

HWY_EXPORT(matchVectors);

void matchRules(const RuleProgram& program, const Round& round, std::span<Answer> answers)
{
    HWY_DYNAMIC_DISPATCH(matchVectors)(program, round, answers);
}

} // namespace netdojo
#endif
