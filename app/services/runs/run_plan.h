// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/parallel.h"
#include "core/base/text.h"

namespace netdojo {

/// What a user asks for: every agent on every task, over the same seeds.
struct RunPlan {
    Strings tasks;
    Strings agents;
    std::string seeds = "1-20";

    /// KEY=VALUE
    Strings settings;
    std::string label;
    std::size_t threads = coreCount();

    /// The `netdojo run` line that does the same, quoted for this platform's shell.
    std::string command() const;
};

} // namespace netdojo
