// SPDX-License-Identifier: MIT
#include "app/services/flows/log_layout.h"

#include "app/services/flows/csv_rows.h"
#include "app/services/flows/json_rows.h"

#include <span>

namespace netdojo::flows {
namespace {

constexpr std::size_t kLinesBeforeHeader = 30;
constexpr std::size_t kSampledLines = 200;
constexpr std::size_t kPreviewRows = 12;
constexpr std::size_t kMostColumns = 2000;

using Lines = std::vector<std::string_view>;

Lines firstLines(std::string_view text)
{
    Lines lines;
    while (!text.empty() && lines.size() < kSampledLines) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (!trimmed(line).empty()) {
            lines.push_back(line);
        }
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    return lines;
}

std::optional<FlowFormat> formatOf(const Strings& header, const std::vector<FlowFormat>& candidates)
{
    const auto found =
        std::ranges::find_if(candidates, [&](const FlowFormat& format) { return format.lacks(header).empty(); });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

LogLayout jsonLayout(const Lines& lines)
{
    LogLayout layout{.syntax = LogLayout::Syntax::JsonLines};
    JsonRow row;
    for (const std::string_view line : lines) {
        if (!readJsonRow(line, row) || row.size() + layout.header.size() > kMostColumns) {
            continue;
        }
        Strings cells;
        for (const auto& [key, value] : row) {
            const auto column = static_cast<std::size_t>(std::ranges::find(layout.header, key) - layout.header.begin());
            layout.header.resize(std::max(layout.header.size(), column + 1), key);
            cells.resize(layout.header.size());
            cells[column] = value;
        }
        layout.firstRows.push_back(cells);
    }
    if (layout.header.empty()) {
        throw InputError(tr(
            "This JSON does not have an object on each line. Write the log as JSON lines, for example with \"jq -c '.[]'\"."));
    }
    return layout;
}

/// The header is the first line that a known format fits or, failing that, the one with the most words.
std::pair<std::size_t, char> findHeader(const Lines& lines, const std::vector<FlowFormat>& candidates)
{
    std::pair<std::size_t, char> best{0, ','};
    std::ptrdiff_t mostWords = 0;
    for (std::size_t line = 0; line < std::min(lines.size(), kLinesBeforeHeader); ++line) {
        for (const char separator : {',', ';', '\t', '|'}) {
            const Strings cells = CsvRows::splitLine(lines[line], separator, true);
            if (cells.size() < 2 || cells.size() > kMostColumns) {
                continue;
            }
            if (formatOf(cells, candidates)) {
                return {line, separator};
            }
            const auto words = std::ranges::count_if(
                cells, [](const auto& cell) { return !cell.empty() && cell.find_first_of("0123456789") != 0; });
            best = words > mostWords ? std::pair(line, separator) : best;
            mostWords = std::max(words, mostWords);
        }
    }
    return best;
}

LogLayout tableLayout(std::string_view text, const Lines& lines, const std::vector<FlowFormat>& candidates)
{
    LogLayout layout;
    auto header = std::ranges::find_if(lines, [](std::string_view line) { return line.starts_with("#fields\t"); });
    const bool isZeek = header != lines.end();
    if (isZeek) {
        layout = {LogLayout::Syntax::Zeek, '\t'};
    } else {
        const auto [line, separator] = findHeader(lines, candidates);
        header = lines.begin() + static_cast<std::ptrdiff_t>(line);
        layout.separator = separator;
    }
    layout.header = CsvRows::splitLine(header->substr(isZeek ? 8 : 0), layout.separator, !isZeek);
    layout.start = static_cast<std::size_t>(header->data() - text.data()) + header->size();
    const std::size_t joinedColumns = layout.header.size();
    if (isZeek) {
        splitLastCell(layout.header);
    }
    for (const std::string_view line : std::span(header + 1, lines.end())) {
        if (!isZeek || !line.starts_with('#')) {
            Strings& cells = layout.firstRows.emplace_back(CsvRows::splitLine(line, layout.separator, !isZeek));
            if (joinedColumns < layout.header.size()) {
                splitLastCell(cells);
            }
        }
    }
    return layout;
}

} // namespace

void splitLastCell(Strings& cells)
{
    if (!cells.empty()) {
        const Strings parts = split(cells.back(), ' ');
        cells.pop_back();
        cells.insert(cells.end(), parts.begin(), parts.end());
    }
}

LogLayout LogLayout::of(std::string_view start, const std::vector<FlowFormat>& candidates)
{
    const Lines lines = firstLines(start);
    if (lines.empty()) {
        throw InputError(tr("The file starts with nothing but empty lines."));
    }
    const std::string_view first = trimmed(lines.front());
    const bool isJson = first.starts_with('{') || first == "[" || first.starts_with("[{");
    LogLayout layout = isJson ? jsonLayout(lines) : tableLayout(start, lines, candidates);
    layout.header.resize(std::min(layout.header.size(), kMostColumns));
    layout.firstRows.resize(std::min(layout.firstRows.size(), kPreviewRows));
    std::ranges::for_each(layout.firstRows, [&](Strings& row) { row.resize(layout.header.size()); });
    layout.format = formatOf(layout.header, candidates);
    return layout;
}

} // namespace netdojo::flows
