// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"

#include <QTableView>

namespace netdojo {

/// Shows a report Table at its full height, with the width shared among its columns.
class TableView : public QTableView
{
    Q_OBJECT

public:
    explicit TableView(const Table& table);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Table m_table;
    std::vector<int> m_wanted;
};

} // namespace netdojo
