// SPDX-License-Identifier: MIT
#include "app/services/flows/flow_format.h"

#include "app/services/application.h"
#include "app/services/saving.h"
#include "core/base/resources.h"
#include "core/flows/recording.h"

namespace netdojo::flows {
namespace {

constexpr std::string_view kMappingFormat = "netdojo-mapping";
constexpr int kMappingVersion = 1;

std::string bareName(std::string_view name)
{
    std::string bare = lowered(name);
    std::erase_if(bare, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0; });
    return bare;
}

Field fieldNamed(std::string_view name)
{
    return static_cast<Field>(choose(tr("field"), name, fieldNames()));
}

std::string oneOf(const JsonObject& root, const char* key, const Strings& choices, std::string_view fallback)
{
    return root.has(key) ? choices[choose(key, root.text(key), choices)] : std::string(fallback);
}

const std::vector<FlowFormat>& builtInFormats()
{
    static const auto all = [] {
        std::vector<FlowFormat> formats;
        std::ranges::transform(parseJson(resource("flows/formats.json")), std::back_inserter(formats),
                               &FlowFormat::read);
        return formats;
    }();
    return all;
}

FlowFormat readMappingFile(const Path& file)
{
    return within(fromPath(file), [&] {
        FlowFormat mapping = FlowFormat::read(parseJson(readFile(file)));
        mapping.name = fromPath(file.stem());
        return mapping;
    });
}

} // namespace

Strings fieldNames()
{
    return split(
        "time duration source destination source_port destination_port protocol bytes_sent bytes_received bytes "
        "packets_sent packets_received packets size_variance gap_mean gap_deviation label attack end_time repeats_in_100 "
        "id event event_time dns_marker tls_marker tls_version certificate_chain certificate_subject certificate_issuer "
        "certificate_status certificate_start certificate_end",
        ' ');
}

Strings commonFieldLabels()
{
    return {tr("Start time"),
            tr("Duration"),
            tr("Source address"),
            tr("Destination address"),
            tr("Source port"),
            tr("Destination port"),
            tr("Protocol"),
            tr("Bytes sent"),
            tr("Bytes received"),
            tr("Bytes, both ways"),
            tr("Packets sent"),
            tr("Packets received"),
            tr("Packets, both ways"),
            tr("Packet size variance"),
            tr("Mean packet gap"),
            tr("Deviation of the gap"),
            tr("Label"),
            tr("Kind of attack")};
}

Strings unitNames()
{
    return {"s", "ms", "us", "ns"};
}

double secondsPer(std::string_view unit)
{
    return std::array{1.0, 1e-3, 1e-6, 1e-9}[choose(tr("unit"), unit, unitNames())];
}

FlowFormat FlowFormat::read(const Json& document)
{
    const JsonObject root(document);
    root.expectFormat(kMappingFormat, kMappingVersion);
    root.allowOnly({"format", "version", "name", "records", "columns", "needs", "duration_unit", "gap_unit",
                    "time_unit", "date_order", "duration_wraps_at", "labels"});
    Strings timeUnits = unitNames();
    timeUnits.emplace_back("text");
    FlowFormat format{
        .name = root.text("name", ""),
        .records = static_cast<Records>(choose("records", root.text("records", "flows"), {"flows", "tls", "dns"})),
        .durationUnit = oneOf(root, "duration_unit", unitNames(), "s"),
        .gapUnit = oneOf(root, "gap_unit", unitNames(), ""),
        .timeUnit = oneOf(root, "time_unit", timeUnits, "s"),
        .dateOrder = oneOf(root, "date_order", {"day-first", "month-first"}, ""),
        .durationWrapsAt = root.number("duration_wraps_at", {0, 1e15}, 0)};
    const JsonObject columns = root.object("columns");
    for (const auto& key : columns.keys()) {
        format.columns[fieldNamed(key)] =
            columns.value(key).is_array() ? columns.texts(key) : Strings{columns.text(key)};
    }
    std::ranges::transform(root.has("needs") ? root.texts("needs") : Strings(), std::back_inserter(format.needs),
                           fieldNamed);
    if (root.has("labels")) {
        for (const JsonObject& label : root.objects("labels", 0, kMostLabels)) {
            format.labels.emplace_back(label.text("value"), oneOf(label, "kind", labelKindNames(), "malicious"));
        }
    }
    return format;
}

Json FlowFormat::toJson() const
{
    Json document = newDocument(kMappingFormat, kMappingVersion);
    document.update({{"name", name},
                     {"columns", Json::object()},
                     {"duration_unit", durationUnit},
                     {"time_unit", timeUnit},
                     {"gap_unit", gapUnit.empty() ? Json() : Json(gapUnit)},
                     {"date_order", dateOrder.empty() ? Json() : Json(dateOrder)},
                     {"duration_wraps_at", tidyNumber(durationWrapsAt)},
                     {"labels", Json::array()}});
    for (std::size_t field = 0; field < FieldCount; ++field) {
        if (!columns[field].empty()) {
            document["columns"][fieldNames()[field]] = columns[field];
        }
    }
    for (const auto& [value, kind] : labels) {
        document["labels"].push_back({{"value", value}, {"kind", kind}});
    }
    return document;
}

Columns FlowFormat::find(const Strings& header) const
{
    const Strings bare = collect(header, bareName);
    Columns found;
    found.fill(-1);
    for (std::size_t field = 0; field < FieldCount; ++field) {
        for (const auto& spelling : columns[field]) {
            const auto match = std::ranges::find(bare, bareName(spelling));
            found[field] =
                found[field] < 0 && match != bare.end() ? static_cast<int>(match - bare.begin()) : found[field];
        }
    }
    return found;
}

Strings FlowFormat::lacks(const Strings& header) const
{
    const Columns found = find(header);
    Strings lacking;
    for (std::size_t field = 0; field < FieldCount; ++field) {
        if (found[field] < 0 && !columns[field].empty() && (needs.empty() || std::ranges::count(needs, field) > 0)) {
            lacking.push_back(columns[field].front());
        }
    }
    return lacking;
}

std::vector<FlowFormat> knownFormats()
{
    std::vector<FlowFormat> formats;
    std::ranges::transform(filesIn(dataFolder() / "mappings"), std::back_inserter(formats), readMappingFile);
    std::ranges::copy(builtInFormats(), std::back_inserter(formats));
    return formats;
}

FlowFormat loadMapping(const std::string& name)
{
    if (isFile(toPath(name))) {
        return readMappingFile(toPath(name));
    }
    const auto formats = knownFormats();
    return formats[choose(tr("mapping"), name, collect(formats, &FlowFormat::name))];
}

void saveMapping(const std::string& name, FlowFormat mapping)
{
    checkSavedName(name, collect(builtInFormats(), &FlowFormat::name));
    mapping.name = name;
    ensureFolder(dataFolder() / "mappings");
    saveFile(dataFolder() / "mappings" / toPath(name + ".json"), toText(mapping.toJson(), 2) + '\n');
}

} // namespace netdojo::flows
