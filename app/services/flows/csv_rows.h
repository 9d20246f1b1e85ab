// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/text.h"

#include <memory>

struct csv_parser;

namespace netdojo::flows {

/// Splits text into cells as it arrives. `Sink` has cell(std::string_view) and endRow().
class CsvRows
{
public:
    /// Zeek's logs have no quoting.
    CsvRows(char separator, bool quoted);

    template <class Sink>
    void feed(std::string_view text, Sink& sink)
    {
        while (!text.empty()) {
            const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
            text.remove_prefix(line.size());
            if (const std::size_t count = findPlainCells(line); count == 0) {
                parse(line, &sink, &onCell<Sink>, &onRow<Sink>);
            } else {
                for (std::size_t cell = 0, start = 0; cell < count; start = m_ends[cell++] + 1) {
                    sink.cell(unpadded({line.data() + start, m_ends[cell] - start}));
                }
                sink.endRow();
            }
        }
    }
    /// Delivers a last row that has no line end.
    template <class Sink>
    void finish(Sink& sink)
    {
        end(&sink, &onCell<Sink>, &onRow<Sink>);
    }

    static Strings splitLine(std::string_view line, char separator, bool quoted);

private:
    using CellCallback = void (*)(void*, std::size_t, void*);
    using RowCallback = void (*)(int, void*);

    // An exception must not pass through C, so sinks keep theirs until feed() has returned.
    template <class Sink>
    static void onCell(void* text, std::size_t size, void* sink) noexcept
    {
        static_cast<Sink*>(sink)->cell({static_cast<const char*>(text), size});
    }
    template <class Sink>
    static void onRow(int /*end*/, void* sink) noexcept
    {
        static_cast<Sink*>(sink)->endRow();
    }

    static std::string_view unpadded(std::string_view cell)
    {
        while (!cell.empty() && (cell.front() == ' ' || cell.front() == '\t')) {
            cell.remove_prefix(1);
        }
        while (!cell.empty() && (cell.back() == ' ' || cell.back() == '\t')) {
            cell.remove_suffix(1);
        }
        return cell;
    }

    /// Nearly every line of a log is a whole row without quotes, and splitting those is several times faster than
    /// parsing them. Fills m_ends and returns the number of cells, or 0 for any other line.
    std::size_t findPlainCells(std::string_view line);
    void parse(std::string_view text, void* sink, CellCallback cell, RowCallback row);
    void end(void* sink, CellCallback cell, RowCallback row);

    std::shared_ptr<csv_parser> m_parser;
    int m_stateBetweenRows = 0;
    std::vector<std::uint32_t> m_ends;
};

} // namespace netdojo::flows
