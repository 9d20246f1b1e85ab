// SPDX-License-Identifier: MIT
#include "tests/support/studio.h"

#include "app/services/application.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

namespace netdojo::test {
namespace {

constexpr int kPatienceMs = 60'000;

void require(bool condition, const QString& what)
{
    if (!condition) {
        throw std::runtime_error("The window has no " + what.toStdString());
    }
}

} // namespace

Studio::Studio()
{
    window.resize(1280, 720);
    window.show();
    require(QTest::qWaitForWindowExposed(&window), "picture");
}

void Studio::toggle(const char* list, const QString& title) const
{
    auto* tree = find<QTreeWidget>(list);
    const auto matches = [&] { return tree->findItems(title, Qt::MatchExactly | Qt::MatchRecursive); };
    require(QTest::qWaitFor([&] { return !matches().isEmpty(); }), title);
    tree->scrollToItem(matches().front());
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualItemRect(matches().front()).center());
}

void Studio::type(const char* field, const QString& text) const
{
    auto* edit = find<QWidget>(field);
    QTest::keySequence(edit, QKeySequence::SelectAll);
    QTest::keyClick(edit, Qt::Key_Delete);
    QTest::keyClicks(edit, text);
}

void Studio::click(const QString& text) const
{
    QAbstractButton* target = nullptr;
    const auto appears = [&] {
        for (auto* button : window.findChildren<QAbstractButton*>()) {
            const bool usable = button->isVisible() && button->isEnabled();
            target = usable && button->text().remove('&').startsWith(text) ? button : target;
        }
        return target != nullptr;
    };
    require(QTest::qWaitFor(appears, kPatienceMs), text);
    QTest::mouseClick(target, Qt::LeftButton, {}, QPoint(8, target->height() / 2));
}

void Studio::command(const char* name) const
{
    auto* action = find<QAction>(name);
    require(QTest::qWaitFor([&] { return action->isEnabled(); }), name);
    action->trigger();
}

void Studio::selectRun(int row, Qt::KeyboardModifiers modifiers) const
{
    auto* table = find<QTableView>("runs");
    require(QTest::qWaitFor([&] { return table->model()->rowCount() > row; }), "such run");
    const QModelIndex index = table->model()->index(row, 1);
    table->scrollTo(index);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, modifiers, table->visualRect(index).center());
}

void Studio::openTab(const QString& title) const
{
    for (auto* bar : window.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->isVisible() && bar->tabText(tab) == title) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                return;
            }
        }
    }
    require(false, title);
}

void Studio::runToEnd() const
{
    click(qstr(tr("▶ Run")));
    const auto settled = [this] {
        const ReplayPtr& replay = window.workspace().replay();
        return !window.controller().isRunning() && replay && replay->runs() == window.workspace().field();
    };
    require(QTest::qWaitFor(settled, kPatienceMs), "finished run");
}

void Studio::chooseFile(const std::string& path) const
{
    const auto dialogs = window.findChildren<QFileDialog*>();
    require(!dialogs.isEmpty(), "file dialog");
    auto* name = dialogs.back()->findChild<QLineEdit*>("fileNameEdit");
    name->setText(qstr(path));
    QTest::keyClick(name, Qt::Key_Return);
}

std::string Studio::visibleText() const
{
    QStringList texts;
    for (const auto* label : window.findChildren<QLabel*>()) {
        texts << (label->isVisible() ? label->text() : QString());
    }
    for (const auto* table : window.findChildren<QTableView*>()) {
        const QAbstractItemModel* model = table->model();
        for (int row = 0; table->isVisible() && row < std::min(50, model->rowCount()); ++row) {
            for (int column = 0; column < model->columnCount(); ++column) {
                texts << model->index(row, column).data().toString();
            }
        }
    }
    return texts.join('\n').toStdString();
}

bool Studio::shows(const std::string& text) const
{
    return QTest::qWaitFor([&] { return visibleText().find(text) != std::string::npos; }, kPatienceMs);
}

} // namespace netdojo::test
