// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/environment.h"
#include "core/sim/grader.h"

namespace netdojo {

constexpr std::string_view kTaskFormat = "netdojo-task";
constexpr int kTaskVersion = 1;

/// A checked task. All but `simulator` is plain data.
struct Task {
    std::string id;
    std::string name;
    std::string summary;

    /// The whole task as a file, with nothing left to inherit.
    std::shared_ptr<const Json> document;

    /// Covers all that shapes episodes and grades, and no names: equal hashes mean the same game.
    std::string hash;

    std::shared_ptr<const Description> description;
    std::vector<Situation> situations;
    Grader grader;
    int ticks = 0;

    /// A beginner's task that one feature is meant to solve. The audit then only remarks on it.
    bool separableByDesign = false;

    /// Recorded traffic is cut into this many blocks, which are the seeds from 1 up. 0 for simulated traffic.
    std::size_t blocks = 0;
    /// False for a recording without labels, which gets verdicts but no reward and no grade.
    bool graded = true;
    /// What a reader of its results should know, such as how a recording was split.
    Strings facts;
    /// For each action, what it is played as: itself, or its fallback if the task switches it off.
    std::vector<Action> playedAs;

    std::shared_ptr<const Simulator> simulator;

    double parameter(std::string_view parameterName) const;
    /// As many episodes as make up about this many ticks, within limits.
    std::size_t episodesFor(std::size_t tickCount, std::size_t fewest = 1, std::size_t most = SIZE_MAX) const;
    /// The hash of the task in which a search found this one. Empty for other tasks, and once this one is changed.
    std::string weakSpotOf() const;
    std::vector<Action> allowedActions() const;
    /// Those of `seeds` that give an episode of their own: playing a block twice would fake certainty.
    std::vector<Seed> distinctSeeds(std::vector<Seed> seeds) const;
    std::unique_ptr<Episode> newEpisode() const { return simulator->newEpisode(*this); }
};

using TaskPtr = std::shared_ptr<const Task>;

/// Checks a document that extends nothing.
TaskPtr compileTask(Json document);

/// Lays `changes` over a task's document as a JSON merge patch. Allowances follow a change of length.
Json extendTask(const Task& base, const Json& changes);

/// Applies KEY=VALUE settings. A key is a parameter, "actions", a recording's "split" or "split_by", or a dotted path
/// such as grading.pass_mark.
TaskPtr withSettings(const TaskPtr& base, const Strings& settings);

} // namespace netdojo
