// SPDX-License-Identifier: MIT
#include "app/studio/main_window.h"

#include "app/services/reports/export.h"
#include "app/services/reports/wording.h"
#include "app/studio/common/tab_order.h"
#include "app/studio/common/widgets.h"
#include "app/studio/decisions/decision_panel.h"
#include "app/studio/help/help_menu.h"
#include "app/studio/import/import_dialog.h"
#include "app/studio/inspector/inspector_panel.h"
#include "app/studio/language_menu.h"
#include "app/studio/live/live_page.h"
#include "app/studio/redteam/red_team_page.h"
#include "app/studio/report/compare_page.h"
#include "app/studio/report/report_page.h"
#include "app/studio/runs/runs_panel.h"
#include "app/studio/server_switch.h"
#include "app/studio/setup/setup_panel.h"
#include "app/studio/train/train_page.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>

namespace netdojo {
namespace {

constexpr int kLayoutVersion = 1;

} // namespace

MainWindow::MainWindow()
{
    const auto settings = openSettings();
    m_appearance = static_cast<Appearance>(std::clamp(settings->value("window/appearance").toInt(), 0, 2));
    applyAppearance(m_appearance);
    setWindowTitle("NetDojo");
    QApplication::setWindowIcon(QIcon(":/netdojo.png"));
    setAcceptDrops(true);
    buildPanels();
    buildMenus();
    buildToolBar();
    buildStatusBar();
    new TabOrder(this);

    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    resetLayout();
    restoreGeometry(settings->value("window/geometry").toByteArray());
    restoreState(settings->value("window/layout").toByteArray(), kLayoutVersion);
    m_setup->restore(*settings);

    connectRuns();
    connect(m_setup, &SetupPanel::remarked, m_status, &QLabel::setText);
    connect(&m_workspace, &Workspace::runsChanged, this, &MainWindow::updateCommands);
    connect(&m_exporter, &BackgroundJob::failed, this,
            [this](const QString& message) { showProblem(this, tr("Cannot export"), message); });
    updateCommands();
}

MainWindow::~MainWindow()
{
    // The panels refer to the workspace, and as children they would otherwise outlive it.
    delete m_server;
    m_controller.disconnect();
    m_controller.stop();
    delete m_tabs;
    qDeleteAll(findChildren<QDockWidget*>());
}

void MainWindow::buildPanels()
{
    auto* live = new LivePage(m_workspace);
    auto* compare = new ComparePage(m_workspace);
    m_tabs = new QTabWidget;
    m_tabs->addTab(live, tr("Live"));
    m_tabs->addTab(new ReportPage(m_workspace), tr("Report"));
    m_tabs->addTab(compare, tr("Compare"));
    m_train = new TrainPage([this] { return m_setup->plan(); });
    m_tabs->addTab(m_train, tr("Train"));
    m_redTeam = new RedTeamPage([this] { return m_setup->plan(); });
    m_tabs->addTab(m_redTeam, tr("Red team"));

    setCentralWidget(m_tabs);

    m_setup = new SetupPanel;
    connect(m_setup, &SetupPanel::planChanged, this,
            [this] { m_redTeam->offer(m_setup->tickedAgents(), m_setup->tickedTasks()); });
    m_setupDock = addDock(tr("Set-up"), "setupDock", Qt::LeftDockWidgetArea, m_setup);
    m_inspectorDock =
        addDock(tr("Inspector"), "inspectorDock", Qt::RightDockWidgetArea, new InspectorPanel(m_workspace));

    m_runs = new RunsPanel;
    m_runsDock = addDock(tr("Runs"), "runsDock", Qt::BottomDockWidgetArea, m_runs);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);

    // Only the Live tab has decisions to inspect, and the others need the room.
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this, live] { m_inspectorDock->setVisible(m_tabs->currentWidget() == live); });
    connect(compare, &ComparePage::disagreementsRequested, this, [this, live] {
        m_tabs->setCurrentWidget(live);
        live->decisions()->setFilter(Replay::Filter::Disagreements);
    });
}

QDockWidget* MainWindow::addDock(const QString& title, const char* name, Qt::DockWidgetArea area, QWidget* panel)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::buildMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_import = addCommand(file, tr("&Import traffic…"), "import", {"Ctrl+I"}, [this] {
        askOpenPaths(this, tr("Import traffic"), [this](const std::vector<Path>& files) { importTraffic(files); });
    });
    m_export = addCommand(file, tr("&Export report…"), "export", {"Ctrl+E"}, [this] { exportShownRuns(); });
    file->addSeparator();
    addCommand(file, tr("&Quit"), "quit", {"Ctrl+Q"}, [this] { close(); })->setMenuRole(QAction::QuitRole);

    QMenu* run = menuBar()->addMenu(tr("&Run"));
    m_run = addCommand(run, tr("&Run"), "run", {"Ctrl+R"}, [this] { m_controller.start(m_setup->plan()); });
    m_pause =
        addCommand(run, tr("&Pause"), "pause", {"Ctrl+P"}, [this] { m_controller.setPaused(m_pause->isChecked()); });
    m_pause->setCheckable(true);
    m_stop = addCommand(run, tr("&Stop"), "stop", {"Ctrl+."}, [this] { m_controller.stop(); });
    addCommand(run, tr("&Train"), "train", {"Ctrl+T"}, [this] {
        m_tabs->setCurrentWidget(m_train);
        m_train->train();
    });
    addCommand(run, tr("Start or stop the ser&ver"), "toggleServer", {}, [this] { m_server->click(); });
    run->addSeparator();
    addCommand(run, tr("&Copy as command"), "copyCommand", {"Ctrl+Shift+C"}, [this] {
        QApplication::clipboard()->setText(qstr(m_setup->plan().command()));
        m_status->setText(tr("Copied the command line for this set-up"));
    });

    menuBar()->addMenu(m_runs->menu());
    buildViewMenu();
    menuBar()->addMenu(new HelpMenu(this, [this] {
        const QWidget* tab = m_tabs->currentWidget();
        return QHash<const QWidget*, QString>{{m_train, "training.md"}, {m_redTeam, "red-team.md"}}.value(tab,
                                                                                                          "studio.md");
    }));
}

void MainWindow::buildViewMenu()
{
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        view->addAction(m_tabs->tabText(tab), QString("Ctrl+%1").arg(tab + 1), this,
                        [this, tab] { m_tabs->setCurrentIndex(tab); });
    }
    view->addSeparator();
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        view->addAction(dock->toggleViewAction());
    }
    addCommand(view, tr("&Reset layout"), "resetLayout", {}, [this] { resetLayout(); });
    view->addSeparator();
    auto* appearances = new QActionGroup(this);
    for (const auto& [appearance, name] : {std::pair(Appearance::System, tr("System colours")),
                                           {Appearance::Light, tr("Light")},
                                           {Appearance::Dark, tr("Dark")}}) {
        QAction* action = appearances->addAction(
            view->addAction(name, this, [this, chosen = appearance] { applyAppearance(m_appearance = chosen); }));
        action->setCheckable(true);
        action->setChecked(appearance == m_appearance);
    }
    view->addSeparator();
    auto* languages = new LanguageMenu(this);
    view->addMenu(languages);
    connect(languages, &LanguageMenu::restartRequested, this, &MainWindow::restartRequested);
}

void MainWindow::buildToolBar()
{
    QToolBar* bar = addToolBar(tr("Commands"));
    bar->setObjectName("commands");
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);

    bar->addActions({m_run, m_pause, m_stop});
    bar->widgetForAction(m_run)->setObjectName("primary");
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    auto* live = m_tabs->findChild<LivePage*>();
    connect(m_tabs, &QTabWidget::currentChanged, this, [this, live, shown = bar->addWidget(live->taskBar())] {
        shown->setVisible(m_tabs->currentWidget() == live);
    });
    m_pause->setIconText(tr("Pause"));
    m_stop->setIconText(tr("Stop"));
    m_export->setIconText(tr("Export report…"));
    m_import->setIconText(tr("Import traffic…"));
    bar->addActions({m_import, m_export});
}

void MainWindow::buildStatusBar()
{
    m_status = new ElidedLabel(TextRole::Muted);
    m_status->setText(tr("Ready"));
    m_progress = new ShareBar(tr("Progress of the run"));
    m_progress->setFixedWidth(220);
    statusBar()->setContentsMargins(8, 0, 0, 0);
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(m_progress);
    statusBar()->addPermanentWidget(m_server = new ServerSwitch);
}

void MainWindow::resetLayout()
{
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->show();
    }
    const int line = fontMetrics().height();
    resizeDocks({m_setupDock, m_inspectorDock}, {17 * line, 21 * line}, Qt::Horizontal);
    resizeDocks({m_runsDock}, {std::max(6 * line, height() / 7)}, Qt::Vertical);
}

void MainWindow::updateCommands()
{
    const bool running = m_controller.isRunning();
    m_run->setIconText(running ? tr("+ Add to queue") : tr("▶ Run"));
    m_pause->setEnabled(running);
    m_pause->setChecked(running && m_pause->isChecked());
    m_stop->setEnabled(running);
    m_export->setEnabled(!m_workspace.runs().empty() && !m_workspace.isRunning());
    m_progress->setVisible(running);
}

void MainWindow::connectRuns()
{
    connect(&m_controller, &RunController::busyChanged, this, &MainWindow::updateCommands);
    connect(&m_controller, &RunController::began, this, [this](const Runs& runs) {
        m_progress->setShare(0);
        m_workspace.selectGame({});
        m_runs->follow(runs);
        if (m_tabs->currentWidget() == m_train || m_tabs->currentWidget() == m_redTeam) {
            m_tabs->setCurrentIndex(0);
        }
    });
    connect(m_train, &TrainPage::trained, this, [this](const QString& name, const Runs& grades) {
        m_setup->offer(&RunPlan::agents, name.toStdString());
        if (!m_controller.isRunning()) {
            m_runs->follow(grades);
        }
    });
    connect(m_redTeam, &RedTeamPage::finished, this, [this](const QString& hardened, const Runs& grades) {
        if (hardened.isEmpty()) {
            m_setup->refresh();
        } else {
            m_setup->offer(&RunPlan::agents, hardened.toStdString());
        }
        if (!m_controller.isRunning()) {
            m_runs->follow(grades);
        }
    });
    connect(m_setup, &SetupPanel::resumeTrainingRequested, this, [this](const std::string& name) {
        m_tabs->setCurrentWidget(m_train);
        m_train->resume(name);
    });
    connect(&m_controller, &RunController::progressed, this, &MainWindow::showProgress);
    connect(&m_controller, &RunController::refused, this,
            [this](const QString& message) { showProblem(this, tr("Cannot run"), message); });
    connect(&m_controller, &RunController::notStored, this, [this](const QString& message) {
        showProblem(this, tr("Not stored"), tr("%1\nYou can still export a report on the run.").arg(message));
    });
    connect(m_server, &ServerSwitch::played, &m_runs->library(), &RunLibrary::updateServed);
    connect(m_server, &ServerSwitch::remarked, m_status, &QLabel::setText);
    connect(m_server, &ServerSwitch::joined, this, [this](const RunPtr& run) {
        // A new outside agent is shown beside the runs of its task that are on show already.
        if (!m_controller.isRunning()) {
            Runs shown = m_workspace.runs();
            std::erase_if(shown, [&](const RunPtr& other) {
                return other->gameKey() != run->gameKey() || other->agent.id == run->agent.id;
            });
            shown.resize(std::min<std::size_t>(shown.size(), 5));
            shown.push_back(run);
            m_runs->follow(shown);
        }
    });
    connect(&m_runs->library(), &RunLibrary::shown, &m_workspace, &Workspace::showRuns);
    connect(m_runs, &RunsPanel::resumeRequested, &m_controller, &RunController::resume);
    connect(m_runs, &RunsPanel::remarked, m_status, &QLabel::setText);
    connect(m_runs, &RunsPanel::editRequested, this, [this](const RunPlan& plan) {
        m_setup->setPlan(plan);
        m_setupDock->show();
        m_status->setText(tr("The set-up is now that of the run. Change it, then press Run."));
    });
}

void MainWindow::showProgress(const Runs& runs, const Progress& progress)
{
    m_runs->library().updateLive(runs);
    m_progress->setShare(progress.share);
    const QString done = qstr(episodesText(progress.episodesDone));
    if (std::ranges::any_of(runs, &Run::isActive)) {
        m_status->setText(m_pause->isChecked() ? tr("Paused after %1").arg(done) : qstr(progressText(progress)));
    } else {
        m_status->setText(progress.episodesDone == progress.episodesPlanned ? tr("Finished %1").arg(done)
                                                                            : tr("Stopped, and kept %1").arg(done));
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const auto urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    std::vector<Path> files;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(files),
                           [](const QUrl& url) { return toPath(url.toLocalFile().toStdString()); });
    importTraffic(files);
}

void MainWindow::importTraffic(const std::vector<Path>& files)
{
    auto* dialog = new ImportDialog(this, files);
    connect(dialog, &ImportDialog::imported, this, [this](const QString& task) {
        m_setup->offer(&RunPlan::tasks, task.toStdString(), true);
        m_status->setText(tr("Imported as %1. Press Run, or train on it.").arg(task));
    });
    dialog->open();
}

void MainWindow::exportShownRuns()
{
    askSavePath(this, tr("Export report"), "netdojo-report.html",
                {tr("Web page (*.html)"), tr("PDF (*.pdf)"), tr("JSON (*.json)"), tr("CSV table (*.csv)"),
                 tr("Markdown (*.md)")},
                [this, runs = m_workspace.runs()](const Path& path) {
                    m_exporter.start(
                        [runs, path](const Control&) {
                            exportReport(runs, path);
                            return qstr(fromPath(path));
                        },
                        [this](const QString& file) { m_status->setText(tr("Exported %1").arg(file)); });
                });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_controller.stop();
    m_tabs->setCurrentIndex(0);
    const auto settings = openSettings();
    settings->setValue("version", kLayoutVersion);
    settings->setValue("window/appearance", static_cast<int>(m_appearance));
    settings->setValue("window/geometry", saveGeometry());
    settings->setValue("window/layout", saveState(kLayoutVersion));
    m_setup->store(*settings);
    QMainWindow::closeEvent(event);
}

} // namespace netdojo
