// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/runs/run_library.h"

#include <QWidget>

#include <set>

class QLabel;
class QLineEdit;
class QMenu;

namespace netdojo {

class FittedTable;

/// The history and the queue. What is selected here is what every tab shows.
class RunsPanel : public QWidget
{
    Q_OBJECT

public:
    RunsPanel();

    RunLibrary& library() { return m_library; }
    /// The commands on the selected runs.
    QMenu* menu() const { return m_menu; }

    /// Selects runs that are about to play.
    void follow(const Runs& runs);
    void selectStored(const RunIds& ids);

Q_SIGNALS:
    void editRequested(const netdojo::RunPlan& plan);
    void resumeRequested(const netdojo::RunIds& ids);
    void remarked(const QString& message);

private:
    void buildMenu();
    void updateCommands();
    void fitColumns();
    void showHint();

    std::vector<RunSummary> selected() const;
    RunIds selectedIds(const std::function<bool(const RunSummary&)>& wanted = {}) const;
    void restoreSelection();
    void showSelection();

    void editText(const QString& title, std::string RunSummary::* field,
                  void (History::*store)(const RunIds&, const std::string&));
    void togglePin();
    void withPlans(const std::function<void(const std::vector<RunPlan>&)>& use);
    void remove();
    void undoRemoval();
    void exportSelection();
    void importFile();

    RunLibrary m_library;
    FittedTable* m_table;
    QLineEdit* m_search;
    QLabel* m_hint;
    QMenu* m_menu;
    QAction* m_pin = nullptr;
    QAction* m_resume = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_undo = nullptr;
    QList<QAction*> m_needStored;
    /// By uid, since rows come and go while runs play.
    std::set<std::string> m_selection;
    std::vector<RunIds> m_removed;
    QString m_problem;
    bool m_restoring = false;
    BackgroundJob m_planReader;
};

} // namespace netdojo
