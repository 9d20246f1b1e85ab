// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>

namespace netdojo {

/// What a run has asked of model servers, including episodes that were stopped half-way.
struct Usage {
    std::uint64_t calls = 0;
    std::uint64_t cachedReplies = 0;
    std::uint64_t promptTokens = 0;
    std::uint64_t completionTokens = 0;

    /// Replies that did not say how many tokens they took.
    std::uint64_t uncountedReplies = 0;
    double secondsWaited = 0;

    /// Decisions by the model name that the server gave, which may not be the one asked for.
    std::map<std::string, std::uint64_t> answeredBy;

    /// Decisions by why a tier did not make them.
    std::map<std::string, std::uint64_t> problems;

    Usage& operator+=(const Usage& other);
};

/// Ends a run in good order, because it has spent what it may.
class CapReached : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

} // namespace netdojo
