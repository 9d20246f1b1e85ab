// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/parallel.h"
#include "core/base/text.h"

namespace netdojo {

/// The option once for each value, quoted for this platform's shell, each time after a space.
std::string optionWords(std::string_view option, const Strings& values);
/// "--learning-rate" for "learning_rate".
std::string optionName(std::string key);

/// What one run changes about its language-model agents.
struct ModelOverrides {
    std::string envFile;
    std::optional<int> concurrency;
    std::optional<double> deadlineSeconds;
    std::optional<int> maxCalls;
    std::optional<int> maxTokens;
    bool strict = false;
    bool cache = false;
};

/// What a user asks for: every agent on every task, over the same seeds.
struct RunPlan {
    Strings tasks;
    Strings agents;
    std::string seeds = "1-20";

    /// KEY=VALUE
    Strings settings;
    std::string label;
    std::size_t threads = coreCount();
    ModelOverrides model;
    bool keepHistory = true;

    /// All the tasks and agents of these plans, with the seeds and settings of the last.
    static RunPlan merged(const std::vector<RunPlan>& plans);
    /// The same plan cut down to a few ticks and seeds, to try a slow or costly agent.
    RunPlan asTrial() const;

    /// The `netdojo run` line that does the same, quoted for this platform's shell.
    std::string command() const;
};

} // namespace netdojo
