// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace netdojo::firewall {

/// The means, spreads and chances from which a session's features are drawn.
enum Trait : std::uint8_t {
    MeanPackets,
    PacketsVariation,
    MeanDuration,
    MeanEntropy,
    EntropySpread,
    TlsChance,
    SelfSignedChance,
    MeanReuse,
    MeanDistance,
    DistanceSpread,
    MeanHistory,
    MeanCertDays,
    LowestJa3,
    Ja3Span,
    MeanDnsQueries,
    MeanSizeVariance,
    TraitCount,
};

using Traits = std::array<float, TraitCount>;

/// The parts of a profile that can be borrowed from another, one bit each.
enum class Aspect : std::uint8_t {
    Packets,
    Duration,
    Entropy,
    Tls,
    Reuse,
    Distance,
    History,
    Cert,
    Dns,
    Size,
    Ports,
    Ja3
};
constexpr std::size_t kAspectCount = 12;
/// As a task's disguise names them.
inline constexpr std::array<const char*, kAspectCount> kAspectKeys{
    "packets", "duration", "entropy", "tls", "reuse", "geo", "history", "cert", "dns", "size", "ports", "ja3"};

constexpr double kHighestWeight = 1000;
constexpr double kLatestOnset = 0.9;

constexpr std::uint16_t bitOf(Aspect aspect)
{
    return static_cast<std::uint16_t>(1U << static_cast<unsigned>(aspect));
}

inline constexpr std::array<Aspect, TraitCount> kAspectOfTrait{
    Aspect::Packets, Aspect::Packets, Aspect::Duration, Aspect::Entropy,  Aspect::Entropy, Aspect::Tls,
    Aspect::Tls,     Aspect::Reuse,   Aspect::Distance, Aspect::Distance, Aspect::History, Aspect::Cert,
    Aspect::Ja3,     Aspect::Ja3,     Aspect::Dns,      Aspect::Size,
};

struct Profile {
    Traits traits{};
    std::vector<float> ports;
};

/// How far every attacker moves each aspect towards one benign profile, from 0 to 1.
struct Disguise {
    std::size_t cover = 0;
    std::array<float, kAspectCount> depths{};
};

} // namespace netdojo::firewall
