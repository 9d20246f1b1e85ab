// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run_queue.h"
#include "app/studio/common/background_job.h"

#include <QTimer>

namespace netdojo {

/// Plays a RunQueue in the background, and reports on it at a steady pace however fast episodes finish.
class RunController : public QObject
{
    Q_OBJECT

public:
    explicit RunController(QObject* parent = nullptr);

    void start(const RunPlan& plan);
    void setPaused(bool paused) { m_job.setPaused(paused); }
    void stop() { m_job.stop(); }
    bool isRunning() const { return m_job.isBusy(); }

Q_SIGNALS:
    void started();
    void progressed(const netdojo::Runs& runs, const netdojo::Progress& progress);
    void finished();

    /// The plan was refused, and nothing ran. finished() follows.
    void refused(const QString& message);

private:
    void report();
    void finish();

    std::shared_ptr<RunQueue> m_queue;
    QTimer m_pace;
    BackgroundJob m_job;
};

} // namespace netdojo
