// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace netdojo {

/// A stream of draws with an address. at() names a sub-stream without consuming anything, so what one
/// source draws never shifts another. Built on SplitMix64, in integers, and so the same on every platform.
class Random
{
public:
    explicit constexpr Random(std::uint64_t seed = 0) : m_state(mix(seed + kDrawStep)) {}

    template <class Index>
    constexpr Random at(Index index) const
    {
        return Random(m_state ^ ((static_cast<std::uint64_t>(index) + 1) * kAddressStep));
    }

    /// Equal for two streams only if they will give the same draws.
    constexpr std::uint64_t address() const { return m_state; }

    constexpr std::uint64_t next() { return mix(m_state += kDrawStep); }

    /// In [0, 1).
    constexpr double uniform() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11)) * 0x1p-53; }
    constexpr double uniform(double low, double high) { return low + ((high - low) * uniform()); }
    constexpr bool chance(double probability) { return uniform() < probability; }

    /// In [0, count), for a count below 2^32.
    constexpr std::size_t below(std::size_t count) { return static_cast<std::size_t>(((next() >> 32) * count) >> 32); }

private:
    static constexpr std::uint64_t kDrawStep = 0x9e3779b97f4a7c15;
    static constexpr std::uint64_t kAddressStep = 0xd1342543de82ef95;

    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t m_state;
};

/// The top-level addresses under a seed, so that an agent's coin says nothing about the traffic.
enum class Realm : std::uint8_t { Environment, Agent };

/// Draws an index with a chance in proportion to its weight.
class WeightedChoice
{
public:
    WeightedChoice() = default;
    explicit WeightedChoice(std::span<const double> weights);
    static WeightedChoice poisson(double mean);

    std::size_t operator()(Random& random) const
    {
        // Counting beats searching: the tables are short, and a search mispredicts.
        const auto draw = static_cast<std::uint32_t>(random.next() >> 33);
        std::uint32_t index = 0;
        for (const std::uint32_t threshold : m_thresholds) {
            index += draw >= threshold ? 1 : 0;
        }
        return index;
    }

private:
    std::vector<std::uint32_t> m_thresholds;
};

} // namespace netdojo
