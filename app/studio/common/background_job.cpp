// SPDX-License-Identifier: MIT
#include "app/studio/common/background_job.h"

#include <QThread>

namespace netdojo {

BackgroundJob::~BackgroundJob()
{
    cancel();
    for (QThread* worker : findChildren<QThread*>(Qt::FindDirectChildrenOnly)) {
        worker->wait();
    }
}

void BackgroundJob::setPaused(bool paused)
{
    if (m_control) {
        m_control->setPaused(paused);
    }
}

void BackgroundJob::stop()
{
    if (m_control) {
        m_control->stop();
    }
}

void BackgroundJob::cancel()
{
    stop();
    m_control.reset();
}

void BackgroundJob::launch(const std::function<Delivery(const Control&)>& work)
{
    cancel();
    const auto control = m_control = std::make_shared<Control>();
    const auto delivery = std::make_shared<Delivery>();
    QThread* worker = QThread::create([this, work, control, delivery] {
        try {
            *delivery = work(*control);
        } catch (const std::exception& error) {
            *delivery = [this, message = QString::fromUtf8(error.what())] { Q_EMIT failed(message); };
        }
    });
    worker->setParent(this);
    connect(worker, &QThread::finished, this, [this, worker, control, delivery] {
        worker->deleteLater();
        if (control == m_control) {
            m_control.reset();
            (*delivery)();
        }
    });
    worker->start();
}

} // namespace netdojo
