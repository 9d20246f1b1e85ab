// SPDX-License-Identifier: MIT
#include "app/studio/runs/run_model.h"

#include <set>

namespace netdojo {

void RunModel::setStored(std::vector<RunSummary> stored)
{
    // The rows point into the old list until they are arranged.
    const auto old = std::exchange(m_stored, {});
    for (RunSummary& run : stored) {
        m_stored.emplace_back(run.id, std::move(run));
    }
    arrange();
}

void RunModel::setLive(std::vector<RunSummary> live)
{
    const auto old = std::exchange(m_live, {});
    for (RunSummary& run : live) {
        const auto stored = std::ranges::lower_bound(m_stored, run.id, std::greater(), &Entry::first);
        if (stored != m_stored.end() && stored->first == run.id) {
            run.label = stored->second.label;
            run.note = stored->second.note;
            run.pinned = stored->second.pinned;
        }
        m_live.emplace_back(run.id > 0 ? run.id : INT32_MAX + std::ssize(m_live), std::move(run));
    }
    arrange();
}

void RunModel::setSearch(const QString& text)
{
    m_words = text.split(' ', Qt::SkipEmptyParts);
    arrange();
}

void RunModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = static_cast<RunSummary::Column>(std::max(column, 0));
    m_descending = order == Qt::DescendingOrder;
    arrange();
}

bool RunModel::comesBefore(const Entry& left, const Entry& right) const
{
    const auto by = [&](auto key) {
        const auto order = std::invoke(key, left.second) <=> std::invoke(key, right.second);
        return order == 0 ? left.first < right.first : order < 0;
    };
    switch (m_sortColumn) {
    case RunSummary::AgentName:
        return by(&RunSummary::agentTitle);
    case RunSummary::TaskName:
        return by(&RunSummary::taskTitle);
    case RunSummary::Seeds:
        return by(&RunSummary::episodes);
    case RunSummary::Score:
    case RunSummary::ScoreInterval:
        return by([](const RunSummary& run) { return run.score.mean; });
    case RunSummary::Result:
        return by([](const RunSummary& run) { return std::pair(run.status, run.passed); });
    case RunSummary::Started:
        return by(&RunSummary::startedAt);
    case RunSummary::Label:
        return by(&RunSummary::label);
    case RunSummary::Notes:
        return by(&RunSummary::note);
    default:
        return left.first < right.first;
    }
}

void RunModel::arrange()
{
    std::vector<const Entry*> rows;
    std::set<std::string_view> live;
    for (const auto* source : {&m_live, &m_stored}) {
        for (const Entry& entry : *source) {
            const bool counts =
                source == &m_live ? live.insert(entry.second.uid).second : !live.contains(entry.second.uid);
            if (counts && entry.second.matches(m_words)) {
                rows.push_back(&entry);
            }
        }
    }
    std::ranges::sort(rows, [this](const Entry* left, const Entry* right) {
        return m_descending ? comesBefore(*right, *left) : comesBefore(*left, *right);
    });

    const auto uidOf = [](const Entry* entry) -> const std::string& { return entry->second.uid; };
    if (!std::ranges::equal(rows, m_rows, {}, uidOf, uidOf)) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (!rows.empty()) {
        m_rows = std::move(rows);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int RunModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RunModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : RunSummary::ColumnCount;
}

Cell RunModel::cell(int row, int column) const
{
    return summary(row).cell(static_cast<RunSummary::Column>(column));
}

Cell RunModel::heading(int column) const
{
    return RunSummary::heading(static_cast<RunSummary::Column>(column));
}

bool RunModel::holdsFigures(int column) const
{
    return column == RunSummary::Seeds || column == RunSummary::Score;
}

} // namespace netdojo
