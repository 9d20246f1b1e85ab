// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/description.h"

#include <array>

/// Positions in the firewall's Description, whose lists follow the order of these enumerations.
namespace netdojo::firewall {

enum Column : std::uint8_t {
    BytesSent,
    BytesReceived,
    DurationMs,
    PacketCount,
    AveragePacketSize,
    PacketSizeVariance,
    InterArrivalMean,
    InterArrivalJitter,
    SourcePort,
    DestinationPort,
    Protocol,
    TlsVersion,
    Ja3Cluster,
    CertChainLength,
    CertValidityDays,
    IsSelfSigned,
    DnsQueryCount,
    ConnectionReuse,
    GeoDistance,
    TimeOfDay,
    HistoryScore,
    EntropyScore,
    IsInspected,
    RevealedMalicious,
    BudgetLeft,
};

/// The rest is context.
constexpr std::size_t kFeatureCount = IsInspected;

enum Move : Action { Allow, Block, Inspect, Sandbox, RateLimit, Quarantine };

/// Latency plus compute, by Move.
inline constexpr std::array kCosts{0.0, 0.005, 0.13, 0.32, 0.035, 0.075};

enum Term : std::uint8_t { SecurityTerm, AvailabilityTerm, EfficiencyTerm, TimelinessTerm, CampaignTerm, ExposureTerm };

enum Metric : std::uint8_t {
    DetectionRate,
    FalsePositiveRate,
    Availability,
    Efficiency,
    EarlyDetectionBonus,
    CascadePrevention,
    BreachRate,
    F1,
    FalseFlagAccuracy,
    StealthDetectionRate,
    BudgetUsed,
    BudgetRemaining,
    TotalReward,
    TotalMalicious,
    TotalBenign,
    Attackers,
    AttackersStopped,
    Breaches,
    CorrectAllows,
    Inspections,
    ExpiredMalicious,
    ExpiredBenign,
    CutOffBenign,
    BurstTicks,
    FalseFlagsSeen,
    StealthAttacksSeen,
    MetricCount,
};

constexpr std::size_t kPhaseCount = 4;

/// e^-phase, written out because exp() differs between platforms.
inline constexpr std::array kEarliness{1.0, 0.36787944117144233, 0.1353352832366127, 0.049787068367863944};

Description describe();

} // namespace netdojo::firewall
