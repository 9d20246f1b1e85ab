// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/model_reply.h"

#include <chrono>

namespace netdojo {

/// Decides whether a tier is worth asking. One that keeps failing rests, then gets a single trial.
/// A rest is counted in decisions as well as in time: the fallback is instant, so in a rest of
/// seconds it would play the whole run, and a server that recovers would never be asked again.
class TierHealth
{
public:
    using Clock = std::chrono::steady_clock;
    enum class Admission : std::uint8_t { Ask, Trial, Skip };

    Admission admit(Clock::time_point now);

    /// Takes the last reply of each decision that was admitted.
    void record(const ModelReply& reply, Admission admission, Clock::time_point now);

    /// No request should start before this.
    Clock::time_point notBefore() const { return m_notBefore; }
    void holdUntil(Clock::time_point time) { m_notBefore = std::max(m_notBefore, time); }

    /// Why admit() skips.
    const std::string& reason() const { return m_reason; }

private:
    bool m_givenUp = false;
    bool m_resting = false;
    bool m_onTrial = false;
    int m_strain = 0;
    int m_restLevel = 0;
    std::int64_t m_decisionsToSkip = 0;
    Clock::time_point m_restEnd;
    Clock::time_point m_notBefore;
    std::string m_reason;
};

} // namespace netdojo
