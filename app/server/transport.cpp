// SPDX-License-Identifier: MIT
#include "app/server/transport.h"

#include "core/base/text.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/predef/os/windows.h>

#include <thread>

namespace netdojo::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using Tcp = asio::ip::tcp;
using Socket = Tcp::socket::rebind_executor<asio::io_context::executor_type>::other;
using Clock = std::chrono::steady_clock;
using HttpRequest = http::request<http::string_body>;

constexpr std::chrono::seconds kRequestTime(kRequestSeconds);
/// Room for requests and refusals beside the sessions' own connections.
constexpr long kSpareConnections = 256;

/// What connections share. Each holds a copy of `presence`, so its use count is their number.
struct Context {
    Options options;
    Service* service = nullptr;
    std::shared_ptr<int> presence = std::make_shared<int>();
};

/// Closes a socket that stays silent. Moving the deadline costs no timer call, since that happens on every message.
class Watchdog
{
public:
    explicit Watchdog(Socket& socket) : m_socket(socket), m_timer(socket.get_executor()) {}

    void allow(Clock::duration time) { m_deadline = Clock::now() + time; }
    /// `owner` keeps the watchdog alive.
    void watch(const std::weak_ptr<void>& owner)
    {
        m_timer.expires_at(std::min(m_deadline, Clock::now() + kRequestTime));
        m_timer.async_wait([this, owner](beast::error_code error) {
            if (const auto alive = owner.lock(); alive && !error) {
                Clock::now() < m_deadline ? watch(owner) : static_cast<void>(m_socket.close(error));
            }
        });
    }

private:
    Socket& m_socket;
    asio::steady_timer m_timer;
    Clock::time_point m_deadline;
};

class SocketConnection : public std::enable_shared_from_this<SocketConnection>
{
public:
    SocketConnection(Socket socket, const Context& context, std::unique_ptr<Conversation> conversation)
        : m_stream(std::move(socket)), m_watchdog(m_stream.next_layer()), m_presence(context.presence),
          m_idleTime(
              std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(context.options.idleSeconds))),
          m_conversation(std::move(conversation))
    {
    }

    void start(const HttpRequest& upgrade)
    {
        m_stream.read_message_max(kMostMessageBytes);
        m_stream.auto_fragment(false);
        // A client that waits on a slow model still pings.
        m_stream.control_callback([this](websocket::frame_type, beast::string_view) { m_watchdog.allow(m_idleTime); });
        m_watchdog.allow(m_idleTime);
        m_watchdog.watch(weak_from_this());
        m_stream.async_accept(upgrade, [self = shared_from_this()](beast::error_code error) {
            if (!error) {
                self->read();
            }
        });
    }

private:
    void read()
    {
        m_stream.async_read(m_message, [self = shared_from_this()](beast::error_code error, std::size_t) {
            if (!error) {
                self->answer();
            }
        });
    }

    void answer()
    {
        m_reply.clear();
        const bool goesOn = m_conversation->answer(
            {static_cast<const char*>(m_message.data().data()), m_message.size()}, m_stream.got_text(), m_reply);
        m_message.clear();
        m_watchdog.allow(goesOn ? m_idleTime : kRequestTime);
        if (!goesOn) {
            m_conversation.reset();
        }
        if (m_reply.empty()) {
            moveOn();
            return;
        }
        m_stream.async_write(asio::buffer(m_reply), [self = shared_from_this()](beast::error_code error, std::size_t) {
            if (!error) {
                self->moveOn();
            }
        });
    }

    void moveOn()
    {
        if (m_conversation) {
            read();
        } else {
            m_stream.async_close(websocket::close_code::normal, [self = shared_from_this()](beast::error_code) {});
        }
    }

    websocket::stream<Socket, false> m_stream;
    Watchdog m_watchdog;
    std::shared_ptr<int> m_presence;
    Clock::duration m_idleTime;
    std::unique_ptr<Conversation> m_conversation;
    beast::flat_buffer m_message;
    std::string m_reply;
};

Request requestOf(HttpRequest& message)
{
    const std::string target(message.target());
    const auto question = std::min(target.find('?'), target.size());
    Request request{std::string(message.method_string()),
                    target.substr(0, question),
                    target.substr(std::min(question + 1, target.size())),
                    {},
                    std::move(message.body())};
    for (const auto& field : message) {
        // A repeated header is joined, so that a second Host or Origin cannot hide behind the first.
        std::string& value = request.headers[lowered(std::string(field.name_string()))];
        value += (value.empty() ? "" : ",") + std::string(field.value());
    }
    return request;
}

class HttpConnection : public std::enable_shared_from_this<HttpConnection>
{
public:
    HttpConnection(Socket socket, const Context& context)
        : m_socket(std::move(socket)), m_watchdog(m_socket), m_context(context), m_presence(context.presence)
    {
    }

    void start()
    {
        read();
        m_watchdog.watch(weak_from_this());
    }

private:
    void read()
    {
        m_watchdog.allow(kRequestTime);
        m_parser.emplace().body_limit(kMostMessageBytes);
        http::async_read(m_socket, m_buffer, *m_parser,
                         [self = shared_from_this()](beast::error_code error, std::size_t) { self->answer(error); });
    }

    void answer(beast::error_code error)
    {
        if (error == http::error::body_limit) {
            write({413,
                   fmt::format(R"({{"detail":"The body is larger than the limit of {} bytes."}})", kMostMessageBytes)},
                  false);
        } else if (error && error != http::error::end_of_stream &&
                   error.category() == make_error_code(http::error::bad_method).category()) {
            write({400, R"({"detail":"The request is not valid HTTP, or its header is larger than 8 kB."})"}, false);
        } else if (!error) {
            route(m_parser->get());
        }
    }

    void route(HttpRequest& message)
    {
        Request request = requestOf(message);
        if (!websocket::is_upgrade(message)) {
            write(m_context.service->answer(request), message.keep_alive() && message.method() != http::verb::head);
            return;
        }
        auto outcome = m_context.service->converse(request);
        if (auto* conversation = std::get_if<std::unique_ptr<Conversation>>(&outcome)) {
            std::make_shared<SocketConnection>(std::move(m_socket), m_context, std::move(*conversation))
                ->start(message);
        } else {
            write(std::get<Response>(std::move(outcome)), false);
        }
    }

    void write(Response response, bool keepAlive)
    {
        m_response = {static_cast<http::status>(response.status), 11, std::move(response.body)};
        m_response.set(http::field::content_type, "application/json");
        m_response.set("X-Content-Type-Options", "nosniff");
        m_response.keep_alive(keepAlive);
        m_response.prepare_payload();
        m_watchdog.allow(kRequestTime);
        http::async_write(m_socket, m_response,
                          [self = shared_from_this(), keepAlive](beast::error_code error, std::size_t) {
                              if (!error && keepAlive) {
                                  self->read();
                              } else if (!error) {
                                  std::ignore = self->m_socket.shutdown(Tcp::socket::shutdown_send, error);
                                  self->drain();
                              }
                          });
    }

    /// Closing with unread input would reset the connection before the client has read the reply.
    void drain()
    {
        m_buffer.clear();
        m_socket.async_read_some(m_buffer.prepare(16'384),
                                 [self = shared_from_this()](beast::error_code error, std::size_t) {
                                     if (!error) {
                                         self->drain();
                                     }
                                 });
    }

    Socket m_socket;
    Watchdog m_watchdog;
    const Context& m_context;
    std::shared_ptr<int> m_presence;
    beast::flat_buffer m_buffer;
    std::optional<http::request_parser<http::string_body>> m_parser;
    http::response<http::string_body> m_response;
};

asio::ip::address addressOf(const std::string& host, beast::error_code& error)
{
    return asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
}

} // namespace

class Transport::Listener
{
public:
    Listener(const Options& options, Service& service) : m_context{options, &service}, m_acceptor(m_io), m_ticker(m_io)
    {
        beast::error_code error;
        const Tcp::endpoint endpoint(addressOf(options.host, error), static_cast<unsigned short>(options.port));
        if (error) {
            throw InputError(tr("\"{}\" is not an address such as 127.0.0.1 or 0.0.0.0.", options.host));
        }
        try {
            // On Windows, reusing an address would let two programs share the port.
            m_acceptor = Tcp::acceptor(m_io, endpoint, !BOOST_OS_WINDOWS);
        } catch (const boost::system::system_error& failure) {
            throw std::runtime_error(
                tr("Cannot listen on {} port {}: {}.", options.host, options.port, failure.code().message()));
        }
        m_port = m_acceptor.local_endpoint().port();
        tick();
        m_thread = std::thread(&Listener::serve, this);
    }

    ~Listener()
    {
        m_io.stop();
        m_thread.join();
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    int port() const { return m_port; }

private:
    /// A client in a loop answers sooner than a sleeping thread wakes, so the thread stays awake for a moment.
    void serve()
    {
        constexpr std::chrono::microseconds kWakefulness(50);
        const PlainText forPrograms;
        while (m_io.run_one() > 0) {
            for (auto lastWork = Clock::now(); Clock::now() - lastWork < kWakefulness;) {
                lastWork = m_io.poll() > 0 ? Clock::now() : lastWork;
            }
        }
    }

    void accept()
    {
        m_accepting = true;
        m_acceptor.async_accept(m_io.get_executor(), [this](beast::error_code error, Socket socket) {
            // After a failure, such as having no file descriptor left, the next tick tries again.
            m_accepting = false;
            if (error) {
                return;
            }
            if (m_context.presence.use_count() <=
                static_cast<long>(m_context.options.mostSessions) + kSpareConnections) {
                std::ignore = socket.set_option(Tcp::no_delay(true), error);
                std::make_shared<HttpConnection>(std::move(socket), m_context)->start();
            }
            accept();
        });
    }

    void tick()
    {
        if (!m_accepting) {
            accept();
        }
        m_ticker.expires_after(std::chrono::seconds(1));
        m_ticker.async_wait([this](beast::error_code) {
            m_context.service->tick();
            tick();
        });
    }

    Context m_context;
    asio::io_context m_io{1};
    Tcp::acceptor m_acceptor;
    asio::steady_timer m_ticker;
    bool m_accepting = false;
    int m_port = 0;
    std::thread m_thread;
};

Transport::Transport(const Options& options, Service& service)
    : m_listener(std::make_unique<Listener>(options, service))
{
}

Transport::~Transport() = default;

int Transport::port() const
{
    return m_listener->port();
}

bool isLoopbackAddress(const std::string& host)
{
    beast::error_code error;
    return addressOf(host, error).is_loopback() && !error;
}

} // namespace netdojo::server
