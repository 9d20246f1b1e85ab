// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/cell_values.h"
#include "app/services/flows/log_reader.h"
#include "core/flows/recording.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <unordered_map>

namespace netdojo::flows {

/// The features that a flow's own row gives.
enum OwnFeature : std::uint8_t {
    Sent,
    Received,
    DurationMs,
    PacketCount,
    PacketSize,
    Variance,
    Gap,
    Jitter,
    FromPort,
    ToPort,
    Transport,
    Reuse,
    OwnFeatureCount
};

struct Handshake {
    float version = NAN;
    float chainLength = NAN;
    float validityDays = NAN;
    float selfSigned = NAN;
};

struct DnsQuery {
    double time = 0;
    std::uint32_t source = kNoAddress;
};

/// A label as the log has it.
struct RawLabel {
    std::string value;
    /// The kind of attack, if the log names one.
    std::string attack;
};

/// The rows of some logs, in the order in which they were read.
struct RawFlows {
    /// Without features.
    Flows flows;
    std::array<std::vector<float>, OwnFeatureCount> own;
    /// 1 if anything came back, 0 if not, -1 if unknown.
    std::vector<std::int8_t> answered;
    /// A hash of the id that joins a flow to its handshake. It may be shorter than the other columns.
    std::vector<std::size_t> ids;
    std::vector<RawLabel> labels;
    std::unordered_map<std::size_t, Handshake> handshakes;
    std::vector<DnsQuery> queries;
    Skipped skipped;
};

/// Turns records into columns, in the firewall's units.
class FlowCollector
{
public:
    void beginFile(const LogLayout& layout);
    void take(const Record& record);
    /// Throws if a column was mostly unreadable, or its dates are ambiguous.
    void endFile();

    RawFlows& result() { return m_raw; }
    /// How many cells could not be read, and were taken as missing.
    std::uint64_t unreadableCells() const { return m_unreadableCells; }

private:
    struct Trouble {
        std::uint64_t count = 0;
        std::string example;
    };

    void takeFlow(const Record& record);
    void takeHandshake(const Record& record);
    double known(const Record& record, Field field, std::optional<double> value);
    double amount(const Record& record, Field field);
    Moment moment(const Record& record, Field field);
    /// For a time that is not a flow's start, and so cannot wait for the end of the file.
    double plainTime(const Record& record, Field field);
    double duration(const Record& record, const Moment& start);
    std::uint32_t address(const std::string& text);
    std::uint16_t label(const Record& record);
    void settleDates();

    RawFlows m_raw;
    boost::unordered_flat_map<std::string, std::uint32_t> m_addresses;
    std::unordered_map<std::string, std::uint16_t> m_labels;
    std::uint64_t m_unreadableCells = 0;

    // Of the file being read.
    FlowFormat m_format;
    bool m_commaIsDecimal = false;
    /// Whether rows have a time, and a source or a label, so that one with none of them is no flow.
    bool m_rowsAreIdentified = false;
    // "1.234" is read as it is in English, which is wrong in a file that has "0,5" or "1.234.567" too.
    bool m_mayGroupByPoints = false;
    bool m_pointsAreNotDecimal = false;
    std::string m_pointedExample;
    double m_durationMs = 0;
    double m_gapMs = 0;
    /// 0 where a plain number is no time.
    double m_timeSeconds = 0;
    std::size_t m_firstRow = 0;
    std::uint64_t m_records = 0;
    std::vector<SlashDate> m_dates;
    std::array<Trouble, FieldCount> m_troubles;
};

} // namespace netdojo::flows
