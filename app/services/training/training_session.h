// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"
#include "app/services/training/training_plan.h"
#include "core/base/files.h"
#include "core/learning/trainer.h"

namespace netdojo {

struct TrainingState {
    learning::TrainingRecord record;
    /// Steps per second at each checkpoint, by the steps done over all seeds.
    std::vector<std::pair<double, double>> speeds;
    std::optional<double> secondsLeft;

    // Of this session alone.
    std::uint64_t steps = 0;
    double trainingSeconds = 0;
    double wallSeconds = 0;
    std::optional<double> secondsToOvertake;
    std::size_t flopsPerStep = 0;

    // Once it has ended.
    std::optional<learning::Trainer::Outcome> outcome;
    /// The policy and the heuristic on the usual grading seeds, which training never met.
    Runs grades;
    std::string storageProblem;

    double share() const;
};

/// Trains, saves the policy and grades it. The studio and the command line both train through this.
class TrainingSession
{
public:
    /// Checks the whole plan, and that the output can be written.
    explicit TrainingSession(const TrainingPlan& plan);

    /// Blocks until training ends or `control` stops it. Either way the best checkpoint is saved.
    void execute(const Control& control);
    /// May be called from any thread.
    TrainingState state() const;
    /// What `--agent` calls the policy.
    const std::string& agentId() const { return m_agentId; }

private:
    void publish(const learning::TrainingRecord& record, double wallSeconds);
    void grade();

    TrainingPlan m_plan;
    Path m_file;
    std::string m_agentId;
    std::unique_ptr<learning::Trainer> m_trainer;
    mutable std::mutex m_mutex;
    TrainingState m_state;
};

} // namespace netdojo
