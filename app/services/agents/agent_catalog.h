// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run_plan.h"
#include "core/agents/agent.h"
#include "core/base/files.h"
#include "core/sim/task.h"

namespace netdojo {

class ModelChain;

/// The definition of an agent that played through the server, of which nothing more is known.
constexpr std::string_view kOutsideAgent = R"({"format":"netdojo-outside-agent","version":1})";

struct ReadyAgent : AgentSpec {
    /// Null unless the agent asks a language model.
    std::shared_ptr<ModelChain> chain;
};

/// How agents are written on the command line, then the saved agents' names.
Strings agentForms();

/// The agent that `id` names, made ready for a task. Throws an error that lists the choices.
ReadyAgent makeAgent(std::string_view id, const Task& task, const ModelOverrides& overrides = {});

/// The same agent again, from what a run has stored of it.
ReadyAgent reviveAgent(const AgentInfo& info, const Task& task, const ModelOverrides& overrides = {});

Json readAgentFile(const Path& file);

Strings savedAgentNames();
/// Checks the name, makes the folder, and returns the file that an agent of this name has.
Path placeForAgent(const std::string& name);
/// A name that no saved agent has, such as "ppo-firewall-hard-2". `subject` may be a path.
std::string freeAgentName(std::string_view prefix, const std::string& subject);
Json loadSavedAgent(const std::string& name);

/// Takes a rule set, a policy or a language-model agent, and checks it first.
void saveAgent(const std::string& name, const Json& document);
void deleteSavedAgent(const std::string& name);

bool isModelAgent(const Json& document);
bool isPolicy(const Json& document);

} // namespace netdojo
