// SPDX-License-Identifier: MIT
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

#include <deque>
#include <iostream>
#include <thread>

namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using Clock = std::chrono::steady_clock;

/// What the machine allows one connection: messages of a step's size, and a server that never sleeps or thinks.
double bareRoundTripsPerSecond()
{
    asio::io_context io;
    Tcp::acceptor acceptor(io, {asio::ip::address_v4::loopback(), 0});
    Tcp::socket client(io);
    client.connect(acceptor.local_endpoint());
    std::thread server([socket = acceptor.accept()]() mutable {
        socket.non_blocking(true);
        std::array<char, 1000> bytes{};
        for (boost::system::error_code error; !error || error == asio::error::would_block;) {
            if (socket.read_some(asio::buffer(bytes), error) > 0) {
                socket.write_some(asio::buffer(bytes), error);
            }
        }
    });
    std::array<char, 1000> bytes{};
    double trips = 0;
    for (const auto end = Clock::now() + std::chrono::seconds(1); Clock::now() < end; ++trips) {
        client.write_some(asio::buffer(bytes, 44));
        client.read_some(asio::buffer(bytes));
    }
    client.close();
    server.join();
    return trips;
}

/// Blocks all that a batched observation shows.
std::string batchStep(std::string_view reply)
{
    const std::string_view ids = reply.substr(0, reply.find(']'));
    std::string step = R"({"type":"step","data":{"decision":[1)";
    for (auto more = std::ranges::count(ids.substr(ids.find('[')), ','); more > 0; --more) {
        step += ",1";
    }
    return step + "]}}";
}

/// Each connection has one request under way at a time.
double stepsPerSecond(const std::vector<std::string>& arguments)
{
    constexpr std::string_view kStep = R"({"type":"step","data":{"decision":1}})";
    const std::string task = arguments.size() > 4 ? arguments[4] : "firewall-hard";
    long episodesLeft = arguments.size() > 5 ? std::stol(arguments[5]) : std::numeric_limits<long>::max();
    const bool batched = arguments.size() > 6;
    const std::string reset =
        R"({"type":"reset","data":{"task":")" + task + (batched ? R"(","batched":true}})" : R"("}})");

    asio::io_context io;
    std::deque<boost::beast::websocket::stream<Tcp::socket, false>> sockets;
    while (sockets.size() < std::stoul(arguments.at(2))) {
        auto& socket = sockets.emplace_back(io);
        socket.next_layer().connect(
            {asio::ip::address_v4::loopback(), static_cast<unsigned short>(std::stoi(arguments.at(1)))});
        socket.next_layer().set_option(Tcp::no_delay(true));
        socket.handshake("127.0.0.1", "/ws");
        socket.write(asio::buffer(reset));
    }

    boost::beast::flat_buffer buffer;
    const std::chrono::duration<double> duration(std::stod(arguments.at(3)));
    double steps = 0;
    const auto start = Clock::now();
    while (Clock::now() < start + duration && episodesLeft > 0) {
        for (auto& socket : sockets) {
            buffer.clear();
            socket.read(buffer);
            const std::string_view reply(static_cast<const char*>(buffer.data().data()), buffer.size());
            if (reply.find(R"("observation")") == std::string_view::npos) {
                throw std::runtime_error(std::string(reply));
            }
            if (reply.substr(reply.rfind(R"("done":)")).find("true") != std::string_view::npos) {
                socket.write(asio::buffer(reset));
                --episodesLeft;
            } else {
                socket.write(asio::buffer(batched ? std::string_view(batchStep(reply)) : kStep));
                ++steps;
            }
        }
    }
    return steps / std::chrono::duration<double>(Clock::now() - start).count();
}

} // namespace

/// Takes a loopback port, a number of connections and of seconds, and perhaps a task, a number of episodes and
/// "batched". Prints the steps per second that /ws serves or, without arguments, the most that the machine allows.
int main(int argc, char* argv[])
try {
    std::cout << (argc > 1 ? stepsPerSecond({argv, argv + argc}) : bareRoundTripsPerSecond()) << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
