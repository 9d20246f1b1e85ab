// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/description.h"

/// Positions in the IoT gateway's Description, whose lists follow the order of these enumerations.
namespace netdojo::iot {

enum Column : std::uint8_t {
    Cpu,
    PacketRate,
    Connections,
    Bandwidth,
    Memory,
    Health,
    LastAction,
    Dropped,
    Offered,
    OfferedOneAgo,
    OfferedTwoAgo,
    CpuOneAgo,
    CpuTwoAgo,
    BandwidthOneAgo,
    BandwidthTwoAgo,
    HealthOneAgo,
    HealthTwoAgo,
    PacketTrend,
    CpuTrend,
};

/// The rest is context.
constexpr std::size_t kFeatureCount = LastAction;

enum class Trend : std::uint8_t { Unknown, Falling, Stable, Rising, Surging };

enum Move : Action { Monitor, RateLimit, Block };

enum Term : std::uint8_t { CorrectnessTerm, FalsePositiveTerm, SeverityTerm, EarlyTerm, StealthTerm, HealthTerm };

enum Metric : std::uint8_t {
    MeanReward,
    DetectionRate,
    FalsePositiveRate,
    F1,
    EarlyDetectionRate,
    LowestHealth,
    BenignLost,
    TotalReward,
    TotalMalicious,
    TotalBenign,
    FalsePositives,
    Waves,
    Outages,
    DownTicks,
    CumulativeDamage,
};

// The ends of the sensors' scales. Readings beyond them are shown at the end.
constexpr float kHighestRate = 100'000;
constexpr float kMostConnections = 20'000;
constexpr float kHighestBandwidth = 400;

Description describe();

} // namespace netdojo::iot
