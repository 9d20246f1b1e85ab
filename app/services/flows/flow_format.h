// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json.h"

#include <array>
#include <optional>

namespace netdojo::flows {

/// What a column of a log can mean.
enum Field : std::uint8_t {
    Time,
    Duration,
    Source,
    Destination,
    SourcePort,
    DestinationPort,
    Protocol,
    BytesSent,
    BytesReceived,
    Bytes,
    PacketsSent,
    PacketsReceived,
    Packets,
    SizeVariance,
    GapMean,
    GapDeviation,
    LabelText,
    AttackName,
    // The rest serve particular tools, and the import dialog does not offer them.
    EndTime,
    RepeatsIn100,
    FlowId,
    Event,
    EventTime,
    DnsMarker,
    TlsMarker,
    TlsVersion,
    CertificateChain,
    CertificateSubject,
    CertificateIssuer,
    CertificateStatus,
    CertificateStart,
    CertificateEnd,
    FieldCount,
};
constexpr std::size_t kCommonFieldCount = EndTime;

/// As in mapping files and --map.
Strings fieldNames();
Strings commonFieldLabels();

/// For each field, its column in a header, or -1.
using Columns = std::array<int, FieldCount>;

/// A column map: how one kind of log names its fields, and in which units it gives them.
struct FlowFormat {
    enum class Records : std::uint8_t { Flows, Tls, Dns };

    std::string name;
    Records records = Records::Flows;
    /// The spellings of each field. Letter case, spaces and punctuation do not count.
    std::array<Strings, FieldCount> columns;
    /// A header is of this format if it has these. Empty for a user's mapping, which needs all of its columns.
    std::vector<Field> needs;
    std::string durationUnit = "s";
    /// Of the gaps between packets. Empty for that of the duration.
    std::string gapUnit;
    /// Of times that are plain numbers. With "text", such a number is no time.
    std::string timeUnit = "s";
    /// "day-first", "month-first", or empty to tell from the dates.
    std::string dateOrder;
    /// Some exporters write this less the duration.
    double durationWrapsAt = 0;
    /// Label values and their kinds, which go before the usual spellings.
    std::vector<std::pair<std::string, std::string>> labels;

    static FlowFormat read(const Json& document);
    Json toJson() const;

    Columns find(const Strings& header) const;
    /// Nothing if the header is of this format, or else the columns that it lacks.
    Strings lacks(const Strings& header) const;
};

Strings unitNames();
double secondsPer(std::string_view unit);

/// The user's saved mappings, then the built-in formats.
std::vector<FlowFormat> knownFormats();
/// Takes a file, or the name of a saved mapping or of a built-in format.
FlowFormat loadMapping(const std::string& name);
void saveMapping(const std::string& name, FlowFormat mapping);

} // namespace netdojo::flows
