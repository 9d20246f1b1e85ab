// SPDX-License-Identifier: MIT
#pragma once

#include "core/learning/aligned.h"

#include <array>
#include <span>

namespace netdojo::learning {

/// Samples go through a network this many at a time, which keeps their activations in the first-level cache.
constexpr std::size_t kTileRows = 48;
constexpr std::size_t kMostActions = 16;

/// How raw values become inputs, a lane per input. All have a padded length.
struct ScalingLanes {
    /// 1 where the logarithm is taken first.
    Floats isLogarithmic;
    /// NaN, or the ends of the range that the input tests for.
    Floats low;
    Floats high;
    Floats offset;
    Floats factor;
    Floats whenMissing;
};

constexpr float kLargestInput = 6;

/// In place. A missing value is NaN.
void scaleRows(const ScalingLanes& lanes, float* rows, std::size_t count);

using TileColumn = std::array<float, kTileRows>;

/// A tile of the actor's outputs, stored by action so that a vector holds many samples.
struct alignas(64) ChoiceTile {
    std::array<TileColumn, kMostActions> logChances{};
    std::array<TileColumn, kMostActions> chances{};
    // What was played when the samples were collected.
    TileColumn action{};
    TileColumn oldLogChance{};
    TileColumn advantage{};
};

/// Fills the chances and their logarithms from rows of logits.
void softmax(const float* logits, std::size_t rowStep, std::size_t rows, std::size_t actions, ChoiceTile& tile);

struct ActorLoss {
    double surrogate = 0;
    double entropy = 0;
};

/// After softmax(): sums PPO's clipped loss and the entropy, and writes the gradient of
/// (loss - entropyBonus * entropy) by the logits.
ActorLoss actorGradient(ChoiceTile& tile, std::size_t rows, std::size_t actions, float clip, float entropyBonus,
                        float* gradient, std::size_t rowStep);

/// Adds the other parts to the first, in order, and returns the square of its length.
float sumGradients(std::span<Floats> parts);

struct AdamStep {
    static constexpr float kFirstDecay = 0.9F;
    static constexpr float kSecondDecay = 0.99F;
    static constexpr float kEpsilon = 1e-6F;

    float gradientFactor = 1;
    /// With the bias correction in it.
    float rate = 0;
};

void applyAdam(const AdamStep& step, const Floats& gradient, Floats& firstMoment, Floats& secondMoment,
               Floats& parameters);

} // namespace netdojo::learning
