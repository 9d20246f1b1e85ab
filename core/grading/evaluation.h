// SPDX-License-Identifier: MIT
#pragma once

#include "core/grading/results.h"

namespace netdojo {

struct EvaluationOptions {
    std::size_t threads = coreCount();

    /// How many episodes, from the first, are logged decision by decision.
    std::size_t loggedEpisodes = 0;

    /// Takes one episode at a time, for agents so slow that an episode is worth keeping at once.
    bool episodeByEpisode = false;
};

/// Receives a finished episode, and its log if it has one.
using EpisodeSink = std::function<void(const EpisodeResult&, const EpisodeLogPtr&)>;

/// Plays an episode per seed. `sink` is called from one thread at a time and in the order of the seeds, so sums do not
/// depend on the number of threads. After a stop or an exception it has still been given every finished episode.
void playEpisodes(const Task& task, const AgentSpec& agent, std::span<const Seed> seeds,
                  const EvaluationOptions& options, const Control& control, const EpisodeSink& sink);

Results evaluate(const Task& task, const AgentSpec& agent, std::span<const Seed> seeds,
                 std::size_t threads = coreCount(), const Control& control = {});

} // namespace netdojo
