// SPDX-License-Identifier: MIT
#include "app/server/observation.h"

#include "core/base/json.h"

#include <fmt/compile.h>

namespace netdojo::server {
namespace {

void append(fmt::memory_buffer& text, std::string_view part)
{
    text.append(part);
}

void appendNumber(fmt::memory_buffer& text, float value)
{
    if (std::isnan(value)) {
        append(text, "null");
    } else {
        std::array<char, 32> digits;
        text.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), value));
    }
}

/// Writes each item, as a list or, for a lone one, bare.
template <class Write>
void appendEach(fmt::memory_buffer& text, std::size_t count, bool asList, Write write)
{
    if (!asList) {
        write(0);
        return;
    }
    for (std::size_t index = 0; index < count; ++index) {
        text.push_back(index == 0 ? '[' : ',');
        write(index);
    }
    text.push_back(']');
}

} // namespace

void Observation::take(const Cursor& cursor)
{
    const Round& round = cursor.episode().round();
    m_tick = round.tick();
    m_ids.clear();
    m_values.clear();
    for (std::size_t row = cursor.focus(); row < (m_isBatch ? round.size() : cursor.focus() + 1); ++row) {
        if (cursor.episode().outcomes()[row].verdict == Verdict::Open) {
            m_ids.push_back(round.id(row));
            for (std::size_t column = 0; column < round.columnCount(); ++column) {
                m_values.push_back(round.value(row, column));
            }
        }
    }
}

void Observation::readAnswer(const Json& decision, const Description& description, std::vector<Action>& actions) const
{
    if (!m_isBatch) {
        actions.assign(1, description.readAction(decision));
        return;
    }
    if (!decision.is_array() || decision.size() != m_ids.size()) {
        throw InputError(fmt::format("This episode is batched, so the decision must be a list of {} actions, one for "
                                     "each id.",
                                     m_ids.size()));
    }
    actions.resize(m_ids.size());
    std::ranges::transform(decision, actions.begin(), [&](const Json& each) { return description.readAction(each); });
}

void Observation::write(const Description& description, fmt::memory_buffer& text) const
{
    const std::size_t columns = description.columns.size();
    const auto appendField = [&](std::string_view name, auto writeRow) {
        append(text, ",\"");
        append(text, name);
        append(text, "\":");
        appendEach(text, m_ids.size(), m_isBatch, writeRow);
    };
    fmt::format_to(fmt::appender(text), FMT_COMPILE(R"("tick":{})"), m_tick);
    appendField("id", [&](std::size_t row) {
        text.push_back('"');
        append(text, decisionName(m_ids[row]));
        text.push_back('"');
    });
    for (std::size_t column = 0; column < columns; ++column) {
        appendField(description.columns[column].name,
                    [&](std::size_t row) { appendNumber(text, m_values[(row * columns) + column]); });
    }
    appendField("vector", [&](std::size_t row) {
        appendEach(text, description.featureCount, true, [&](std::size_t column) {
            appendNumber(text, description.columns[column].asInput(m_values[(row * columns) + column]));
        });
    });
}

} // namespace netdojo::server
