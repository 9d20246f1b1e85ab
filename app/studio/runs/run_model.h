// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/history/run_summary.h"
#include "app/studio/common/cell_delegate.h"

namespace netdojo {

/// The stored runs and the queue as one table, searched and sorted.
class RunModel : public CellModel
{
    Q_OBJECT

public:
    using CellModel::CellModel;

    void setStored(std::vector<RunSummary> stored);
    /// These take the place of their stored copies.
    void setLive(std::vector<RunSummary> live);
    void setSearch(const QString& text);
    void sort(int column, Qt::SortOrder order) override;

    const RunSummary& summary(int row) const { return m_rows[static_cast<std::size_t>(row)]->second; }
    bool isEmpty() const { return m_stored.empty() && m_live.empty(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Cell cell(int row, int column) const override;
    Cell heading(int column) const override;
    bool holdsFigures(int column) const override;

private:
    /// A place in the order of numbers, where runs that are not stored yet come last, and the run.
    using Entry = std::pair<std::int64_t, RunSummary>;

    bool comesBefore(const Entry& left, const Entry& right) const;
    /// Keeps the view's selection and position unless rows come, go or move.
    void arrange();

    std::vector<Entry> m_stored;
    std::vector<Entry> m_live;
    std::vector<const Entry*> m_rows;
    QStringList m_words;
    RunSummary::Column m_sortColumn = RunSummary::Number;
    bool m_descending = true;
};

} // namespace netdojo
