// SPDX-License-Identifier: MIT
#include "app/studio/common/table_view.h"

#include "app/services/reports/plain_text.h"
#include "app/studio/common/cell_delegate.h"
#include "app/studio/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

namespace netdojo {
namespace {

class FixedTableModel : public CellModel
{
public:
    FixedTableModel(const Table& table, QObject* parent) : CellModel(parent), m_table(table) {}

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rows.front().size());
    }
    Cell cell(int row, int column) const override
    {
        return m_table.rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    }
    Cell heading(int column) const override
    {
        return m_table.header.empty() ? Cell() : m_table.header[static_cast<std::size_t>(column)];
    }
    bool holdsFigures(int column) const override { return std::cmp_greater_equal(column, m_table.textColumns); }

private:
    const Table& m_table;
};

} // namespace

TableView::TableView(const Table& table) : m_table(table)
{
    showCells(this, new FixedTableModel(m_table, this));
    setAccessibleName(qstr(table.title));
    setSelectionMode(NoSelection);

    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    horizontalHeader()->setVisible(!table.header.empty());
    const int rowHeight = verticalHeader()->defaultSectionSize();
    setFixedHeight(rowHeight * (model()->rowCount() + (table.header.empty() ? 0 : 1)));
    measureColumns();
}

FittedTable::FittedTable()
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FittedTable::measureColumns()
{
    m_wanted.clear();
    for (int column = 0; column < model()->columnCount(); ++column) {
        m_wanted.push_back(isColumnHidden(column)
                               ? 0
                               : std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)));
    }
    fitColumns();
}

void FittedTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void FittedTable::fitColumns()
{

    for (int column = 0; const int width : shareWidth(m_wanted, viewport()->width())) {
        setColumnWidth(column++, width);
    }
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy)) {
        QApplication::clipboard()->setText(qstr(renderText(m_table)));
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace netdojo
