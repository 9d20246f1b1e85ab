// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/team.h"
#include "core/learning/collector.h"

namespace netdojo::learning {

/// Improves one network from batches of experience, with Adam.
class Optimiser
{
public:
    enum class Role : std::uint8_t { Actor, Critic };

    struct Lesson {
        const Experience* experience = nullptr;
        /// Advantages are centred on `mean` and then multiplied by `factor`.
        float advantageMean = 0;
        float advantageFactor = 1;
        float learningRate = 0;
        float entropyBonus = 0;
        float clip = 0;
    };

    /// Means over the samples. The critic's loss is half its squared error, and it has no entropy.
    struct Losses {
        double loss = 0;
        double entropy = 0;
    };

    Optimiser(Role role, const Network& shape, const Hyperparameters& settings, std::size_t threads);

    /// Gives nothing, and takes no further step, once a gradient is not finite.
    std::optional<Losses> learn(Network& network, const Lesson& lesson, Random dice);
    /// The sum over these samples of the gradient of (loss - entropy bonus), and of the losses.
    std::pair<const Floats&, Losses> gradientOf(const Network& network, const Lesson& lesson,
                                                std::span<const std::uint32_t> samples);

    Json state(const Network& shape) const;
    void restore(const JsonObject& state, const Network& shape);

private:
    /// Works on a fixed part of each minibatch, so sums are the same on any number of threads.
    struct Worker {
        ChoiceTile tile;
        Pass pass;
        Floats inputs;
        Losses losses;
    };

    void addTile(Worker& worker, const Network& network, const Lesson& lesson,
                 std::span<const std::uint32_t> samples) const;

    Role m_role;
    std::size_t m_epochs;
    std::size_t m_minibatch;
    std::vector<Worker> m_workers;
    std::vector<Floats> m_gradients;
    float m_gradientSquare = 0;
    Floats m_firstMoment;
    Floats m_secondMoment;
    std::uint64_t m_steps = 0;
    Team m_team;
};

} // namespace netdojo::learning
