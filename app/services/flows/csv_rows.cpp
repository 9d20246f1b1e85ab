// SPDX-License-Identifier: MIT
#include "app/services/flows/csv_rows.h"

#include <csv.h>

namespace netdojo::flows {

CsvRows::CsvRows(char separator, bool quoted)
    : m_parser(new csv_parser, [](csv_parser* parser) {
          csv_free(parser);
          delete parser;
      })
{
    csv_init(m_parser.get(), 0);
    csv_set_delim(m_parser.get(), static_cast<unsigned char>(separator));
    csv_set_quote(m_parser.get(), quoted ? '"' : 0);
    csv_set_blk_size(m_parser.get(), std::size_t{64} * 1024);
    m_stateBetweenRows = m_parser->pstate;
}

std::size_t CsvRows::findPlainCells(std::string_view line)
{
    if (m_parser->pstate != m_stateBetweenRows || !line.ends_with('\n')) {
        return 0;
    }
    line.remove_suffix(line.ends_with("\r\n") ? 2 : 1);
    if (line.find(static_cast<char>(csv_get_quote(m_parser.get()))) != std::string_view::npos ||
        line.find('\r') != std::string_view::npos) {
        return 0;
    }
    m_ends.resize(std::max(m_ends.size(), line.size() + 1));
    const auto separator = static_cast<char>(csv_get_delim(m_parser.get()));
    std::uint32_t* end = m_ends.data();
    // Without a branch, which would be mispredicted at every cell.
    for (std::uint32_t position = 0; const char letter : line) {
        *end = position++;
        end += letter == separator ? 1 : 0;
    }
    *end = static_cast<std::uint32_t>(line.size());
    // A line without a separator may be a blank one.
    return end == m_ends.data() ? 0 : static_cast<std::size_t>(end - m_ends.data()) + 1;
}

void CsvRows::parse(std::string_view text, void* sink, CellCallback cell, RowCallback row)
{
    if (csv_parse(m_parser.get(), text.data(), text.size(), cell, row, sink) != text.size()) {
        throw std::runtime_error(csv_strerror(csv_error(m_parser.get())));
    }
}

void CsvRows::end(void* sink, CellCallback cell, RowCallback row)
{
    csv_fini(m_parser.get(), cell, row, sink);
}

Strings CsvRows::splitLine(std::string_view line, char separator, bool quoted)
{
    struct Collector {
        Strings cells;
        void cell(std::string_view text) { cells.emplace_back(text); }
        void endRow() {}
    } collector;
    CsvRows rows(separator, quoted);
    rows.feed(line, collector);
    rows.finish(collector);
    return collector.cells;
}

} // namespace netdojo::flows
