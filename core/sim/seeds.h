// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace netdojo {

using Seed = std::uint64_t;

/// The largest whole number that every JSON reader keeps exactly. Seeds above it are for fitting, never for grading.
constexpr Seed kMaxSeed = (Seed{1} << 53) - 1;
/// Training and validation each have a range of their own up there, so neither ever meets a grading seed or the other.
constexpr Seed kFirstValidationSeed = Seed{1} << 62;
constexpr Seed kFirstTrainingSeed = Seed{1} << 63;

constexpr Seed validationSeed(std::size_t number)
{
    return kFirstValidationSeed + number;
}

constexpr Seed trainingSeed(std::uint64_t bits)
{
    return kFirstTrainingSeed | bits;
}

constexpr std::size_t kMaxSeedCount = 1'000'000;

/// Reads "1-20" or "3, 7, 10-12". The result is sorted and holds each seed once: a repeat would fake certainty.
std::vector<Seed> parseSeeds(std::string_view text);

/// The shortest text that parseSeeds() reads back.
std::string formatSeeds(std::span<const Seed> seeds);

std::vector<Seed> seedRange(Seed first, std::size_t count);

} // namespace netdojo
