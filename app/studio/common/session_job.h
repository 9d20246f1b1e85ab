// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/common/background_job.h"

#include <QTimer>

namespace netdojo {

/// Makes and executes a long session in the background, and has it shown at a steady pace meanwhile.
template <class Session>
class SessionJob : public BackgroundJob
{
public:
    /// `show` is first called when the plan has been accepted.
    SessionJob(int intervalMs, std::function<void()> show) : m_show(std::move(show))
    {
        m_pace.setInterval(intervalMs);
        connect(&m_pace, &QTimer::timeout, this, m_show);
        connect(this, &BackgroundJob::failed, &m_pace, &QTimer::stop);
    }

    /// `makePlan` runs in the background. `began` and `ended` run on the window's thread.
    template <class MakePlan>
    void execute(const MakePlan& makePlan, const std::function<void()>& began, const std::function<void()>& ended)
    {
        start(
            [this, makePlan, began](const Control& control) {
                auto made = std::make_shared<Session>(makePlan());
                QMetaObject::invokeMethod(this, [this, made, began] {
                    m_session = made;
                    began();
                    m_pace.start();
                    m_show();
                });
                made->execute(control);
            },
            [this, ended] {
                m_pace.stop();
                ended();
            });
    }

    /// The latest that began, or null.
    const Session* session() const { return m_session.get(); }

private:
    std::function<void()> m_show;
    std::shared_ptr<Session> m_session;
    QTimer m_pace;
};

} // namespace netdojo
