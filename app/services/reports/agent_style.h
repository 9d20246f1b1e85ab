// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <string>
#include <vector>

namespace netdojo {

/// How a line is drawn. The dashes repeat what the colour says, for readers who cannot tell the colours apart.
struct Style {
    /// #rrggbb
    std::string colour;

    /// Dash and gap lengths in pen widths. Empty for a solid line.
    std::vector<double> dashes;

    bool operator==(const Style&) const = default;
};

/// The same for an agent wherever it appears.
Style agentStyle(const std::string& agentId);

/// For lines that are not agents.
Style seriesStyle(std::size_t index);

} // namespace netdojo
