// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/random.h"

namespace netdojo::firewall {

/// The hidden side of one connection.
struct Session {
    /// The session's own stream, from which all of its features come.
    Random random;

    /// An attacker's number or a benign host's, or else its row in a recording.
    std::uint32_t source = 0;
    std::uint16_t profile = 0;
    std::uint8_t phase = 0;

    /// How many rounds it has been held, by INSPECT or for want of an answer.
    std::uint8_t waits = 0;
    bool malicious = false;
    bool falseFlag = false;
    bool stealth = false;

    /// Sent after its attacker's first tick, so a quicker defender would not have met it.
    bool followUp = false;
    bool inspected = false;
};

} // namespace netdojo::firewall
