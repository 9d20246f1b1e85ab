// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"
#include "app/studio/common/background_job.h"

#include <QToolButton>

#include <set>

namespace netdojo {

namespace server {
class Server;
}

/// Starts and stops the OpenEnv server, on loopback only. It is off at every launch.
class ServerSwitch : public QToolButton
{
    Q_OBJECT

public:
    ServerSwitch();
    ~ServerSwitch() override;

    /// Empty while it is off.
    QString url() const;

Q_SIGNALS:
    /// An outside agent's run has its first episode.
    void joined(const netdojo::RunPtr& run);
    void played(const netdojo::Runs& runs);
    void remarked(const QString& message);

private:
    void start();
    void stop();
    void receive(const Runs& runs, const std::string& problem);
    void showState();

    std::shared_ptr<server::Server> m_server;
    std::set<std::string> m_known;
    BackgroundJob m_job;
};

} // namespace netdojo
