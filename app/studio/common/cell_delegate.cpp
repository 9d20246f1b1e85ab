// SPDX-License-Identifier: MIT
#include "app/studio/common/cell_delegate.h"

#include "app/studio/common/theme.h"
#include "app/studio/common/widgets.h"

#include <QHeaderView>
#include <QPainter>
#include <QTableView>

namespace netdojo {
namespace {

constexpr int kCellPadding = 7;
constexpr int kDotSize = 9;
constexpr int kDotRoom = kDotSize + 6;
constexpr int kBadgePadding = 8;
constexpr int kBarWidth = 26;

QFont cellFont(const Cell& cell, const QFont& font)
{
    const bool badge = cell.tone != Tone::Plain;
    return scaledFont(font, badge ? 0.9 : 1, badge || cell.strong ? QFont::DemiBold : QFont::Normal);
}

void paintDot(QPainter& painter, QPointF centre, const std::string& agentId)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().colour(agentStyle(agentId)));
    painter.drawEllipse(centre, kDotSize / 2.0, kDotSize / 2.0);
}

Qt::Alignment alignmentOf(const CellModel& model, int column)
{
    return (model.holdsFigures(column) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
}

Cell cellAt(const QModelIndex& index)
{
    return qobject_cast<const CellModel*>(index.model())->cell(index.row(), index.column());
}

/// Paints headings as cells, so that they carry their agents' colours and are cut short alike.
class CellHeader : public QHeaderView
{
public:
    explicit CellHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override
    {
        painter->fillRect(area, theme().surface);
        painter->fillRect(area.left(), area.bottom(), area.width(), 1, theme().line);
        painter->setPen(theme().muted);

        paintCell(*painter, area.adjusted(kCellPadding, 0, -kCellPadding, 0), headingOf(section),
                  alignmentOf(cells(), section));
    }

    QSize sectionSizeFromContents(int section) const override
    {
        return {cellWidth(headingOf(section), font()) + (2 * kCellPadding), fontMetrics().height() + 8};
    }

private:
    Cell headingOf(int section) const
    {
        Cell heading = cells().heading(section);
        if (isSortIndicatorShown() && sortIndicatorSection() == section) {
            heading.text += sortIndicatorOrder() == Qt::AscendingOrder ? " ▴" : " ▾";
        }
        return heading;
    }

    const CellModel& cells() const { return *qobject_cast<const CellModel*>(model()); }
};

} // namespace

int cellWidth(const Cell& cell, const QFont& font)
{
    if (cell.bar) {
        return kBarWidth;
    }
    return QFontMetrics(cellFont(cell, font)).horizontalAdvance(qstr(cell.text)) + 2 +
           (cell.agentId.empty() ? 0 : kDotRoom) + (cell.tone == Tone::Plain ? 0 : 2 * kBadgePadding);
}

void paintCell(QPainter& painter, QRect area, const Cell& cell, Qt::Alignment alignment)
{
    painter.save();
    QColor ink = painter.pen().color();
    const int width = std::min(area.width(), cellWidth(cell, painter.font()));
    area = QStyle::alignedRect(Qt::LeftToRight, alignment, {width, area.height()}, area);
    painter.setFont(cellFont(cell, painter.font()));
    const double middle = QRectF(area).center().y();
    if (cell.bar) {
        painter.fillRect(QRectF(area.left(), middle - 2.5, area.width(), 5), theme().line);
        painter.fillRect(QRectF(area.left(), middle - 2.5, area.width() * *cell.bar, 5), theme().muted);
    }
    if (!cell.agentId.empty()) {
        paintDot(painter, {area.left() + (kDotSize / 2.0), middle}, cell.agentId);
        area.setLeft(area.left() + kDotRoom);
    }
    if (cell.tone != Tone::Plain) {
        const double radius = (painter.fontMetrics().height() + 4) / 2.0;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().wash(cell.tone));
        painter.drawRoundedRect(QRectF(area.left(), middle - radius, area.width(), 2 * radius), radius, radius);
        area.adjust(kBadgePadding, 0, -kBadgePadding, 0);
        ink = theme().ink(cell.tone);
    }
    painter.setPen(ink);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(qstr(cell.text), Qt::ElideRight, area.width()));
    painter.restore();
}

QVariant CellModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        const QString text = qstr(cell(index.row(), index.column()).text);
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }
    return role == Qt::TextAlignmentRole ? QVariant(static_cast<int>(alignmentOf(*this, index.column()))) : QVariant();
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section >= columnCount() ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const QString text = qstr(heading(section).text);
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Cell cell = cellAt(index);
    const QRect area = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(area, theme().selection);
    }
    if (cell.heat) {
        painter->fillRect(area, withOpacity(theme().accent, tintOf(*cell.heat)));
    }
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    painter->fillRect(area.left(), area.bottom(), area.width(), 1,
                      focused ? theme().accent : withOpacity(theme().line, 0.6));
    painter->setFont(option.font);
    painter->setPen(theme().text);
    paintCell(*painter, area.adjusted(kCellPadding, 0, -kCellPadding, 0), cell,
              Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()));
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {cellWidth(cellAt(index), option.font) + (2 * kCellPadding), option.fontMetrics.height() + 8};
}

void showCells(QTableView* view, CellModel* model)
{
    view->setHorizontalHeader(new CellHeader(view));
    view->setModel(model);
    view->setItemDelegate(new CellDelegate(view));
    view->setFrameShape(QFrame::NoFrame);
    view->setShowGrid(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->horizontalHeader()->setResizeContentsPrecision(40);
    QHeaderView* rows = view->verticalHeader();
    rows->hide();
    rows->setSectionResizeMode(QHeaderView::Fixed);
    rows->setMinimumSectionSize(1);
    rows->setDefaultSectionSize(view->fontMetrics().height() + 8);
}

} // namespace netdojo
