// SPDX-License-Identifier: MIT
#pragma once

#include "app/server/options.h"
#include "app/services/runs/run.h"

namespace netdojo::server {

/// OpenEnv over HTTP and WebSocket on one port. It serves from its own threads for as long as it lives.
class Server
{
public:
    /// Gets the runs of outside agents that have changed, a few times a second at most and on another thread.
    /// `problem` says why they could not be stored, or is empty.
    using Listener = std::function<void(const Runs& runs, const std::string& problem)>;

    /// Throws if the options are unsafe, or the address cannot be listened on.
    Server(const Options& options, Listener listener);
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    std::string url() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace netdojo::server
