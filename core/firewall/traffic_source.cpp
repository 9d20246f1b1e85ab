// SPDX-License-Identifier: MIT
#include "core/firewall/traffic_source.h"

namespace netdojo::firewall {

Rules::Rules(const Task& task, double startingBudget)
    : ticks(task.ticks), budget(startingBudget), inspectionError(task.parameter("inspection_error")),
      benignTtl(static_cast<int>(task.parameter("session_ttl_benign"))),
      maliciousTtl(static_cast<int>(task.parameter("session_ttl_malicious"))),
      quarantineTicks(static_cast<int>(task.parameter("quarantine_ticks")))
{
}

bool Attacker::strike(Action played, int tick)
{
    constexpr int kStrikesToGiveUp = 3;
    lastCaughtTick = tick;
    isolated |= played == Quarantine;
    if (ended) {
        return false;
    }
    alerted |= played == Block;
    if (!struck) {
        struck = true;
        ++strikes;
    }
    ended = isolated || strikes == kStrikesToGiveUp;
    return ended;
}

} // namespace netdojo::firewall
