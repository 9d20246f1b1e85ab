// SPDX-License-Identifier: MIT
#include "core/flows/recording.h"

#include <bit>
#include <chrono>
#include <cmath>
#include <fstream>

namespace netdojo::flows {
namespace {

// The file: the columns as they lie in memory, the addresses a line each, the info as JSON, and that JSON's length.
static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kRecordingFormat = "netdojo-flows";
constexpr int kRecordingVersion = 1;
constexpr Range kCountRange{0, 1e15, true};

void forEachColumn(auto& flows, auto visit)
{
    visit(flows.times);
    visit(flows.bytes);
    visit(flows.sources);
    visit(flows.destinations);
    visit(flows.labels);
    for (auto& [name, values] : flows.features) {
        visit(values);
    }
}

template <class Value>
std::string_view bytesOf(const std::vector<Value>& values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

InputError damagedImport()
{
    InputError error(tr("The import is damaged. Import the log again."));
    return error;
}

std::vector<bool> playedLabels(const RecordingInfo& info)
{
    std::vector<bool> played;
    while (played.size() < info.labels.size()) {
        played.push_back(info.isPlayed(played.size()));
    }
    return played;
}

} // namespace

Strings labelKindNames()
{
    return {"benign", "malicious", "unlabelled"};
}

std::uint64_t RecordingInfo::rows() const
{
    return count(LabelKind::Benign) + count(LabelKind::Malicious) + count(LabelKind::Unlabelled);
}

std::uint64_t RecordingInfo::count(LabelKind kind) const
{
    std::uint64_t sum = 0;
    std::ranges::for_each(labels, [&](const Label& label) { sum += label.kind == kind ? label.count : 0; });
    return sum;
}

RecordingInfo RecordingInfo::read(const JsonObject& source)
{
    source.expectFormat(kRecordingFormat, kRecordingVersion);
    RecordingInfo info{.hash = source.text("hash"),
                       .files = source.texts("files"),
                       .formats = source.texts("formats"),
                       .features = source.texts("features"),
                       .interval = source.number("interval", {1e-3, 1e6}),
                       .intervals = static_cast<std::uint64_t>(source.number("intervals", {0, kMostFlows, true})),
                       .repeats = {source.number("repeats_in_order", {}), source.number("repeats_at_random", {})}};
    for (const JsonObject& label : source.objects("labels", 1, kMostLabels)) {
        info.labels.push_back({label.text("name"),
                               static_cast<LabelKind>(choose(tr("kind"), label.text("kind"), labelKindNames())),
                               static_cast<std::uint64_t>(label.number("count", {1, kMostFlows, true}))});
    }
    for (const auto& reason : source.object("skipped").keys()) {
        info.skipped[reason] = static_cast<std::uint64_t>(source.object("skipped").number(reason, kCountRange));
    }
    return info;
}

Json RecordingInfo::toJson() const
{
    Json json = newDocument(kRecordingFormat, kRecordingVersion);
    json.update({{"hash", hash},
                 {"files", files},
                 {"formats", formats},
                 {"features", features},
                 {"skipped", skipped},
                 {"interval", interval},
                 {"intervals", intervals},
                 {"repeats_in_order", repeats[0]},
                 {"repeats_at_random", repeats[1]}});
    for (const Label& label : labels) {
        json["labels"].push_back({{"name", label.name},
                                  {"kind", labelKindNames()[static_cast<std::size_t>(label.kind)]},
                                  {"count", label.count}});
    }
    return json;
}

std::span<const float> Flows::feature(const std::string& name) const
{
    const auto found = features.find(name);
    return found == features.end() ? std::span<const float>() : found->second;
}

std::vector<std::uint32_t> playedRows(const Flows& flows, const RecordingInfo& info)
{
    const std::vector<bool> played = playedLabels(info);
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < flows.labels.size(); ++row) {
        if (played[flows.labels[row]]) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::vector<std::pair<std::size_t, std::size_t>> playedIntervals(const Flows& flows, const RecordingInfo& info)
{
    const std::vector<bool> played = playedLabels(info);
    const auto intervalOf = [&](std::size_t row) { return std::floor(flows.times[row] / info.interval); };
    std::vector<std::pair<std::size_t, std::size_t>> intervals;
    for (std::size_t first = 0, end = 0; first < flows.times.size(); first = std::max(end, first + 1)) {
        bool counts = false;
        for (end = first; end < flows.times.size() && intervalOf(end) == intervalOf(first); ++end) {
            counts = counts || played[flows.labels[end]];
        }
        if (counts) {
            intervals.emplace_back(first, end);
        }
    }
    return intervals;
}

std::string hashOf(const Flows& flows, const RecordingInfo& info)
{
    std::string parts = join(info.features) + fmt::format("{}", info.interval);
    forEachColumn(flows, [&](const auto& values) { parts += fingerprint(bytesOf(values)); });
    std::ranges::for_each(info.labels, [&](const Label& label) {
        parts += fmt::format("{} {}", static_cast<int>(label.kind), label.count);
    });
    return fingerprint(parts);
}

std::string timeText(double seconds)
{
    using namespace std::chrono;
    if (std::isnan(seconds) || seconds < kEarliestDate) {
        return std::isnan(seconds) ? "" : fmt::format("{:.3f}", seconds);
    }
    const sys_time<milliseconds> moment{milliseconds(std::llround(seconds * 1e3))};
    const year_month_day date{floor<days>(moment)};
    const hh_mm_ss clock{moment - floor<days>(moment)};
    return fmt::format("{}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), clock.hours().count(),
                       clock.minutes().count(), clock.seconds().count(), clock.subseconds().count());
}

void writeRecording(const Flows& flows, const RecordingInfo& info, const std::function<void(std::string_view)>& write)
{
    forEachColumn(flows, [&](const auto& values) { write(bytesOf(values)); });
    const std::string addresses = join({flows.addresses.begin() + 1, flows.addresses.end()}, "\n");
    write(addresses);
    Json json = info.toJson();
    json["address_bytes"] = addresses.size();
    const std::string text = toText(json);
    write(text);
    write(bytesOf(std::vector<std::uint64_t>{text.size()}));
}

Recording::Recording(Path file) : m_file(std::move(file))
{
    std::ifstream input(m_file, std::ios::binary);
    std::uint64_t length = 0;
    input.seekg(-8, std::ios::end).read(reinterpret_cast<char*>(&length), 8);
    std::string text(std::min<std::uint64_t>(length, kMaxDocumentBytes), '\0');
    if (!input.seekg(-8 - std::ssize(text), std::ios::end).read(text.data(), std::ssize(text)) ||
        !text.starts_with('{')) {
        throw damagedImport();
    }
    const Json json = parseJson(text);
    m_info = RecordingInfo::read(JsonObject(json));
    m_addressBytes = static_cast<std::uint64_t>(JsonObject(json).number("address_bytes", kCountRange));
    const std::uint64_t bytesPerRow = 22 + (4 * m_info.features.size());
    if ((m_info.rows() * bytesPerRow) + m_addressBytes + length + 8 != std::filesystem::file_size(m_file)) {
        throw damagedImport();
    }
}

void Recording::load() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_flows) {
        return;
    }
    Flows loaded;
    std::ranges::for_each(m_info.features, [&](const auto& name) { loaded.features[name] = {}; });
    std::ifstream input(m_file, std::ios::binary);
    forEachColumn(loaded, [&](auto& values) {
        values.resize(m_info.rows());
        input.read(reinterpret_cast<char*>(values.data()), std::ssize(bytesOf(values)));
    });
    std::string addresses(m_addressBytes, '\0');
    input.read(addresses.data(), std::ssize(addresses));
    std::ranges::move(split(addresses, '\n'), std::back_inserter(loaded.addresses));

    if (!input || hashOf(loaded, m_info) != m_info.hash || std::ranges::max(loaded.labels) >= m_info.labels.size() ||
        std::max(std::ranges::max(loaded.sources), std::ranges::max(loaded.destinations)) >= loaded.addresses.size() ||
        playedIntervals(loaded, m_info).size() != m_info.intervals) {
        throw damagedImport();
    }
    m_playedRows = flows::playedRows(loaded, m_info);
    if (m_playedRows.size() != m_info.playedRowCount()) {
        throw damagedImport();
    }
    m_flows = std::move(loaded);
}

const Flows& Recording::flows() const
{
    load();
    return *m_flows;
}

std::span<const std::uint32_t> Recording::playedRows() const
{
    load();
    return m_playedRows;
}

} // namespace netdojo::flows
