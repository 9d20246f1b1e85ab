// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json.h"

#include <QThread>

#include <atomic>
#include <map>
#include <mutex>

class QTcpSocket;

namespace netdojo::test {

struct MockRequest {
    std::string path;
    std::map<std::string, std::string> headers;
    Json body;

    /// From 0, in the order of arrival.
    std::size_t number = 0;
};

struct MockResponse {
    enum class Manner : std::uint8_t { Whole, Hang, Drip, Endless, CutOff };

    int status = 200;
    std::string body;
    std::map<std::string, std::string> headers;
    int delayMs = 0;
    Manner manner = Manner::Whole;
};

/// A chat completion with this content, in the form that the request's path calls for.
MockResponse says(const MockRequest& request, const std::string& content);

/// Blocks sessions with an attack's JA3 cluster and allows the rest, so its answers depend on the prompt.
MockResponse readsThePrompt(const MockRequest& request);

/// An HTTP server on a loopback port, with a thread of its own.
class MockServer
{
public:
    using Handler = std::function<MockResponse(const MockRequest&)>;

    explicit MockServer(Handler handler);
    ~MockServer();

    std::string url() const { return "http://127.0.0.1:" + std::to_string(m_port); }
    std::vector<MockRequest> requests();
    int mostAtOnce() const { return m_mostAtOnce; }

private:
    void read(QTcpSocket* socket);

    Handler m_handler;
    QThread m_thread;
    std::atomic<int> m_port = 0;
    std::atomic<int> m_mostAtOnce = 0;
    int m_open = 0;
    std::mutex m_mutex;
    std::vector<MockRequest> m_requests;
};

/// NAME=VALUE pairs that point `--agent llm` at these servers. An empty address leaves that tier out.
Strings modelVariablesFor(const std::string& endpoint, const std::string& ollama = {});

} // namespace netdojo::test
