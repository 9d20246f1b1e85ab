// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <cstdint>

/// 0xRRGGBB on a white ground: those of the reports, and of the studio's light theme.
namespace netdojo::paper {

constexpr std::uint32_t kText = 0x1a2130;
constexpr std::uint32_t kMuted = 0x5b6577;
constexpr std::uint32_t kLine = 0xdde1e7;
constexpr std::uint32_t kAccent = 0x0b5fcb;

/// By Tone.
inline constexpr std::array<std::uint32_t, 4> kInks{kText, 0x0b6b45, 0xb3261e, 0x805400};

} // namespace netdojo::paper
