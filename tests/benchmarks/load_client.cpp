// SPDX-License-Identifier: MIT
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>

#include <deque>
#include <iostream>

/// Takes a loopback port, a number of connections and of seconds. Prints the steps per second that /ws serves.
/// Each connection has one request under way at a time.
int main(int argc, char* argv[])
try {
    namespace asio = boost::asio;
    using Clock = std::chrono::steady_clock;
    constexpr std::string_view kReset = R"({"type":"reset","data":{"task":"firewall-hard"}})";
    constexpr std::string_view kStep = R"({"type":"step","data":{"decision":1}})";
    const std::vector<std::string> arguments(argv, argv + argc);

    asio::io_context io;
    std::deque<boost::beast::websocket::stream<asio::ip::tcp::socket, false>> sockets;
    while (sockets.size() < std::stoul(arguments.at(2))) {
        auto& socket = sockets.emplace_back(io);
        socket.next_layer().connect(
            {asio::ip::address_v4::loopback(), static_cast<unsigned short>(std::stoi(arguments.at(1)))});
        socket.next_layer().set_option(asio::ip::tcp::no_delay(true));
        socket.handshake("127.0.0.1", "/ws");
        socket.write(asio::buffer(kReset));
    }

    boost::beast::flat_buffer buffer;
    const std::chrono::duration<double> duration(std::stod(arguments.at(3)));
    double steps = 0;
    for (const auto end = Clock::now() + duration; Clock::now() < end;) {
        for (auto& socket : sockets) {
            buffer.clear();
            socket.read(buffer);
            const std::string_view reply(static_cast<const char*>(buffer.data().data()), buffer.size());
            if (reply.find(R"("observation")") == std::string_view::npos) {
                throw std::runtime_error(std::string(reply));
            }
            const bool done = reply.rfind(R"("done":true)") != std::string_view::npos;
            socket.write(asio::buffer(done ? kReset : kStep));
            steps += done ? 0 : 1;
        }
    }
    std::cout << steps / duration.count() << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
