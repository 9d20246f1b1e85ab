// SPDX-License-Identifier: MIT
#include "app/studio/common/tab_order.h"

#include <QApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLayout>
#include <QMainWindow>

namespace netdojo {
namespace {

void addWidgetsOf(const QLayout& layout, QWidgetList& widgets)
{
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->widget()) {
            widgets << item->widget();
        } else if (item->layout()) {
            addWidgetsOf(*item->layout(), widgets);
        }
    }
}

QWidgetList childrenAsRead(const QWidget* parent)
{
    QWidgetList children;
    if (parent->layout() && !qobject_cast<const QMainWindow*>(parent)) {
        addWidgetsOf(*parent->layout(), children);
    } else {
        children = parent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        std::ranges::stable_sort(children, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    }
    return children;
}

void chain(const QWidget* parent, QWidget*& last)
{
    for (QWidget* child : childrenAsRead(parent)) {
        if (!child->isVisible() || child->isWindow()) {
            continue;
        }
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && !child->focusProxy()) {
            if (last) {
                QWidget::setTabOrder(last, child);
            }
            last = child;
        }
        chain(child, last);
    }
}

} // namespace

TabOrder::TabOrder(QObject* parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool TabOrder::eventFilter(QObject* target, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && target->isWidgetType()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const QWidget* window = qobject_cast<QWidget*>(target)->window();
        if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && !qobject_cast<const QFileDialog*>(window)) {
            QWidget* last = nullptr;
            chain(window, last);
        }
    }
    return false;
}

} // namespace netdojo
