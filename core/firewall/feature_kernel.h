// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/profile.h"
#include "core/firewall/vocabulary.h"
#include "core/sim/round.h"

namespace netdojo::firewall {

/// How one feature is measured: the ends of its scale, and the standard deviation of the error.
struct Instrument {
    float low = 0;
    float high = 1;
    float noise = 0;
};

using Instruments = std::array<Instrument, kFeatureCount>;

/// Sessions to draw, one per vector lane. A session's features depend on its own lane alone,
/// which is why they are the same at every vector width.
struct alignas(64) SessionBatch {
    static constexpr std::size_t kLanes = Round::kPadding;

    std::array<std::array<float, kLanes>, TraitCount> traits{};
    std::array<std::array<std::uint32_t, kLanes>, 4> generator{};
};

/// Writes the drawn features of `count` sessions into the round, from `firstRow` on.
/// The destination port and the time of day are left to the caller.
void drawFeatures(const SessionBatch& batch, std::size_t count, const Instruments& instruments, Round& round,
                  std::size_t firstRow);

} // namespace netdojo::firewall
