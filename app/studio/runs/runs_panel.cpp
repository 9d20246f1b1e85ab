// SPDX-License-Identifier: MIT
#include "app/studio/runs/runs_panel.h"

#include "app/services/history/run_file.h"
#include "app/services/reports/wording.h"
#include "app/studio/common/table_view.h"
#include "app/studio/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTableView>

#include <ranges>

namespace netdojo {
namespace {

constexpr std::size_t kMostShownRuns = 100;

} // namespace

RunsPanel::RunsPanel()
    : m_table(new FittedTable), m_search(new QLineEdit), m_hint(newParagraph({}, TextRole::Muted)),
      m_menu(new QMenu(tr("H&istory"), this))
{
    showCells(m_table, m_library.model());
    m_table->setObjectName("runs");
    m_table->setAccessibleName(tr("Runs"));
    m_table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);

    m_table->horizontalHeader()->setSortIndicator(RunSummary::Number, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);

    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search runs"));
    m_search->setAccessibleName(tr("Search runs"));
    m_search->setClearButtonEnabled(true);
    m_hint->setAlignment(Qt::AlignCenter);
    buildMenu();

    QToolButton* commands = newChip(tr("Commands ▾"));
    commands->setCheckable(false);
    QToolButton* undo = newChip(tr("Undo delete"));
    undo->setCheckable(false);
    undo->hide();
    auto* side = new QWidget;
    side->setFixedWidth(15 * fontMetrics().horizontalAdvance('0'));
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->setContentsMargins({});
    sideColumn->setSpacing(4);
    sideColumn->addWidget(m_search);
    sideColumn->addWidget(commands);
    sideColumn->addWidget(undo);
    sideColumn->addStretch();
    QHBoxLayout* row = newRow({m_table, m_hint, side});
    row->setContentsMargins(6, 4, 6, 0);
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    setLayout(row);

    connect(commands, &QToolButton::clicked, this,
            [this, commands] { m_menu->popup(commands->mapToGlobal(commands->rect().bottomLeft())); });
    connect(undo, &QToolButton::clicked, m_undo, &QAction::trigger);
    connect(m_undo, &QAction::enabledChanged, undo, &QWidget::setVisible);
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { m_menu->popup(m_table->viewport()->mapToGlobal(at)); });
    connect(m_search, &QLineEdit::textChanged, m_library.model(), &RunModel::setSearch);
    connect(m_search, &QLineEdit::textChanged, this, &RunsPanel::showHint);
    connect(m_library.model(), &RunModel::modelReset, this, &RunsPanel::restoreSelection);
    connect(m_library.model(), &RunModel::dataChanged, this, &RunsPanel::updateCommands);
    connect(m_library.model(), &RunModel::dataChanged, this, &RunsPanel::fitColumns);
    connect(m_library.model(), &RunModel::modelReset, this, &RunsPanel::fitColumns);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_restoring) {
            showSelection();
        }
    });
    connect(&m_library, &RunLibrary::listed, this, [this](const QString& problem) {
        m_problem = problem;
        showHint();
    });
    const auto complain = [this](const QString& message) { showProblem(this, tr("History"), message); };
    connect(&m_library, &RunLibrary::failed, this, complain);
    connect(&m_planReader, &BackgroundJob::failed, this, complain);
    restoreSelection();
}

void RunsPanel::buildMenu()
{

    addCommand(m_menu, tr("&Search"), "searchRuns", QKeySequence::Find, [this] { m_search->setFocus(); });
    m_menu->addSeparator();
    m_needStored = {addCommand(m_menu, tr("&Label…"), "labelRuns", {"F2"},
                               [this] { editText(tr("Label"), &RunSummary::label, &History::setLabel); }),
                    addCommand(m_menu, tr("&Note…"), "noteRuns", {"Shift+F2"},
                               [this] { editText(tr("Note"), &RunSummary::note, &History::setNote); }),
                    m_pin = addCommand(m_menu, tr("&Pin as baseline"), "pinRun", {"Ctrl+B"}, [this] { togglePin(); })};
    m_pin->setCheckable(true);
    m_menu->addSeparator();
    m_needStored << addCommand(m_menu, tr("&Edit and rerun"), "editRuns", {"Ctrl+Shift+R"}, [this] {
        withPlans([this](const std::vector<RunPlan>& plans) { Q_EMIT editRequested(RunPlan::merged(plans)); });
    });
    m_needStored << addCommand(m_menu, tr("&Copy as command"), "copyRuns", {}, [this] {
        withPlans([this](const std::vector<RunPlan>& plans) {
            QApplication::clipboard()->setText(qstr(join(collect(plans, &RunPlan::command), "\n")));
            Q_EMIT remarked(tr("Copied the command line"));
        });
    });
    m_resume = addCommand(m_menu, tr("&Resume"), "resumeRuns", {},
                          [this] { Q_EMIT resumeRequested(selectedIds(&RunSummary::canResume)); });
    m_menu->addSeparator();
    m_needStored << addCommand(m_menu, tr("E&xport runs…"), "exportRuns", {}, [this] { exportSelection(); });
    addCommand(m_menu, tr("&Import runs…"), "importRuns", {}, [this] { importFile(); });
    m_menu->addSeparator();
    m_remove = addCommand(m_menu, tr("&Delete"), "deleteRuns", QKeySequence::Delete, [this] { remove(); });
    // The key must not delete runs while the user works in another panel.
    m_remove->setShortcutContext(Qt::WidgetShortcut);
    m_table->addAction(m_remove);
    m_undo = addCommand(m_menu, tr("&Undo delete"), "undoDelete", QKeySequence::Undo, [this] { undoRemoval(); });
}

void RunsPanel::updateCommands()
{
    const auto runs = selected();
    const bool anyStored = std::ranges::any_of(runs, &RunSummary::id);
    std::ranges::for_each(m_needStored, [&](QAction* action) { action->setEnabled(anyStored); });
    m_pin->setEnabled(anyStored && runs.size() == 1);
    m_pin->setChecked(runs.size() == 1 && runs.front().pinned);
    m_resume->setEnabled(anyStored && std::ranges::any_of(runs, &RunSummary::canResume));
    m_remove->setEnabled(anyStored &&
                         std::ranges::none_of(runs, [](const RunSummary& run) { return isActive(run.status); }));
    m_undo->setEnabled(!m_removed.empty());
}

void RunsPanel::fitColumns()
{
    const RunModel& model = *m_library.model();
    const auto rows = std::views::iota(0, model.rowCount());
    for (const auto& [column, field] :
         {std::pair(RunSummary::Label, &RunSummary::label), {RunSummary::Notes, &RunSummary::note}}) {
        m_table->setColumnHidden(column, std::ranges::all_of(rows, [&, text = field](int row) {
                                     return (model.summary(row).*text).empty();
                                 }));
    }
    m_table->measureColumns();
}

void RunsPanel::showHint()
{
    const bool hasRows = m_library.model()->rowCount() > 0;
    const QString empty = m_library.model()->isEmpty() ? tr("Runs appear here, and stay until you delete them.")
                                                       : tr("No run matches the search.");
    m_table->setVisible(hasRows);
    showMessage(m_hint, m_problem.isEmpty() && !hasRows ? empty : m_problem);
}

std::vector<RunSummary> RunsPanel::selected() const
{
    std::vector<RunSummary> runs;
    const auto* model = qobject_cast<const RunModel*>(m_table->model());
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            runs.push_back(model->summary(row));
        }
    }
    std::ranges::stable_sort(runs, {}, &RunSummary::id);
    return runs;
}

RunIds RunsPanel::selectedIds(const std::function<bool(const RunSummary&)>& wanted) const
{
    RunIds ids;
    for (const RunSummary& run : selected()) {
        if (run.id > 0 && (!wanted || wanted(run))) {
            ids.push_back(run.id);
        }
    }
    return ids;
}

void RunsPanel::restoreSelection()
{
    const QScopedValueRollback restoring(m_restoring, true);
    const RunModel& model = *m_library.model();
    const auto isSelected = [&](int row) {
        return row < model.rowCount() && m_selection.contains(model.summary(row).uid);
    };
    QItemSelection selection;
    for (int row = 0; row < model.rowCount(); ++row) {
        const int first = row;
        while (isSelected(row)) {
            ++row;
        }
        if (row > first) {
            selection.select(model.index(first, 0), model.index(row - 1, model.columnCount() - 1));
        }
    }
    m_table->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty()) {
        m_table->selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
    updateCommands();
    showHint();
}

void RunsPanel::showSelection()
{
    auto runs = selected();
    const Strings uids = collect(runs, &RunSummary::uid);
    m_selection = {uids.begin(), uids.end()};
    if (runs.size() > kMostShownRuns) {
        Q_EMIT remarked(tr("%1 runs are selected. The tabs show the newest %2.")
                            .arg(qstr(countText(runs.size())))
                            .arg(kMostShownRuns));
        runs.erase(runs.begin(), runs.end() - kMostShownRuns);
    }
    m_library.show(runs);
    updateCommands();
}

void RunsPanel::follow(const Runs& runs)
{
    m_search->clear();
    const Strings uids = collect(runs, &Run::uid);
    m_selection = {uids.begin(), uids.end()};
    m_library.updateServed(runs);
    restoreSelection();
    std::vector<RunSummary> summaries;
    std::ranges::transform(runs, std::back_inserter(summaries), [](const RunPtr& run) { return RunSummary::of(*run); });
    m_library.show(summaries);
}

void RunsPanel::selectStored(const RunIds& ids)
{
    m_search->clear();
    m_selection.clear();
    const std::set<std::int64_t> wanted(ids.begin(), ids.end());
    for (int row = 0; row < m_library.model()->rowCount(); ++row) {
        if (const RunSummary& run = m_library.model()->summary(row); wanted.contains(run.id)) {
            m_selection.insert(run.uid);
        }
    }
    restoreSelection();
    showSelection();
}

void RunsPanel::editText(const QString& title, std::string RunSummary::* field,
                         void (History::*store)(const RunIds&, const std::string&))
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(title);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput, field == &RunSummary::note);
    dialog->setTextValue(qstr(selected().back().*field));
    if (auto* text = dialog->findChild<QPlainTextEdit*>()) {
        text->setAccessibleName(title);
        text->setTabChangesFocus(true);
    }
    connect(dialog, &QInputDialog::textValueSelected, this, [this, store, ids = selectedIds()](const QString& text) {
        m_library.change(
            [=] {
                (History().*store)(ids, text.toStdString());
                return ids;
            },
            [this](const RunIds&) { showSelection(); });
    });
    dialog->open();
}

void RunsPanel::togglePin()
{
    m_library.change(
        [run = selected().front()] {
            History().setPinned(run.id, !run.pinned);
            return run.pinned ? RunIds() : RunIds{run.id};
        },
        [this](const RunIds& pinned) {
            Q_EMIT remarked(pinned.empty() ? tr("Unpinned")
                                           : tr("Pinned: other runs of this task are now shown beside it"));
        });
}

void RunsPanel::withPlans(const std::function<void(const std::vector<RunPlan>&)>& use)
{
    m_planReader.start(
        [ids = selectedIds()](const Control&) {
            std::vector<RunPlan> plans;
            std::ranges::transform(History().load(ids), std::back_inserter(plans), &Run::plan);
            return plans;
        },
        use);
}

void RunsPanel::remove()
{
    m_library.change(
        [ids = selectedIds()] {
            History().remove(ids);
            return ids;
        },
        [this](const RunIds& ids) {
            m_removed.push_back(ids);
            showSelection();
            Q_EMIT remarked(tr("Runs deleted: %1").arg(ids.size()));
        });
}

void RunsPanel::undoRemoval()
{
    m_library.change(
        [ids = m_removed.back()] {
            History().restore(ids);
            return ids;
        },
        [this](const RunIds& ids) { selectStored(ids); });
    m_removed.pop_back();
    updateCommands();
}

void RunsPanel::exportSelection()
{
    askSavePath(this, tr("Export runs"), "netdojo-runs.json", {tr("JSON (*.json)")},
                [this, ids = selectedIds()](const Path& path) {
                    m_library.change(
                        [=] {
                            exportRuns(ids, path);
                            return ids;
                        },
                        [this, path](const RunIds&) { Q_EMIT remarked(tr("Exported %1").arg(qstr(fromPath(path)))); });
                });
}

void RunsPanel::importFile()
{
    askOpenPath(this, tr("Import runs"), tr("JSON (*.json)"), [this](const Path& path) {
        m_library.change([path] { return importRuns(path); }, [this](const RunIds& ids) { selectStored(ids); });
    });
}

} // namespace netdojo
