// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/random.h"

namespace netdojo::iot {

/// Four uniform draws cut from one 64-bit word. A tick needs a dozen, and none finer than one part in 65,536.
class Dice
{
public:
    explicit Dice(std::uint64_t bits) : m_bits(bits) {}

    /// In [0, 1).
    float operator[](unsigned index) const
    {
        return static_cast<float>(static_cast<std::int32_t>((m_bits >> (16 * index)) & 0xffffU)) * 0x1p-16F;
    }
    float between(unsigned index, float low, float high) const { return low + ((high - low) * (*this)[index]); }

    /// 1, give or take `reach`.
    float factor(unsigned index, float reach) const { return between(index, 1 - reach, 1 + reach); }

private:
    std::uint64_t m_bits;
};

/// The share of the last value that smoothing keeps.
constexpr float kInertia = 0.3F;

constexpr float smoothed(float previous, float target)
{
    return (kInertia * previous) + ((1 - kInertia) * target);
}

} // namespace netdojo::iot
