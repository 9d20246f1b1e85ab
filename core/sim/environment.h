// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/episode.h"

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
};

/// Environment::compile for an environment whose `Settings` read the task and list its `situations`.
template <class Settings, class Game>
std::shared_ptr<const Simulator> compileWith(const Task& task, const JsonObject& traffic)
{
    struct Compiled final : Simulator {
        Compiled(const Task& source, const JsonObject& section) : settings(source, section) {}
        std::vector<Situation> situations() const override { return settings.situations; }
        std::unique_ptr<Episode> newEpisode(const Task& owner) const override
        {
            return std::make_unique<Game>(owner, settings);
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
    std::shared_ptr<const Simulator> (*compile)(const Task& task, const JsonObject& traffic) = nullptr;

    /// For step logs in the original project's form. The line may use {task}, {success}, {score}, {steps} and
    /// {rewards}.
    std::string originalName;
    std::string originalEndLine;
};

const std::vector<Environment>& environments();

/// Throws an error that lists the environments.
const Environment& findEnvironment(std::string_view id);

} // namespace netdojo
