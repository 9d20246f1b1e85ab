// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json_fwd.h"
#include "core/sim/description.h"

#include <memory>

namespace netdojo {

constexpr std::string_view kRulesFormat = "netdojo-rules";

struct Condition {
    enum class Test : std::uint8_t { Below, AtMost, Above, AtLeast, OneOf };

    std::size_t column = 0;
    Test test = Test::Below;

    /// One bound, or the members for OneOf.
    std::vector<float> values;
};

/// Reads conditions such as "dst_port in 22, 23 and connection_reuse < 0.4". Values are in the features' own units.
std::vector<Condition> parseConditions(std::string_view text, const Description& description);

struct Rule {
    std::string name;

    /// As written; `conditions` is the parsed form.
    std::string when;
    std::vector<Condition> conditions;
    Action action = 0;
};

/// The first rule whose conditions all hold decides.
struct RuleSet {
    static constexpr std::size_t kMaxRules = 200;

    std::string name;
    std::shared_ptr<const Description> description;
    std::vector<Rule> rules;
    Action otherwise = 0;

    static RuleSet read(const Json& document);
    Json toJson() const;
};

} // namespace netdojo
