// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run_plan.h"
#include "core/base/json.h"
#include "core/learning/training_record.h"

namespace netdojo {

/// What a user asks to have trained. What is left out takes its default or, when resuming, the file's value.
struct TrainingPlan {
    Strings tasks;
    /// KEY=VALUE
    Strings settings;
    /// By the names of Hyperparameters.
    Json hyperparameters = Json::object();
    std::string seeds;
    std::optional<std::uint64_t> steps;
    /// A policy file to go on from.
    std::string resume;
    /// The file to write, or else the name to save the agent under.
    std::string output;
    std::string savedName;
    std::size_t threads = coreCount();
    bool keepHistory = true;
};

/// The `netdojo train` line that gives this training again.
std::string trainingCommand(const learning::TrainingRecord& record, const std::string& output);

} // namespace netdojo
