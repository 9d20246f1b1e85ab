// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json_fwd.h"
#include "core/base/text.h"

#include <functional>
#include <span>

namespace netdojo {

/// One of the attacker's choices.
struct Lever {
    enum class Kind : std::uint8_t {
        Disguise, ///< How far one aspect is moved towards benign traffic, from 0 to 1
        Factor,   ///< A multiple of the task's own value, from 1 / reach to reach
        Delay,    ///< A share of the time that the label names, from 0 to reach
        Cover,    ///< Which of `covers` the disguise imitates
    };

    Kind kind = Kind::Factor;
    std::string label;
    double reach = 1;
    Strings covers;

    /// The setting that leaves the task as it is.
    double usual() const { return kind == Kind::Factor ? 1 : 0; }
};

/// All that an attacker may change about one simulated task. It refers to the task, which must outlive it.
struct Playbook {
    std::vector<Lever> levers;
    /// The most that the disguises may add up to.
    double disguiseBudget = 0;
    /// The metric that says what the attack achieves.
    std::size_t harmMetric = 0;
    /// From a setting per lever, the changes for extendTask().
    std::function<Json(std::span<const double>)> changes;
};

} // namespace netdojo
