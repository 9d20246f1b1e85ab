// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace netdojo {

/// How outside programs write a decision's id, and back. Reading throws unless the name has that form.
std::string decisionName(std::uint32_t id);
std::uint32_t decisionId(const std::string& name);

/// The decisions now waiting, and all that an agent may know about them. Values are in their own units and
/// stored by column, which is how vector code writes and reads them.
class Round
{
public:
    /// Vector code may read and write this many values past the last row of any column.
    static constexpr std::size_t kPadding = 16;

    explicit Round(std::size_t columns);

    int tick() const { return m_tick; }
    std::size_t size() const { return m_size; }
    std::size_t columnCount() const { return m_columns; }
    const float* column(std::size_t index) const { return m_values.data() + (index * m_stride); }
    float value(std::size_t row, std::size_t index) const { return column(index)[row]; }

    /// Counts up in the order of arrival, and stays with a decision that comes back.
    std::uint32_t id(std::size_t row) const { return m_ids[row]; }

    void setTick(int tick) { m_tick = tick; }
    void setId(std::size_t row, std::uint32_t id) { m_ids[row] = id; }
    float* column(std::size_t index) { return m_values.data() + (index * m_stride); }

    /// Keeps the rows that remain.
    void resize(std::size_t rows);
    void copyRow(std::size_t from, std::size_t to);

private:
    std::size_t m_columns;
    std::size_t m_stride = 0;
    std::size_t m_size = 0;
    int m_tick = 0;
    std::vector<float> m_values;
    std::vector<std::uint32_t> m_ids;
};

} // namespace netdojo
