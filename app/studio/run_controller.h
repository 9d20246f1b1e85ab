// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run_queue.h"
#include "app/studio/common/background_job.h"

#include <QTimer>

namespace netdojo {

/// Plays RunQueues in the background, one after another, and reports at a steady pace however fast episodes finish.
class RunController : public QObject
{
    Q_OBJECT

public:
    explicit RunController(QObject* parent = nullptr);

    void start(const RunPlan& plan);
    void resume(const RunIds& ids);
    void setPaused(bool paused) { m_job.setPaused(paused); }
    /// Also drops what is waiting.
    void stop();
    bool isRunning() const { return m_playing || m_checker.isBusy(); }

Q_SIGNALS:
    void busyChanged();
    void began(const netdojo::Runs& runs);
    /// `runs` includes those that wait; `progress` is that of the queue being played.
    void progressed(const netdojo::Runs& runs, const netdojo::Progress& progress);
    /// A plan was refused, and nothing of it ran.
    void refused(const QString& message);
    void notStored(const QString& message);

private:
    using QueuePtr = std::shared_ptr<RunQueue>;

    void request(std::function<QueuePtr()> make);
    void moveOn();
    void report();
    void finishQueue();

    /// Even checking a plan reads files, so queues are made on another thread.
    std::deque<std::function<QueuePtr()>> m_unchecked;
    std::deque<QueuePtr> m_waiting;
    QueuePtr m_playing;
    QTimer m_pace;
    BackgroundJob m_checker;
    BackgroundJob m_job;
};

} // namespace netdojo
