// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/files.h"
#include "core/base/json.h"

#include <map>
#include <mutex>
#include <span>

namespace netdojo::flows {

constexpr std::size_t kMostFlows = 20'000'000;
constexpr std::size_t kMostLabels = 2000;
constexpr std::uint32_t kNoAddress = 0;

enum class LabelKind : std::uint8_t { Benign, Malicious, Unlabelled };

/// "benign", "malicious" and "unlabelled".
Strings labelKindNames();

struct Label {
    std::string name;
    LabelKind kind = LabelKind::Unlabelled;
    std::uint64_t count = 0;
};

/// What is known of a recording without reading its flows.
struct RecordingInfo {
    /// Covers every value that is played, and nothing of the files that they came from.
    std::string hash;
    Strings files;
    Strings formats;
    std::vector<Label> labels;
    /// The firewall's features that it supplies.
    Strings features;
    /// Rows of the files that are not flows, by reason.
    std::map<std::string, std::uint64_t> skipped;
    /// The seconds of a tick of the IoT task, and how many such ticks are played. None without times.
    double interval = 1;
    std::uint64_t intervals = 0;
    /// The share of test flows whose own features equal a training flow's: split in order, and at random.
    std::array<double, 2> repeats{};

    std::uint64_t rows() const;
    std::uint64_t playedRowCount() const { return rows() - (isLabelled() ? count(LabelKind::Unlabelled) : 0); }
    std::uint64_t count(LabelKind kind) const;
    bool isLabelled() const { return count(LabelKind::Unlabelled) < rows(); }
    /// In a log with labels, a flow without one cannot be graded and is left out.
    bool isPlayed(std::size_t label) const { return labels[label].kind != LabelKind::Unlabelled || !isLabelled(); }

    static RecordingInfo read(const JsonObject& source);
    Json toJson() const;
};

/// Flows by column, in the order of their times. A missing value is NaN.
struct Flows {
    /// Seconds since 1970, or since the start of the capture.
    std::vector<double> times;
    std::vector<float> bytes;
    /// Positions in `addresses`, whose first entry is kNoAddress.
    std::vector<std::uint32_t> sources;
    std::vector<std::uint32_t> destinations;
    /// Positions in RecordingInfo::labels.
    std::vector<std::uint16_t> labels;
    /// In the features' own units.
    std::map<std::string, std::vector<float>> features;
    Strings addresses{""};

    /// Empty if the recording lacks it.
    std::span<const float> feature(const std::string& name) const;
    const std::string& address(std::uint32_t position) const { return addresses[position]; }
};

/// The first row and the end of each interval that holds a flow that is played.
std::vector<std::pair<std::size_t, std::size_t>> playedIntervals(const Flows& flows, const RecordingInfo& info);
std::vector<std::uint32_t> playedRows(const Flows& flows, const RecordingInfo& info);
std::string hashOf(const Flows& flows, const RecordingInfo& info);
/// ISO 8601 in UTC, or the seconds into the capture. Empty for NaN.
std::string timeText(double seconds);
/// Times before this count from the start of a capture.
constexpr double kEarliestDate = 1e8;

/// Hands the bytes of a recording's file to `write`, piece by piece.
void writeRecording(const Flows& flows, const RecordingInfo& info, const std::function<void(std::string_view)>& write);

/// An imported flow log. Threads share it. Its flows are read and checked on first use.
class Recording
{
public:
    explicit Recording(Path file);

    const RecordingInfo& info() const { return m_info; }
    const Flows& flows() const;
    std::span<const std::uint32_t> playedRows() const;

private:
    void load() const;

    Path m_file;
    RecordingInfo m_info;
    std::uint64_t m_addressBytes = 0;
    mutable std::mutex m_mutex;
    mutable std::optional<Flows> m_flows;
    mutable std::vector<std::uint32_t> m_playedRows;
};

} // namespace netdojo::flows
