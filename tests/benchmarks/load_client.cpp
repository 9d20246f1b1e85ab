// SPDX-License-Identifier: MIT
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

#include <deque>
#include <iostream>

/// Takes a loopback port, a number of connections and of seconds, and perhaps a task and a number of episodes.
/// Prints the steps per second that /ws serves.
/// Each connection has one request under way at a time.
int main(int argc, char* argv[])
try {
    namespace asio = boost::asio;
    using Clock = std::chrono::steady_clock;

    constexpr std::string_view kStep = R"({"type":"step","data":{"decision":1}})";
    const std::vector<std::string> arguments(argv, argv + argc);

    const std::string task = arguments.size() > 4 ? arguments[4] : "firewall-hard";
    const std::string reset = R"({"type":"reset","data":{"task":")" + task + R"("}})";
    long episodesLeft = arguments.size() > 5 ? std::stol(arguments[5]) : std::numeric_limits<long>::max();
    asio::io_context io;
    std::deque<boost::beast::websocket::stream<asio::ip::tcp::socket, false>> sockets;
    while (sockets.size() < std::stoul(arguments.at(2))) {
        auto& socket = sockets.emplace_back(io);
        socket.next_layer().connect(
            {asio::ip::address_v4::loopback(), static_cast<unsigned short>(std::stoi(arguments.at(1)))});
        socket.next_layer().set_option(asio::ip::tcp::no_delay(true));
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
            const bool done = reply.rfind(R"("done":true)") != std::string_view::npos;
            socket.write(asio::buffer(done ? std::string_view(reset) : kStep));
            steps += done ? 0 : 1;
            episodesLeft -= done ? 1 : 0;
        }
    }
    std::cout << steps / std::chrono::duration<double>(Clock::now() - start).count() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
