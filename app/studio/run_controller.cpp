// SPDX-License-Identifier: MIT
#include "app/studio/run_controller.h"

#include "app/services/application.h"

namespace netdojo {

RunController::RunController(QObject* parent) : QObject(parent)
{
    m_pace.setInterval(60);
    connect(&m_pace, &QTimer::timeout, this, &RunController::report);
    connect(&m_checker, &BackgroundJob::failed, this, [this](const QString& message) {
        Q_EMIT refused(message);
        moveOn();
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        Q_EMIT refused(message);
        finishQueue();
    });
}

void RunController::start(const RunPlan& plan)
{
    request([plan] { return std::make_shared<RunQueue>(plan); });
}

void RunController::resume(const RunIds& ids)
{
    request([ids] { return std::make_shared<RunQueue>(ids); });
}

void RunController::request(std::function<QueuePtr()> make)
{
    m_unchecked.push_back(std::move(make));
    moveOn();
}

void RunController::stop()
{
    m_unchecked.clear();
    m_waiting.clear();
    m_checker.cancel();
    m_job.stop();
    Q_EMIT busyChanged();
}

void RunController::moveOn()
{
    if (!m_checker.isBusy() && !m_unchecked.empty()) {
        m_checker.start([make = m_unchecked.front()](const Control&) { return make(); },
                        [this](const QueuePtr& queue) {
                            m_waiting.push_back(queue);
                            moveOn();
                        });
        m_unchecked.pop_front();
    }
    if (!m_playing && !m_waiting.empty()) {
        m_playing = m_waiting.front();
        m_waiting.pop_front();
        Q_EMIT began(m_playing->snapshot());
        m_job.start([queue = m_playing](const Control& control) { queue->execute(control); },
                    [this] { finishQueue(); });
        m_pace.start();
    }
    Q_EMIT busyChanged();
}

void RunController::report()
{
    Runs runs = m_playing->snapshot();
    for (const QueuePtr& queue : m_waiting) {
        std::ranges::copy(queue->snapshot(), std::back_inserter(runs));
    }
    Q_EMIT progressed(runs, m_playing->progress());
}

void RunController::finishQueue()
{
    m_pace.stop();
    report();
    if (const std::string problem = std::exchange(m_playing, nullptr)->storageProblem(); !problem.empty()) {
        Q_EMIT notStored(qstr(problem));
    }
    moveOn();
}

} // namespace netdojo
