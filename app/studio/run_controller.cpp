// SPDX-License-Identifier: MIT
#include "app/studio/run_controller.h"

namespace netdojo {

RunController::RunController(QObject* parent) : QObject(parent)
{
    m_pace.setInterval(60);
    connect(&m_pace, &QTimer::timeout, this, &RunController::report);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        Q_EMIT refused(message);
        finish();
    });
}

void RunController::start(const RunPlan& plan)
{
    // Even checking the plan reads files, so the queue is made on the other thread and handed back.
    m_job.start(
        [this, plan](const Control& control) {
            auto queue = std::make_shared<RunQueue>(plan);
            QMetaObject::invokeMethod(this, [this, queue] { m_queue = queue; });
            queue->execute(control);
        },
        [this] { finish(); });
    m_pace.start();
    Q_EMIT started();
}

void RunController::report()
{
    if (m_queue) {
        Q_EMIT progressed(m_queue->snapshot(), m_queue->progress());
    }
}

void RunController::finish()
{
    m_pace.stop();
    report();
    m_queue.reset();
    Q_EMIT finished();
}

} // namespace netdojo
