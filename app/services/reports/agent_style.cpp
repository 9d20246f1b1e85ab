// SPDX-License-Identifier: MIT
#include "app/services/reports/agent_style.h"

#include "core/base/text.h"

#include <algorithm>
#include <mutex>

namespace netdojo {
namespace {

// From the colour-blind-safe palettes of Okabe and Ito, and of Paul Tol.
constexpr std::array kColours{"#0072b2", "#d55e00", "#009e73", "#aa4499", "#44aa99", "#e69f00",
                              "#7f8896", "#56b4e9", "#cc79a7", "#999933", "#cc6677", "#7766cc"};
constexpr std::size_t kOwnAgentColours = 5;
constexpr std::array kBuiltInAgents{"heuristic", "oracle",    "random",     "coin:0.4",
                                    "allow-all", "block-all", "inspect-all"};

} // namespace

Style seriesStyle(std::size_t index)
{
    const std::array<std::vector<double>, 5> dashes{{{}, {4, 2}, {1, 1.5}, {6, 2, 1, 2}, {8, 3}}};
    return {kColours[index % kColours.size()], dashes[index % dashes.size()]};
}

Style agentStyle(const std::string& agentId)
{
    const auto builtIn = static_cast<std::size_t>(std::ranges::find(kBuiltInAgents, agentId) - kBuiltInAgents.begin());
    if (builtIn < kBuiltInAgents.size()) {
        return seriesStyle(kOwnAgentColours + builtIn);
    }

    // Other agents take the slot that their name points at, or the next free one.
    static std::mutex mutex;
    static std::array<std::string, kOwnAgentColours> owners;
    const std::scoped_lock lock(mutex);
    const std::size_t wanted = std::stoull(fingerprint(agentId), nullptr, 16) % kOwnAgentColours;
    for (std::size_t step = 0; step < kOwnAgentColours; ++step) {
        const std::size_t slot = (wanted + step) % kOwnAgentColours;
        if (owners[slot].empty() || owners[slot] == agentId) {
            owners[slot] = agentId;
            return seriesStyle(slot);
        }
    }
    return {kColours[wanted], seriesStyle(wanted + 1).dashes};
}

} // namespace netdojo
