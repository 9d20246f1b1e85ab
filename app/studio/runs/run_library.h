// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/history/history.h"
#include "app/studio/common/background_job.h"
#include "app/studio/runs/run_model.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace netdojo {

/// The window's view of the history and the queue. It reads and writes on other threads, and follows what other
/// programs store.
class RunLibrary : public QObject
{
    Q_OBJECT

public:
    explicit RunLibrary(QObject* parent = nullptr);

    RunModel* model() { return &m_model; }

    /// Takes the latest state of all runs that are playing or waiting, or have just ended.
    void updateLive(const Runs& runs);
    /// The same for runs that outside agents are adding to.
    void updateServed(const Runs& runs);
    /// Loads these runs and their baselines. shown() follows, and again whenever one of them changes.
    void show(const std::vector<RunSummary>& wanted);
    /// Runs `work` on another thread, then `done` with the numbers that it returns, once the list has caught up.
    void change(const std::function<RunIds()>& work, const std::function<void(const RunIds&)>& done);

Q_SIGNALS:
    void shown(const netdojo::Runs& runs);
    /// `problem` is empty if the history could be read.
    void listed(const QString& problem);
    void failed(const QString& message);

private:
    void reload();
    void listLive();
    void publish(Runs runs);
    RunPtr liveRun(const std::string& uid) const;

    RunModel m_model;
    /// Runs of this window that the stored list does not cover yet, or never will.
    Runs m_live;
    Runs m_shown;
    std::vector<std::function<void()>> m_afterReload;
    QFileSystemWatcher m_watcher;
    QTimer m_reloadDelay;
    BackgroundJob m_lister;
    BackgroundJob m_loader;
};

} // namespace netdojo
