// SPDX-License-Identifier: MIT
#include "app/studio/decisions/decision_model.h"

#include "app/services/reports/decision_section.h"
#include "app/services/reports/wording.h"

namespace netdojo {

void DecisionModel::show(const ReplayPtr& replay, Replay::Filter filter)
{
    beginResetModel();
    m_replay = replay && !replay->runs().empty() ? replay : nullptr;
    m_rows = m_replay ? std::span(m_replay->rows(filter)) : std::span<const std::uint32_t>();
    endResetModel();
}

int DecisionModel::rowNear(int tick) const
{
    const auto found =
        std::ranges::lower_bound(m_rows, tick, {}, [this](std::uint32_t row) { return m_replay->arrival(row).tick; });
    return std::min(static_cast<int>(found - m_rows.begin()), rowCount() - 1);
}

int DecisionModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int DecisionModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_replay ? 0 : FirstAgentColumn + static_cast<int>(m_replay->runs().size());
}

Cell DecisionModel::cell(int row, int column) const
{
    const std::size_t shown = replayRow(row);
    switch (column) {
    case TickColumn:
        return {std::to_string(tickAt(row))};
    case KeyColumn: {
        const std::size_t run = m_replay->witness(shown);
        const std::size_t key = task().description->keyColumn;
        return {task().description->columns[key].display(
            m_replay->logs()[run]->observation(m_replay->handling(shown, run).first)[key])};
    }
    case TruthColumn:
        return {situationText(task(), m_replay->arrival(shown).truth)};
    default:
        break;
    }
    const auto run = static_cast<std::size_t>(column - FirstAgentColumn);
    const Replay::Handling handling = m_replay->handling(shown, run);
    if (!handling.met()) {
        return {"–"};
    }
    const std::string text = handlingText(*m_replay, shown, run);
    const Outcome& outcome = m_replay->logs()[run]->decisions[handling.last].outcome;
    if (outcome.verdict == Verdict::Unjudged) {
        return {text, outcome.played == task().description->passAction ? Tone::Plain : Tone::Caution};
    }
    return outcome.verdict == Verdict::Correct ? Cell{text} : Cell{"✕ " + text, Tone::Bad};
}

Cell DecisionModel::heading(int column) const
{
    switch (column) {
    case TickColumn:
        return {tr("Tick").toStdString()};
    case KeyColumn:
        return {translated(task().description->columns[task().description->keyColumn].label)};
    case TruthColumn:
        return {tr("Truth").toStdString()};
    default:
        return agentCell(*m_replay->runs()[static_cast<std::size_t>(column - FirstAgentColumn)]);
    }
}

} // namespace netdojo
