// SPDX-License-Identifier: MIT
#pragma once

#include "core/agents/agent.h"
#include "core/base/json.h"
#include "core/learning/network.h"
#include "core/learning/scaling.h"

namespace netdojo {
struct Task;
}

namespace netdojo::learning {

constexpr std::string_view kPolicyFormat = "netdojo-policy";
/// The largest network that can be trained, with all that resuming needs, takes about 40 MB.
constexpr std::uintmax_t kMostPolicyBytes = 64'000'000;

/// A trained actor, and how to feed it. docs/training.md describes its file.
struct Policy {
    std::shared_ptr<const Description> description;
    Scaling scaling;
    /// What each output stands for.
    std::vector<Action> actions;
    Network network;

    static Policy read(const Json& document);
    Json toJson() const;
};

/// Plays the likeliest action that the task allows. Throws if the policy is for another environment.
AgentSpec policyAgent(const std::shared_ptr<const Policy>& policy, const Task& task);
/// The same from a policy file, with its record of training as part of the definition.
AgentSpec policyAgent(const Json& document, const std::string& id, const std::string& name, const Task& task);

/// Each number with the fewest digits that read back exactly.
Json floatsJson(std::span<const float> values);
std::vector<float> readFloats(const JsonObject& source, const char* key, std::size_t count);
/// Fills a network's layout from such a list.
Floats readParameters(const JsonObject& source, const char* key, const Network& shape);

} // namespace netdojo::learning
