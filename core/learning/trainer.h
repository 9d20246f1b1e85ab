// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/parallel.h"
#include "core/learning/learner.h"
#include "core/learning/training_record.h"

namespace netdojo::learning {

/// Trains from each seed in turn, grades checkpoints on validation seeds, and keeps the best.
class Trainer
{
public:
    enum class Outcome : std::uint8_t { Complete, Stopped, Diverged };

    /// `plan` gives the tasks' entries, the settings, the seeds and the steps. Throws unless the tasks share an
    /// environment.
    Trainer(std::vector<TaskPtr> tasks, TrainingRecord plan, std::size_t threads);
    /// Goes on from the "resume" part of a policy file, whose record must have been the plan.
    void restore(const JsonObject& resume);

    /// `checkpointed` is called after each validation.
    Outcome run(const Control& control, const std::function<void()>& checkpointed = {});

    const TrainingRecord& record() const { return m_record; }
    /// The policy file as training stands: the best checkpoint, its record, and what resuming needs.
    Json document() const;

    // What this trainer has done itself. Validation is not in the seconds.
    std::uint64_t stepsTaken() const { return m_stepsTaken; }
    double seconds() const { return m_seconds; }
    std::size_t flopsPerStep() const { return m_learner->flopsPerStep(); }

private:
    double validate(const std::function<AgentSpec(const Task&)>& agentFor) const;
    void beginSeed();
    /// Grades the learner as it is, unless `record` has that checkpoint already.
    void addCheckpoint(TrainingRecord& record, std::shared_ptr<const Policy>& best) const;

    std::vector<TaskPtr> m_tasks;
    TrainingRecord m_record;
    std::size_t m_threads;
    std::unique_ptr<Learner> m_learner;
    Learner::Update m_lastUpdate;
    std::shared_ptr<const Policy> m_best;
    bool m_diverged = false;
    std::uint64_t m_stepsTaken = 0;
    double m_seconds = 0;
};

} // namespace netdojo::learning
