// SPDX-License-Identifier: MIT
#include "app/services/flows/record_relay.h"

#include <algorithm>
#include <span>
#include <utility>

namespace netdojo::flows {

void RecordRelay::add(const Record& record)
{
    constexpr std::size_t kBatchRecords = 2048;
    constexpr std::size_t kBatchBytes = 4'000'000;
    m_filling.resize(std::max(m_filling.size(), m_count + 1));
    for (std::size_t field = 0; std::string & cell : m_filling[m_count]) {
        if (const std::string& text = record[field++]; text.empty()) {
            cell.clear();
        } else {
            cell = text;
            m_bytes += text.size();
        }
    }
    if (++m_count == kBatchRecords || m_bytes > kBatchBytes) {
        handOver();
    }
}

void RecordRelay::handOver()
{
    if (m_taking.valid()) {
        m_taking.get();
    }
    std::swap(m_filling, m_handed);
    m_bytes = 0;
    m_taking = std::async(std::launch::async, [this, count = std::exchange(m_count, 0)] {
        std::ranges::for_each(std::span(m_handed).first(count), std::cref(m_take));
    });
}

void RecordRelay::finish()
{
    handOver();
    m_taking.get();
}

} // namespace netdojo::flows
