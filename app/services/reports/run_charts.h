// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/chart.h"
#include "app/services/runs/run.h"

/// Charts of runs that played the same game.
namespace netdojo {

/// Mean cumulative reward with its band, a line per run.
Chart rewardChart(const Runs& runs);

/// Scores with their intervals, between the blind and oracle marks.
Chart scoreChart(const Runs& runs);

/// Cumulative reward in one episode. `logs` has an entry per run, null where there is none.
Chart episodeChart(const Runs& runs, const std::vector<EpisodeLogPtr>& logs);

/// A chart per gauge of the environment.
std::vector<Chart> gaugeCharts(const Task& task, const EpisodeLog& log);

/// The stretches of ticks in which malicious traffic arrived.
std::vector<Interval> attackPeriods(const EpisodeLog& log);

} // namespace netdojo
