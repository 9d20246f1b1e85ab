// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/replay.h"
#include "app/studio/common/cell_delegate.h"

namespace netdojo {

/// The rows of a replay that pass a filter, with a column per agent.
class DecisionModel : public CellModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { TickColumn, KeyColumn, TruthColumn, FirstAgentColumn };

    using CellModel::CellModel;

    void show(const ReplayPtr& replay, Replay::Filter filter);
    std::size_t replayRow(int row) const { return m_rows[static_cast<std::size_t>(row)]; }
    int tickAt(int row) const { return m_replay->arrival(replayRow(row)).tick; }

    /// The first row at or after the tick, or else the last row.
    int rowNear(int tick) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Cell cell(int row, int column) const override;
    Cell heading(int column) const override;
    bool holdsFigures(int /*column*/) const override { return false; }

private:
    const Task& task() const { return *m_replay->runs().front()->task; }

    ReplayPtr m_replay;
    std::span<const std::uint32_t> m_rows;
};

} // namespace netdojo
