// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/common/theme.h"
#include "app/studio/run_controller.h"
#include "app/studio/workspace.h"

#include <QMainWindow>

class QLabel;
class QTabWidget;

namespace netdojo {

class RedTeamPage;
class RunsPanel;
class ServerSwitch;
class SetupPanel;
class ShareBar;
class TrainPage;

/// Lays the panels out and wires them together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    const Workspace& workspace() const { return m_workspace; }
    const RunController& controller() const { return m_controller; }

Q_SIGNALS:
    void restartRequested();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildPanels();
    QDockWidget* addDock(const QString& title, const char* name, Qt::DockWidgetArea area, QWidget* panel);

    void buildMenus();
    void buildViewMenu();
    void buildToolBar();
    void buildStatusBar();
    void resetLayout();
    void updateCommands();
    void connectRuns();
    void showProgress(const Runs& runs, const Progress& progress);
    void importTraffic(const std::vector<Path>& files);
    void exportShownRuns();

    Workspace m_workspace;
    RunController m_controller;
    BackgroundJob m_exporter;
    Appearance m_appearance = Appearance::System;
    QTabWidget* m_tabs = nullptr;
    SetupPanel* m_setup = nullptr;
    ServerSwitch* m_server = nullptr;
    RedTeamPage* m_redTeam = nullptr;
    TrainPage* m_train = nullptr;
    RunsPanel* m_runs = nullptr;
    QDockWidget* m_runsDock = nullptr;
    QDockWidget* m_setupDock = nullptr;
    QDockWidget* m_inspectorDock = nullptr;
    QAction* m_run = nullptr;
    QAction* m_pause = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_import = nullptr;
    QAction* m_export = nullptr;
    QLabel* m_status = nullptr;
    ShareBar* m_progress = nullptr;
};

} // namespace netdojo
