// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/episode.h"
#include "core/sim/playbook.h"

#include <memory>

namespace netdojo {

class JsonObject;

/// The rules of one task, checked and ready to play. Immutable, so threads share it.
class Simulator
{
public:
    virtual ~Simulator() = default;
    virtual std::vector<Situation> situations() const = 0;
    virtual std::unique_ptr<Episode> newEpisode(const Task& task) const = 0;
    /// For recorded traffic: which part of the log a Truth::key stands for, as labels and values.
    virtual std::vector<std::pair<std::string, std::string>> identify(std::uint64_t /*key*/) const { return {}; }
};

/// Environment::compile for an environment whose `Settings` read the task and list its `situations`.
template <class Settings, class Game>
std::shared_ptr<const Simulator> compileWith(Task& task, const JsonObject& traffic)
{
    struct Compiled final : Simulator {
        Compiled(Task& source, const JsonObject& section) : settings(source, section) {}
        std::vector<Situation> situations() const override { return settings.situations; }
        std::unique_ptr<Episode> newEpisode(const Task& owner) const override
        {
            return std::make_unique<Game>(owner, settings);
        }

        std::vector<std::pair<std::string, std::string>> identify([[maybe_unused]] std::uint64_t key) const override
        {
            if constexpr (requires { settings.identify(key); }) {
                return settings.identify(key);
            } else {
                return {};
            }
        }
        Settings settings;
    };
    return std::make_shared<const Compiled>(task, traffic);
}

struct ToolSpec {
    std::string name;
    std::string help;
    Strings arguments;
};

struct Environment {
    std::shared_ptr<const Description> description;
    std::vector<ToolSpec> tools;

    /// Checks a task's "traffic" section. The task's parameters and grader are already in place.
    std::shared_ptr<const Simulator> (*compile)(Task& task, const JsonObject& traffic) = nullptr;
    /// The same two for a section that names a recording. Compiling also fills in the task's length, blocks and facts.
    std::shared_ptr<const Description> (*describeRecorded)(const JsonObject& traffic) = nullptr;
    std::shared_ptr<const Simulator> (*compileRecorded)(Task& task, const JsonObject& traffic) = nullptr;

    /// What an attacker may change about a simulated task.
    Playbook (*playbook)(const Task& task) = nullptr;
    /// For step logs in the original project's form. The line may use {task}, {success}, {score}, {steps} and
    /// {rewards}.
    std::string originalName;
    std::string originalEndLine;
};

const std::vector<Environment>& environments();

/// Throws an error that lists the environments.
const Environment& findEnvironment(std::string_view id);

} // namespace netdojo
