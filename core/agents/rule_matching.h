// SPDX-License-Identifier: MIT
#pragma once

#include "core/agents/agent.h"

namespace netdojo {

/// A rule set laid out for vector code: every comparison is a test against a closed interval.
struct RuleProgram {
    struct Step {
        std::uint32_t column = 0;
        float low = 0;
        float high = 0;

        std::uint8_t rule = 0;
        /// How many steps follow before the next condition, and before the next rule.
        std::uint16_t restOfCondition = 0;
        std::uint16_t restOfRule = 0;
    };

    /// Intervals of one condition are alternatives, and the conditions of one rule must all hold.
    std::vector<Step> steps;

    /// By rule, then the answer when none matches.
    std::vector<Answer> answers;
};

/// A comparison with a missing value (NaN) never holds.
void matchRules(const RuleProgram& program, const Round& round, std::span<Answer> answers);

} // namespace netdojo
