// SPDX-License-Identifier: MIT
#include "tests/support/mock_server.h"

#include <QSemaphore>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace netdojo::test {
namespace {

void respond(QTcpSocket* socket, const MockResponse& response)
{
    using enum MockResponse::Manner;
    if (response.manner == Hang) {
        return;
    }
    std::string head = fmt::format("HTTP/1.1 {} Mock\r\n", response.status);
    for (const auto& [name, value] : response.headers) {
        head += fmt::format("{}: {}\r\n", name, value);
    }
    if (response.manner == Whole || response.manner == CutOff) {
        head += fmt::format("Content-Length: {}\r\n", response.body.size() + (response.manner == CutOff ? 100 : 0));
    }
    socket->write(QByteArray::fromStdString(head + "\r\n" + response.body));
    if (response.manner == CutOff) {
        socket->disconnectFromHost();
    } else if (response.manner != Whole) {
        auto* more = new QTimer(socket);
        QObject::connect(more, &QTimer::timeout, socket, [socket, size = response.manner == Drip ? 1 : 500'000] {
            if (socket->bytesToWrite() == 0) {
                socket->write(QByteArray(size, ' '));
            }
        });
        more->start(5);
    }
}

} // namespace

MockResponse says(const MockRequest& request, const std::string& content)
{
    const Json message{{"role", "assistant"}, {"content", content}};
    if (request.path == "/api/chat") {
        return {200, toText({{"model", "served-locally"},
                             {"message", message},
                             {"done", true},
                             {"prompt_eval_count", 70},
                             {"eval_count", 7}})};
    }
    return {200, toText({{"model", "served-remotely"},
                         {"choices", {{{"message", message}, {"finish_reason", "stop"}}}},
                         {"usage", {{"prompt_tokens", 100}, {"completion_tokens", 10}}}})};
}

MockResponse readsThePrompt(const MockRequest& request)
{
    const auto prompt = request.body["messages"][1]["content"].get<std::string>();
    const int cluster = std::stoi(prompt.substr(prompt.find("ja3_hash_cluster:") + 17));
    return says(request, toText({{"reason", "The <b>fingerprint</b> decides."},
                                 {"action", cluster >= 130 ? "BLOCK" : "ALLOW"}}));
}

MockServer::MockServer(Handler handler) : m_handler(std::move(handler))
{
    QSemaphore listening;
    QObject::connect(&m_thread, &QThread::started, [&] {
        auto* server = new QTcpServer;
        server->listen(QHostAddress::LocalHost);
        QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
        QObject::connect(server, &QTcpServer::newConnection, server, [this, server] {
            while (QTcpSocket* socket = server->nextPendingConnection()) {
                QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { read(socket); });
                QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            }
        });
        m_port = server->serverPort();
        listening.release();
    });
    m_thread.start();
    listening.acquire();
}

MockServer::~MockServer()
{
    m_thread.quit();
    m_thread.wait();
}

std::vector<MockRequest> MockServer::requests()
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

void MockServer::read(QTcpSocket* socket)
{
    const std::string waiting = socket->peek(socket->bytesAvailable()).toStdString();
    const auto headEnd = waiting.find("\r\n\r\n");
    if (headEnd == std::string::npos) {
        return;
    }
    const Strings lines = split(waiting.substr(0, headEnd), '\n');
    MockRequest request{split(lines[0], ' ')[1]};
    for (const auto& line : std::span(lines).subspan(1)) {
        request.headers[lowered(line.substr(0, line.find(':')))] = trimmed(line.substr(line.find(':') + 1));
    }
    const std::string body = waiting.substr(headEnd + 4);
    if (static_cast<double>(body.size()) < parseNumber(request.headers["content-length"]).value_or(0)) {
        return;
    }
    socket->readAll();
    request.body = body.empty() ? Json() : Json::parse(body);
    {
        const std::scoped_lock lock(m_mutex);
        request.number = m_requests.size();
        m_requests.push_back(request);
    }
    const MockResponse response = m_handler(request);
    m_mostAtOnce = std::max(m_mostAtOnce.load(), ++m_open);
    QTimer::singleShot(response.delayMs, Qt::PreciseTimer, socket, [this, socket, response] {
        --m_open;
        respond(socket, response);
    });
}

Strings modelVariablesFor(const std::string& endpoint, const std::string& ollama)
{
    return {"API_BASE_URL=" + endpoint, "MODEL_NAME=asked-for", "OLLAMA_BASE_URL=" + (ollama.empty() ? "off" : ollama)};
}

} // namespace netdojo::test
