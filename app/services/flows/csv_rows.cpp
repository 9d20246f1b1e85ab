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
