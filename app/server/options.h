// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <string>

namespace netdojo::server {

constexpr std::size_t kMostMessageBytes = 1'000'000;
constexpr int kMostTicks = 20'000;
/// For a request to arrive whole, or a reply to be taken.
constexpr int kRequestSeconds = 10;

struct Options {
    std::string host = "127.0.0.1";
    /// 0 for any free one.
    int port = 7860;
    std::string token;
    /// Allows another address than loopback without a token.
    bool isPublic = false;
    std::size_t mostSessions = 256;
    double idleSeconds = 600;
    bool keepHistory = true;
};

} // namespace netdojo::server
