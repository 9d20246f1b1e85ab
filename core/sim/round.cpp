// SPDX-License-Identifier: MIT
#include "core/sim/round.h"

#include "core/base/text.h"

#include <fmt/compile.h>

#include <algorithm>

namespace netdojo {

std::string decisionName(std::uint32_t id)
{
    return fmt::format(FMT_COMPILE("s-{:07}"), id);
}

std::uint32_t decisionId(const std::string& name)
{
    const double id = name.starts_with("s-") ? parseNumber(name.substr(2)).value_or(0) : 0;
    if (id < 1 || id > 1e9 || decisionName(static_cast<std::uint32_t>(id)) != name) {
        throw InputError(tr("\"{}\" is not a session id such as {}.", name.substr(0, 60), decisionName(1)));
    }
    return static_cast<std::uint32_t>(id);
}

Round::Round(std::size_t columns) : m_columns(columns)
{
    resize(0);
}

void Round::resize(std::size_t rows)
{
    if (rows + kPadding > m_stride) {
        // An odd number of cache lines per column keeps the columns from sharing cache sets.
        const std::size_t stride = (((2 * rows / kPadding) + 2) | 1U) * kPadding;
        std::vector<float> values(stride * m_columns);
        for (std::size_t index = 0; index < m_columns; ++index) {
            std::copy_n(column(index), m_size, values.data() + (index * stride));
        }
        m_values = std::move(values);
        m_stride = stride;
        m_ids.resize(stride);
    }
    m_size = rows;
}

void Round::copyRow(std::size_t from, std::size_t to)
{
    for (std::size_t index = 0; index < m_columns; ++index) {
        column(index)[to] = column(index)[from];
    }
    m_ids[to] = m_ids[from];
}

} // namespace netdojo
