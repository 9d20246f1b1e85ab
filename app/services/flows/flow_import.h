// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/raw_flows.h"
#include "core/base/parallel.h"

namespace netdojo::flows {

/// Logs that have been read, whose labels are yet to be told apart.
struct ParsedLogs {
    Flows flows;
    std::vector<RawLabel> labels;
    /// Its files, formats and skipped rows.
    RecordingInfo info;
    /// The format of the first file with flows.
    FlowFormat format;
    std::uint64_t unreadableCells = 0;
};

/// Label values, each with the name of a LabelKind.
using LabelChoices = std::vector<std::pair<std::string, std::string>>;

LogLayout previewLog(const Path& file, const std::optional<FlowFormat>& mapping = {});

/// `mapping` takes the place of the known formats of flows. `progress` gets a share from 0 to 1. Gives nothing if
/// stopped.
std::optional<ParsedLogs> readLogs(const std::vector<Path>& files, const std::optional<FlowFormat>& mapping,
                                   const Control& control, const std::function<void(double)>& progress = {});

/// By the choices, then the mapping's, then the usual spellings. Any other label is an attack.
LabelKind kindOfLabel(const ParsedLogs& logs, const LabelChoices& choices, const std::string& value);

/// All that an import of these logs would say of itself. Throws if a choice names no label, or the labels cannot be
/// told apart.
RecordingInfo summarise(const ParsedLogs& logs, const LabelChoices& choices, std::optional<double> interval = {});

/// A format cut down to the columns that a header has, with these labels: a mapping that fits just such files.
FlowFormat mappingFor(const Strings& header, FlowFormat format, const LabelChoices& choices);

/// Throws if the name cannot be used, or is taken and is not to be replaced.
void checkImportName(const std::string& name, bool replace);
/// Writes the whole import or nothing.
void saveImport(const std::string& name, const ParsedLogs& logs, const RecordingInfo& info, bool replace,
                const Control& control = {});
void deleteImport(const std::string& name);

} // namespace netdojo::flows
