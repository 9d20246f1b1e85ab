// SPDX-License-Identifier: MIT
#pragma once

#include <functional>
#include <map>
#include <string>

namespace netdojo {

struct HttpRequest {
    std::string url;

    /// JSON to post. Empty for a GET.
    std::string body;
    std::string key;
    double deadlineSeconds = 0;
    bool direct = false;
};

struct HttpResult {
    enum class Ending : std::uint8_t { Complete, Broken, TimedOut, TooLarge, Cancelled };

    Ending ending = Ending::Complete;
    int status = 0;

    /// By lower-case name.
    std::map<std::string, std::string> headers;
    std::string body;

    /// Why the transfer broke.
    std::string error;
};

constexpr std::size_t kMaxReplyBytes = 8'000'000;

/// Blocks, so call it off the main thread. It follows no redirect, which would take the key along.
/// The deadline covers the whole exchange, and `cancelled` is asked every few milliseconds.
HttpResult sendHttp(const HttpRequest& request, const std::function<bool()>& cancelled);

} // namespace netdojo
