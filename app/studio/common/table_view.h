// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"

#include <QTableView>

namespace netdojo {

/// Shares its width among its columns, and so never scrolls sideways.
class FittedTable : public QTableView
{
    Q_OBJECT

public:
    FittedTable();

    /// Call it when the cells have changed.
    void measureColumns();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    std::vector<int> m_wanted;
};

/// Shows a report Table at its full height.
class TableView : public FittedTable
{
    Q_OBJECT

public:
    explicit TableView(const Table& table);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Table m_table;
};

} // namespace netdojo
