// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/chart.h"

#include <variant>

/// The one model behind the studio's Report and Compare tabs, the command line's tables and every exported format.
/// All of its text is plain: each renderer escapes it.
namespace netdojo {

enum class Tone : std::uint8_t { Plain, Good, Bad, Caution };

struct Cell {
    std::string text;
    Tone tone = Tone::Plain;

    /// Puts the agent's colour beside the text.
    std::string agentId;

    /// From 0 to 1: how strongly the cell is tinted.
    std::optional<double> heat;
    bool strong = false;

    /// From 0 to 1: how full a small bar in the cell is.
    std::optional<double> bar;
};

using Row = std::vector<Cell>;

struct Table {
    std::string title;
    std::string note;
    Row header;
    std::vector<Row> rows;

    /// This many columns hold words and are aligned left. The others hold figures.
    std::size_t textColumns = 1;

    /// Needs the whole width of a page.
    bool wide = false;
};

struct Note {
    std::string headline;
    Strings lines;
    Cell badge;

    /// Shown in a fixed-width font.
    std::string code;
};

using Block = std::variant<Note, Table, Chart>;

struct Section {
    std::string title;
    std::vector<Block> blocks;
};

struct Report {
    std::string title;
    std::string subtitle;
    std::vector<Section> sections;
};

/// The section's blocks in lines of one or two, as every renderer lays them out.
std::vector<std::vector<const Block*>> linesOf(const Section& section);

void dropEmptyTables(Section& section);

/// Fits columns into `room`. Spare room is shared evenly by those that want any. Missing room comes from the widest,
/// which hold words rather than figures.
std::vector<int> shareWidth(std::vector<int> wanted, int room);

/// The opacity of the tint behind a cell with this heat.
constexpr double tintOf(double heat)
{
    return 0.3 * heat * heat;
}

} // namespace netdojo
