// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/log_reader.h"

#include <future>

namespace netdojo::flows {

/// Hands records on in order, but on another thread, so that splitting a log and reading its values overlap.
class RecordRelay
{
public:
    explicit RecordRelay(std::function<void(const Record&)> take) : m_take(std::move(take)) {}

    /// These two throw what `take` threw for an earlier record.
    void add(const Record& record);
    void finish();

private:
    void handOver();

    std::function<void(const Record&)> m_take;
    /// Records are overwritten rather than removed, so their strings keep their memory.
    std::vector<Record> m_filling;
    std::vector<Record> m_handed;
    std::size_t m_count = 0;
    std::size_t m_bytes = 0;
    /// Last, so that it is waited for before the rest is destroyed.
    std::future<void> m_taking;
};

} // namespace netdojo::flows
