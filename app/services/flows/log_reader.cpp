// SPDX-License-Identifier: MIT
#include "app/services/flows/log_reader.h"

#include "app/services/flows/csv_rows.h"
#include "app/services/flows/json_rows.h"

#include <unordered_map>

namespace netdojo::flows {
namespace {

using Take = std::function<void(const Record&)>;

/// Keeps the mapped cells of each row of a table, and lets the others go by.
class TableReader
{
public:
    TableReader(const LogLayout& layout, Skipped& skipped, const Take& take)
        : m_format(*layout.format), m_isZeek(layout.syntax == LogLayout::Syntax::Zeek), m_skipped(skipped), m_take(take)
    {
        useHeader(layout.header);
    }

    void cell(std::string_view text)
    {
        if (m_isZeek) {
            m_cells.emplace_back(text);
        } else {
            keep(text);
        }
    }

    void endRow()
    {
        try {
            if (!m_failure && (!m_isZeek || placeZeekCells())) {
                judgeRow();
            }
        } catch (...) {
            m_failure = std::current_exception();
        }
        m_column = m_filledUpTo = 0;
        m_cells.clear();
        ++m_rows;
    }

    void read(LogSource& source, const LogLayout& layout, const std::function<bool()>& proceed)
    {
        CsvRows rows(layout.separator, !m_isZeek);
        std::size_t sinceRowEnded = 0;
        for (auto piece = source.piece().substr(layout.start); !source.piece().empty();
             source.advance(), piece = source.piece()) {
            const std::size_t before = m_rows;
            rows.feed(piece, *this);
            sinceRowEnded = m_rows > before ? 0 : sinceRowEnded + piece.size();
            if (m_failure) {
                std::rethrow_exception(m_failure);
            }
            if (sinceRowEnded > kLongestLine) {
                throw lineTooLong();
            }
            if (!proceed()) {
                return;
            }
        }
        m_atEnd = true;
        rows.finish(*this);
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
    }

private:
    void useHeader(const Strings& header)
    {
        m_header = header;
        m_record = {};
        m_mappedColumns.clear();
        m_fieldsOfColumn.assign(header.size(), {});
        const Columns columns = m_format.find(header);
        for (std::uint8_t field = 0; field < FieldCount; ++field) {
            if (columns[field] >= 0) {
                m_fieldsOfColumn[static_cast<std::size_t>(columns[field])].push_back(static_cast<Field>(field));
                m_mappedColumns.push_back(static_cast<std::size_t>(columns[field]));
            }
        }
    }

    void keep(std::string_view text)
    {
        if (m_column < m_fieldsOfColumn.size()) {
            for (const Field field : m_fieldsOfColumn[m_column]) {
                m_record[field] = text;
            }
        }
        ++m_column;
        m_filledUpTo = text.empty() ? m_filledUpTo : m_column;
    }

    /// False for one of Zeek's own lines. Logs that were joined end to end may change their columns at such a line.
    bool placeZeekCells()
    {
        const bool isOwn = !m_cells.empty() && m_cells.front().starts_with('#');
        if (isOwn && m_cells.front() == "#fields") {
            m_cells.erase(m_cells.begin());
            splitLastCell(m_cells);
            if (const Strings lacking = m_format.lacks(m_cells); !lacking.empty()) {
                throw InputError(tr("A later header in the file lacks these columns: {}.", join(lacking)));
            }
            useHeader(m_cells);
        } else if (!isOwn) {
            if (m_cells.size() < m_header.size()) {
                splitLastCell(m_cells);
            }
            std::ranges::for_each(m_cells, [this](const std::string& text) { keep(text); });
        }
        return !isOwn;
    }

    void judgeRow()
    {
        const auto repeatsHeader = [this](std::size_t column) {
            return sameName(m_record[m_fieldsOfColumn[column].front()], m_header[column]);
        };
        if (m_filledUpTo == 0) {
            ++m_skipped[trLater("Rows that hold only separators")];
        } else if (m_column < m_header.size() && m_atEnd) {
            throw cutOffFile();
        } else if (m_column < m_header.size() || m_filledUpTo > m_header.size()) {
            ++m_skipped[trLater("Rows with too few or too many cells")];
        } else if (std::ranges::all_of(m_mappedColumns, repeatsHeader)) {
            ++m_skipped[trLater("Repeats of the header")];
        } else {
            m_take(m_record);
        }
    }

    const FlowFormat& m_format;
    bool m_isZeek;
    Skipped& m_skipped;
    const Take& m_take;
    Strings m_header;
    std::vector<std::vector<Field>> m_fieldsOfColumn;
    std::vector<std::size_t> m_mappedColumns;
    Record m_record;
    Strings m_cells;
    std::size_t m_column = 0;
    std::size_t m_filledUpTo = 0;
    std::size_t m_rows = 0;
    bool m_atEnd = false;
    std::exception_ptr m_failure;
};

class JsonLinesReader
{
public:
    JsonLinesReader(const FlowFormat& format, Skipped& skipped, const Take& take)
        : m_format(format), m_skipped(skipped), m_take(take)
    {
    }

    void read(LogSource& source, const std::function<bool()>& proceed)
    {
        std::string line;
        for (; !source.piece().empty(); source.advance()) {
            std::string_view piece = source.piece();
            for (auto end = piece.find_first_of("\r\n"); end != std::string_view::npos;
                 end = piece.find_first_of("\r\n")) {
                if (!readLine(line.append(piece.substr(0, end)))) {
                    ++m_skipped[trLater("Lines that are not JSON objects")];
                }
                line.clear();
                piece.remove_prefix(end + 1);
            }
            if (line.append(piece).size() > kLongestLine) {
                throw lineTooLong();
            }
            if (!proceed()) {
                return;
            }
        }
        if (!readLine(line)) {
            throw cutOffFile();
        }
    }

private:
    bool readLine(std::string_view line)
    {
        constexpr std::size_t kMostRememberedKeys = 10'000;
        if (trimmed(line).empty()) {
            return true;
        }
        if (!readJsonRow(line, m_row)) {
            return false;
        }
        std::ranges::for_each(m_record, &std::string::clear);
        for (const auto& [key, value] : m_row) {
            if (m_fieldsOfKey.size() > kMostRememberedKeys) {
                m_fieldsOfKey.clear();
            }
            const auto [entry, isNew] = m_fieldsOfKey.try_emplace(key);
            if (isNew) {
                const Columns columns = m_format.find({key});
                for (std::size_t field = 0; field < columns.size(); ++field) {
                    entry->second.resize(entry->second.size() + (columns[field] == 0 ? 1 : 0), field);
                }
            }
            for (const std::size_t field : entry->second) {
                m_record[field] = value;
            }
        }
        m_take(m_record);
        return true;
    }

    const FlowFormat& m_format;
    Skipped& m_skipped;
    const Take& m_take;
    std::unordered_map<std::string, std::vector<std::size_t>> m_fieldsOfKey;
    JsonRow m_row;
    Record m_record;
};

} // namespace

void readRecords(LogSource& source, const LogLayout& layout, Skipped& skipped, const Take& take,
                 const std::function<bool()>& proceed)
{
    if (layout.syntax == LogLayout::Syntax::JsonLines) {
        JsonLinesReader(layout.format.value(), skipped, take).read(source, proceed);
    } else {
        TableReader(layout, skipped, take).read(source, layout, proceed);
    }
}

} // namespace netdojo::flows
