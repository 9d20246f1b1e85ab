// SPDX-License-Identifier: MIT
#pragma once

#include "core/learning/optimiser.h"

namespace netdojo::learning {

/// PPO from one training seed. Its course depends on the seed and the processor, never on the number of threads.
class Learner
{
public:
    /// What one update saw.
    struct Update {
        double rewardPerDecision = 0;
        double entropy = 0;
        double policyLoss = 0;
        double valueLoss = 0;
    };

    /// The tasks belong to one environment. Given a `start`, it goes on from that policy's weights and scaling.
    Learner(std::vector<TaskPtr> tasks, const Hyperparameters& settings, Seed seed, std::size_t threads,
            const Policy* start = nullptr);

    /// Begins new episodes of these tasks, and keeps all that it has learned.
    void changeTasks(std::vector<TaskPtr> tasks);

    /// Collects a batch and learns from it. Gives nothing if training has diverged, and is then of no further use.
    std::optional<Update> update();

    std::uint64_t steps() const { return m_updates * Experience::kSize; }
    const Policy& policy() const { return m_policy; }
    /// Of the matrix products for collecting one decision and learning from it.
    std::size_t flopsPerStep() const;

    /// With the constructor's arguments, all that is needed to go on exactly as this learner would.
    Json state() const;
    void restore(const JsonObject& state);

private:
    /// What random play shows of the tasks.
    struct Survey {
        Scaling scaling;
        float rewardUnit = 1;
    };

    Learner(std::vector<TaskPtr>& tasks, const Hyperparameters& settings, Random random, std::size_t threads,
            const Survey& survey, const Policy* start);
    void beginEpisodes(Random random);
    static Survey survey(std::span<const TaskPtr> tasks, Random random);

    std::vector<TaskPtr> m_tasks;
    Hyperparameters m_settings;
    Random m_random;
    float m_rewardUnit;
    Policy m_policy;
    Network m_critic;
    std::vector<Collector> m_collectors;
    Experience m_experience;
    Optimiser m_actorOptimiser;
    Optimiser m_criticOptimiser;
    std::uint64_t m_updates = 0;
    Team m_team;
};

} // namespace netdojo::learning
