// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/cursor.h"

namespace netdojo::server {

/// What a client is shown: the decision in focus or, in a batch, all that wait in its round.
class Observation
{
public:
    explicit Observation(bool isBatch = false) : m_isBatch(isBatch) {}

    /// Copies the values, which are still shown once the episode has ended.
    void take(const Cursor& cursor);

    /// An action for each decision shown. Throws unless all are valid.
    void readAnswer(const Json& decision, const Description& description, std::vector<Action>& actions) const;

    /// Appends the members of a JSON object. They are written directly, since this is most of a step's time.
    void write(const Description& description, fmt::memory_buffer& text) const;

private:
    bool m_isBatch;
    int m_tick = 0;
    std::vector<std::uint32_t> m_ids;
    /// A row of columns per id.
    std::vector<float> m_values;
};

} // namespace netdojo::server
