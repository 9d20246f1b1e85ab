// SPDX-License-Identifier: MIT
#include "app/studio/setup/choice_list.h"

#include "app/studio/common/cell_delegate.h"
#include "app/studio/common/theme.h"
#include "app/studio/common/widgets.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <map>

namespace netdojo {
namespace {

enum ChoiceRole : std::uint16_t { IdRole = Qt::UserRole, SummaryRole, AgentRole };

constexpr int kTickRoom = 28;

class ChoiceDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        const bool ticked = index.data(Qt::CheckStateRole) == Qt::Checked;
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(focused ? QPen(theme().accent) : QPen(Qt::NoPen));
        painter->setBrush(ticked ? QBrush(theme().selection) : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -0.5), 5, 5);

        const int line = option.fontMetrics.height();
        const QRect titleArea(option.rect.left() + kTickRoom, option.rect.top() + 3,
                              option.rect.width() - kTickRoom - 4, line);
        QStyleOptionViewItem mark = option;
        mark.rect = QRect(option.rect.left() + 7, titleArea.center().y() - 6, 14, 14);
        mark.palette.setColor(QPalette::Window, theme().outlineSource());
        mark.state = QStyle::State_Enabled | (ticked ? QStyle::State_On : QStyle::State_Off);
        QStyle::PrimitiveElement element = QStyle::PE_IndicatorItemViewItemCheck;
        if (index.model()->hasChildren(index)) {
            element = option.state.testFlag(QStyle::State_Open) ? QStyle::PE_IndicatorArrowDown
                                                                : QStyle::PE_IndicatorArrowRight;
        }
        QApplication::style()->drawPrimitive(element, &mark, painter);

        painter->setPen(theme().text);
        paintCell(
            *painter, titleArea,
            {.text = index.data().toString().toStdString(), .agentId = index.data(AgentRole).toString().toStdString()},
            Qt::AlignLeft);
        painter->setPen(theme().muted);
        painter->setFont(scaledFont(option.font, 0.86));
        paintCell(*painter, titleArea.translated(0, line - 1), {index.data(SummaryRole).toString().toStdString()},
                  Qt::AlignLeft);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        return {kTickRoom, index.model()->hasChildren(index) ? line + 7 : (2 * line) + 4};
    }

    /// The whole row ticks, not only its box.
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        const auto* mouse = dynamic_cast<QMouseEvent*>(event);
        if (!mouse) {
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        }
        if (event->type() == QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton &&
            !model->hasChildren(index)) {
            model->setData(index, index.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                           Qt::CheckStateRole);
        }
        return false;
    }
};

std::string idOf(const QTreeWidgetItem* item)
{
    return item->data(0, IdRole).toString().toStdString();
}

} // namespace

ChoiceList::ChoiceList(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setItemDelegate(new ChoiceDelegate(this));
    setHeaderHidden(true);
    setFrameShape(NoFrame);
    setIndentation(0);
    setSelectionMode(NoSelection);
    setExpandsOnDoubleClick(false);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(4 * fontMetrics().height());
    connect(this, &QTreeWidget::itemChanged, this, &ChoiceList::ticksChanged);
    connect(this, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
}

void ChoiceList::setChoices(const std::vector<Choice>& choices)
{
    const Strings before = ticked();
    {
        const QSignalBlocker quiet(this);
        clear();
        m_items.clear();
        m_choices = choices;
        std::map<std::string, QTreeWidgetItem*> groups{{"", invisibleRootItem()}};
        for (const Choice& choice : choices) {
            auto& group = groups[choice.group];
            if (!group) {
                const auto members = std::ranges::count(choices, choice.group, &Choice::group);
                group = new QTreeWidgetItem(this, {qstr(fmt::format("{} ({})", choice.group, members))});
            }
            auto* item = m_items.emplace_back(new QTreeWidgetItem(group, {qstr(choice.title)}));
            item->setData(0, IdRole, qstr(choice.id));
            item->setData(0, SummaryRole, qstr(choice.summary));
            item->setData(0, AgentRole, choice.showsAgentColour ? qstr(choice.id) : QString());
            item->setData(0, Qt::AccessibleDescriptionRole, qstr(choice.summary));
            item->setToolTip(0, plainToolTip(qstr(fmt::format("{}\n{}", choice.id, choice.summary))));
        }
    }
    setTicked(before);
}

std::vector<Choice> ChoiceList::tickedChoices() const
{
    std::vector<Choice> choices;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        if (m_items[index]->checkState(0) == Qt::Checked) {
            choices.push_back(m_choices[index]);
        }
    }
    return choices;
}

void ChoiceList::setTicked(const Strings& ids)
{
    {
        const QSignalBlocker quiet(this);
        for (QTreeWidgetItem* item : m_items) {
            const bool wanted = std::ranges::count(ids, idOf(item)) > 0;
            item->setCheckState(0, wanted ? Qt::Checked : Qt::Unchecked);
            if (wanted && item->parent()) {
                item->parent()->setExpanded(true);
            }
        }
    }
    Q_EMIT ticksChanged();
}

Choice ChoiceList::current() const
{
    const auto best = std::ranges::max_element(m_items, {}, [this](const QTreeWidgetItem* item) {
        return std::pair(item == currentItem(), item->checkState(0));
    });
    return m_choices[static_cast<std::size_t>(best - m_items.begin())];
}

} // namespace netdojo
