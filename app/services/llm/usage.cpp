// SPDX-License-Identifier: MIT
#include "app/services/llm/usage.h"

#include "core/base/text.h"

namespace netdojo {
namespace {

/// Servers choose these names, so their number needs a bound.
void addCounts(std::map<std::string, std::uint64_t>& counts, const std::map<std::string, std::uint64_t>& more)
{
    constexpr std::size_t kMostNames = 20;
    for (const auto& [name, count] : more) {
        counts[counts.size() < kMostNames || counts.contains(name) ? name : trLater("Others")] += count;
    }
}

} // namespace

Usage& Usage::operator+=(const Usage& other)
{
    calls += other.calls;
    cachedReplies += other.cachedReplies;
    promptTokens += other.promptTokens;
    completionTokens += other.completionTokens;
    uncountedReplies += other.uncountedReplies;
    secondsWaited += other.secondsWaited;
    addCounts(answeredBy, other.answeredBy);
    addCounts(problems, other.problems);
    return *this;
}

} // namespace netdojo
