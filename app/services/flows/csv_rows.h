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
        parse(text, &sink, &onCell<Sink>, &onRow<Sink>);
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

    void parse(std::string_view text, void* sink, CellCallback cell, RowCallback row);
    void end(void* sink, CellCallback cell, RowCallback row);

    std::shared_ptr<csv_parser> m_parser;
};

} // namespace netdojo::flows
