// SPDX-License-Identifier: MIT
#include "app/studio/server_switch.h"

#include "app/server/server.h"
#include "app/studio/common/theme.h"
#include "app/studio/common/widgets.h"

#include <QSettings>

namespace netdojo {

ServerSwitch::ServerSwitch()
{
    setObjectName("chip");
    setCheckable(true);
    setToolTip(tr("Lets programs on this computer play the tasks over OpenEnv. Their runs appear here."));
    connect(this, &QToolButton::clicked, this, [this] { m_server ? stop() : start(); });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        showState();
        showProblem(window(), tr("Cannot start the server"), message);
    });
    showState();
}

ServerSwitch::~ServerSwitch() = default;

QString ServerSwitch::url() const
{
    return m_server ? qstr(m_server->url()) : QString();
}

void ServerSwitch::start()
{
    setEnabled(false);
    m_job.start(
        [this](const Control&) {
            server::Options options;
            options.port = openSettings()->value("server/port", options.port).toInt();
            return std::make_shared<server::Server>(options, [this](const Runs& runs, const std::string& problem) {
                QMetaObject::invokeMethod(this, [this, runs, problem] { receive(runs, problem); });
            });
        },
        [this](const std::shared_ptr<server::Server>& started) {
            m_server = started;
            showState();
        });
}

void ServerSwitch::stop()
{
    // Stopping stores the last episodes, so it happens on the other thread.
    setEnabled(false);
    m_job.start([held = std::make_shared<std::shared_ptr<server::Server>>(std::move(m_server))](
                    const Control&) { held->reset(); },
                [this] { showState(); });
}

void ServerSwitch::receive(const Runs& runs, const std::string& problem)
{
    Q_EMIT played(runs);
    for (const RunPtr& run : runs) {
        if (m_known.insert(run->uid).second) {
            Q_EMIT joined(run);
        }
    }
    if (!problem.empty()) {
        Q_EMIT remarked(qstr(problem));
    }
}

void ServerSwitch::showState()
{
    setEnabled(true);
    setChecked(m_server != nullptr);
    setText(m_server ? tr("Serving at %1").arg(url()) : tr("Server off"));
}

} // namespace netdojo
