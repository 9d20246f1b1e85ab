// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/description.h"

namespace netdojo {

struct ReadAnswer {
    /// A position in the names that were offered.
    std::size_t choice = 0;
    std::string reason;
};

/// Reads a model's text: a lone action name, or JSON objects that all name the same action.
/// Prose is never searched for names, since "do not block" contains one. `cutOff` text must be one whole object.
std::optional<ReadAnswer> readAnswer(std::string_view text, const Strings& actionNames, bool cutOff = false);

} // namespace netdojo
