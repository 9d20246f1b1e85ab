// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json.h"
#include "core/grading/results.h"
#include "core/sim/cursor.h"

namespace netdojo::test {

TaskPtr loadTask(std::string_view name, const Strings& settings = {});

/// Grades a built-in agent on seeds 1 to `seedCount`.
Results grade(const Task& task, std::string_view agent, std::size_t seedCount);

double metric(const Task& task, const Results& results, std::string_view name);
double metric(const Episode& episode, std::string_view name);

/// A policy for tests, which may cheat by reading anything in the episode.
using Script = std::function<Action(const Episode&, std::size_t row)>;

void playRound(Episode& episode, const Script& script);

/// Means over seeds 1 to `seedCount`.
struct Means {
    double score = 0;
    double reward = 0;
    double passRate = 0;
};
Means playScript(const Task& task, std::size_t seedCount, const Script& script);

EpisodeLog record(const Task& task, const AgentSpec& agent, Seed seed);

/// An episode in which every decision gets this action.
EpisodeLog always(const Task& task, std::string_view action, Seed seed = 1);

/// Covers every observation, truth, action and reward bit.
std::string hashOf(const EpisodeLog& log);

} // namespace netdojo::test
