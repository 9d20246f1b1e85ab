// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"

#include <QStyledItemDelegate>

class QTableView;

namespace netdojo {

int cellWidth(const Cell& cell, const QFont& font);
void paintCell(QPainter& painter, QRect area, const Cell& cell, Qt::Alignment alignment);

/// A table whose cells are report Cells.
class CellModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    virtual Cell cell(int row, int column) const = 0;
    virtual Cell heading(int column) const = 0;
    virtual bool holdsFigures(int column) const = 0;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
};

class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

/// Gives a view the studio's look, and the model.
void showCells(QTableView* view, CellModel* model);

} // namespace netdojo
