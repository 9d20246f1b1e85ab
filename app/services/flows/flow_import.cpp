// SPDX-License-Identifier: MIT
#include "app/services/flows/flow_import.h"

#include "app/services/application.h"
#include "app/services/flows/flow_features.h"
#include "app/services/flows/record_relay.h"
#include "app/services/saving.h"
#include "core/base/resources.h"
#include "core/flows/imports.h"

namespace netdojo::flows {
namespace {

std::vector<FlowFormat> candidatesFor(const std::optional<FlowFormat>& mapping)
{
    std::vector<FlowFormat> formats = knownFormats();
    if (mapping) {
        std::erase_if(formats, [](const FlowFormat& format) { return format.records == FlowFormat::Records::Flows; });
        formats.push_back(*mapping);
    }
    return formats;
}

[[noreturn]] void refuseColumns(const LogLayout& layout, const std::optional<FlowFormat>& mapping)
{
    const std::string found = join(layout.header).substr(0, 300);
    if (mapping) {
        throw InputError(tr("The file lacks these columns of the mapping: {}. It has: {}.",
                            join(mapping->lacks(layout.header)), found));
    }
    const auto formats = knownFormats();
    const auto matched = [&](const FlowFormat& format) {
        return std::ranges::count_if(format.find(layout.header), [](int column) { return column >= 0; });
    };
    const FlowFormat& nearest = *std::ranges::max_element(formats, {}, matched);
    if (matched(nearest) >= 5) {
        throw InputError(tr(
            "This looks like a {} log, but lacks these columns: {}. Export it with them, or map the columns that it has.",
            nearest.name, join(nearest.lacks(layout.header))));
    }
    throw InputError(tr(
        "No known format has these columns: {}. Say what they mean in the import dialog, or with --map FIELD=COLUMN.",
        found));
}

bool fitsPattern(const std::string& value, std::string_view pattern)
{
    return pattern.ends_with('*') ? value.starts_with(pattern.substr(0, pattern.size() - 1)) : value == pattern;
}

double usualInterval(const Flows& flows)
{
    constexpr double kMinute = 60;
    return std::ranges::all_of(flows.times,
                               [](double time) { return std::isnan(time) || std::fmod(time, kMinute) == 0; })
               ? kMinute
               : 1;
}

void checkLabels(const ParsedLogs& logs, const LabelChoices& choices, const RecordingInfo& info)
{
    Strings values = collect(logs.labels, &RawLabel::value);
    values.erase(std::ranges::unique(values, sameName).begin(), values.end());
    std::ranges::for_each(choices, [&](const auto& choice) { choose(tr("label"), choice.first, values); });
    // Known formats spell "benign" in known ways, and a file of attacks alone is common there.
    if (logs.format.needs.empty() && choices.empty() && logs.format.labels.empty() &&
        info.count(LabelKind::Benign) == 0 && info.isLabelled()) {
        throw InputError(
            tr("None of the labels is a usual word for benign: {}. Say which are benign, or that one is an attack.",
               join(values).substr(0, 300)));
    }
}

} // namespace

LogLayout previewLog(const Path& file, const std::optional<FlowFormat>& mapping)
{
    return within(fromPath(file), [&] { return LogLayout::of(LogSource(file).piece(), candidatesFor(mapping)); });
}

std::optional<ParsedLogs> readLogs(const std::vector<Path>& files, const std::optional<FlowFormat>& mapping,
                                   const Control& control, const std::function<void(double)>& progress)
{
    ParsedLogs logs;
    double totalBytes = 1;
    std::ranges::for_each(
        files, [&](const Path& file) { totalBytes += isFile(file) ? static_cast<double>(file_size(file)) : 0; });
    double doneBytes = 0;
    FlowCollector collector;
    RawFlows& raw = collector.result();
    for (const Path& file : files) {
        within(fromPath(file), [&] {
            LogSource source(file);
            const LogLayout layout = LogLayout::of(source.piece(), candidatesFor(mapping));
            if (!layout.format) {
                refuseColumns(layout, mapping);
            }
            logs.format = raw.flows.labels.empty() ? *layout.format : logs.format;
            logs.info.files.push_back(fromPath(file.filename()));
            if (std::ranges::count(logs.info.formats, layout.format->name) == 0) {
                logs.info.formats.push_back(layout.format->name);
            }
            collector.beginFile(layout);
            Skipped skipped;
            RecordRelay relay([&](const Record& record) { collector.take(record); });
            readRecords(
                source, layout, skipped, [&](const Record& record) { relay.add(record); },
                [&] {
                    if (progress) {
                        progress((doneBytes + static_cast<double>(source.bytesRead())) / totalBytes);
                    }
                    return control.proceed();
                });
            relay.finish();
            std::ranges::for_each(skipped, [&](const auto& entry) { raw.skipped[entry.first] += entry.second; });
            doneBytes += static_cast<double>(source.bytesRead());
            if (!control.stopped()) {
                collector.endFile();
            }
        });
        if (control.stopped()) {
            return std::nullopt;
        }
    }
    if (raw.flows.labels.empty()) {
        const Strings reasons = collect(raw.skipped, [](const auto& entry) {
            return fmt::format("{}: {}.", translated(entry.first), entry.second);
        });
        throw InputError(
            raw.handshakes.empty() && raw.queries.empty()
                ? tr("There is a header, but no flow under it. {}", join(reasons, " "))
                : tr("These logs hold TLS or DNS records, but no flows. Import them together with their conn log."));
    }
    logs.flows = finishFlows(raw);
    if (logs.flows.features.empty()) {
        throw InputError(tr(
            "The logs supply no feature. Map at least one column with bytes, packets, a duration, a port or a protocol."));
    }
    logs.labels = std::move(raw.labels);
    logs.info.skipped = raw.skipped;
    logs.unreadableCells = collector.unreadableCells();
    return logs;
}

LabelKind kindOfLabel(const ParsedLogs& logs, const LabelChoices& choices, const std::string& value)
{
    const auto kindNamed = [](const std::string& name) {
        return static_cast<LabelKind>(choose(tr("kind"), name, labelKindNames()));
    };
    for (const LabelChoices* list : {&choices, &logs.format.labels}) {
        if (const auto found =
                std::ranges::find_if(*list, [&](const auto& choice) { return sameName(choice.first, value); });
            found != list->end()) {
            return kindNamed(found->second);
        }
    }
    // KDD Cup 1999 ends each label with a period, and a Chinese keyboard types wide letters.
    const std::string word = lowered(qstr(value).normalized(QString::NormalizationForm_KC).toStdString());
    const std::string bare = word.substr(0, word.find_last_not_of('.') + 1);
    static const Json usual = parseJson(resource("flows/labels.json"));
    for (const Json& entry : usual) {
        const JsonObject rule(entry);
        if (std::ranges::any_of(rule.texts("patterns"),
                                [&](const auto& pattern) { return fitsPattern(bare, pattern); })) {
            return kindNamed(rule.text("kind"));
        }
    }
    return LabelKind::Malicious;
}

RecordingInfo summarise(const ParsedLogs& logs, const LabelChoices& choices, std::optional<double> interval)
{
    RecordingInfo info = logs.info;
    for (const RawLabel& label : logs.labels) {
        info.labels.push_back(
            {label.attack.empty() ? label.value : label.attack, kindOfLabel(logs, choices, label.value)});
    }
    std::ranges::for_each(logs.flows.labels, [&](std::uint16_t label) { ++info.labels[label].count; });
    checkLabels(logs, choices, info);
    info.features = collect(logs.flows.features, [](const auto& entry) { return entry.first; });
    info.interval = interval.value_or(usualInterval(logs.flows));
    info.intervals = playedIntervals(logs.flows, info).size();
    forEachIndex(2, coreCount(), [&, known = info](std::size_t part) {
        if (part == 0) {
            info.repeats = repeatShares(logs.flows, known);
        } else {
            info.hash = hashOf(logs.flows, known);
        }
    });
    return info;
}

FlowFormat mappingFor(const Strings& header, FlowFormat format, const LabelChoices& choices)
{
    const Columns found = format.find(header);
    for (std::size_t field = 0; field < FieldCount; ++field) {
        format.columns[field] = found[field] < 0 ? Strings() : Strings{header[static_cast<std::size_t>(found[field])]};
    }
    format.needs.clear();
    format.labels.insert(format.labels.begin(), choices.begin(), choices.end());
    return format;
}

void checkImportName(const std::string& name, bool replace)
{
    checkSavedName(name, {});
    for (const auto& taken : importNames()) {
        if (sameName(taken, name) && (!replace || taken != name)) {
            throw InputError(tr("There is an import \"{}\" already. Choose another name, or replace it.", taken));
        }
    }
}

void saveImport(const std::string& name, const ParsedLogs& logs, const RecordingInfo& info, bool replace,
                const Control& control)
{
    checkImportName(name, replace);
    ensureFolder(importFile(name).parent_path());
    SafeFile file(importFile(name));
    writeRecording(logs.flows, info, [&](std::string_view bytes) { file.write(bytes); });
    if (!control.stopped()) {
        file.commit();
    }
}

void deleteImport(const std::string& name)
{
    const Strings names = importNames();
    std::filesystem::remove(importFile(names[choose(tr("import"), name, names)]));
}

} // namespace netdojo::flows
