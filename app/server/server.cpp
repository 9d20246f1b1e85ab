// SPDX-License-Identifier: MIT
#include "app/server/server.h"

#include "app/server/access.h"
#include "app/server/http_routes.h"
#include "app/server/socket_protocol.h"

namespace netdojo::server {

struct Server::Parts final : Service {
    Parts(Options chosen, Listener listener)
        : options(std::move(chosen)), runs(options.keepHistory, std::move(listener)), pool(options, runs),
          transport(options, *this)
    {
    }

    Response answer(Request& request) override
    {
        const auto refusal = checkAccess(options, request);
        return refusal ? *refusal : answerHttp(pool, request);
    }

    std::variant<Response, std::unique_ptr<Conversation>> converse(Request& request) override
    {
        if (auto refusal = checkAccess(options, request)) {
            return *std::move(refusal);
        }
        if (request.path != "/ws" && request.path != "/mcp") {
            return errorResponse(403, "WebSockets are served at /ws and /mcp.");
        }
        return newConversation(pool, request);
    }

    void tick() override { pool.expire(); }

    Options options;
    OutsideRuns runs;
    SessionPool pool;
    /// Last, so that it stops before the rest goes.
    Transport transport;
};

Server::Server(const Options& options, Listener listener)
{
    checkExposure(options);
    m_parts = std::make_unique<Parts>(options, std::move(listener));
}

Server::~Server() = default;

std::string Server::url() const
{
    const std::string& host = m_parts->options.host;
    return fmt::format("http://{}:{}", host.find(':') == std::string::npos ? host : '[' + host + ']',
                       m_parts->transport.port());
}

} // namespace netdojo::server
