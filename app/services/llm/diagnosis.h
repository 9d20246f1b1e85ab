// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/model_settings.h"
#include "core/base/parallel.h"
#include "core/sim/task.h"

/// Checks on a server, for the agent editor. They block, so call them off the main thread.
/// An empty `typedKey` means the key that a run would use.
namespace netdojo {

struct Diagnosis {
    bool works = false;
    std::string text;
};

/// Asks for one real decision, because a model list can be public while completions are not.
Diagnosis testConnection(const TierSettings& tier, ModelSettings settings, const Task& task,
                         const std::string& typedKey, const Control& control);

/// Throws an error that says in plain words what went wrong.
Strings listModels(const TierSettings& tier, const std::string& typedKey, const Control& control);

} // namespace netdojo
