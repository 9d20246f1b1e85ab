// SPDX-License-Identifier: MIT
#pragma once

#include "app/server/options.h"

#include <map>
#include <memory>
#include <string_view>
#include <variant>

namespace netdojo::server {

struct Request {
    std::string method;
    std::string path;
    std::string query;
    /// By their names in lower case.
    std::map<std::string, std::string> headers;
    std::string body;
};

/// Its body is JSON.
struct Response {
    unsigned status = 200;
    std::string body;
};

/// One WebSocket's side of a dialogue: a reply per message.
class Conversation
{
public:
    virtual ~Conversation() = default;

    /// Writes the reply, or leaves it empty for none. False ends the conversation after it.
    virtual bool answer(std::string_view message, bool isText, std::string& reply) = 0;
};

/// What is served. It is called on the transport's one thread, and so needs no locks.
class Service
{
public:
    virtual ~Service() = default;

    virtual Response answer(Request& request) = 0;
    virtual std::variant<Response, std::unique_ptr<Conversation>> converse(Request& request) = 0;
    /// About once a second.
    virtual void tick() = 0;
};

/// Sockets, HTTP and WebSocket framing, and the limits on size, time and connections.
class Transport
{
public:
    Transport(const Options& options, Service& service);
    ~Transport();
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;

    int port() const;

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

bool isLoopbackAddress(const std::string& host);

} // namespace netdojo::server
