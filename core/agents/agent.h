// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json_fwd.h"
#include "core/sim/description.h"
#include "core/sim/round.h"
#include "core/sim/seeds.h"

#include <functional>
#include <memory>

namespace netdojo {

class Control;

struct Answer {
    Action action = 0;

    /// A position in AgentSpec::reasons.
    std::uint8_t reason = 0;
};

/// Plays one episode at a time, on one thread. It is given rounds and nothing else, so it cannot see the truth.
class Agent
{
public:
    virtual ~Agent() = default;

    /// Forgets the last episode. `dice` seeds the agent's own randomness and says nothing about the traffic.
    virtual void begin(std::uint64_t /*dice*/) {}

    /// Writes an answer per row. An agent that waits on something returns early once `control` is stopped.
    virtual void decide(const Round& round, std::span<Answer> answers, const Control& control) = 0;

    /// More about a row of the last round, as JSON text, such as a prompt and its reply.
    virtual std::string detail(std::size_t /*row*/) const { return {}; }
};

struct Reason {
    /// Who decided: the agent itself, or one tier of a chain.
    std::string source;

    /// Why, such as the rule that fired.
    std::string text;

    /// Decided by a stand-in, because the agent that was asked for could not.
    bool isFallback = false;

    /// What to call the source in a mix. Only an agent with fallbacks needs it.
    std::string sourceName;
};

/// Who an agent is. Plain data, kept with its results.
struct AgentInfo {
    /// As given on the command line.
    std::string id;
    std::string name;
    std::vector<Reason> reasons;

    /// The file that defines the agent, as JSON text. Empty if the id says everything.
    std::string definition;

    /// What a language model is told before every decision. Empty for other agents.
    std::string instructions;

    bool asksModel() const { return !instructions.empty(); }
};

/// An agent made ready for one task.
struct AgentSpec : AgentInfo {
    /// Called once per thread. Empty for the oracle, whose answers the episode loop reads from the truth.
    std::function<std::unique_ptr<Agent>()> create;
};

} // namespace netdojo
