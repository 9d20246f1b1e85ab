// SPDX-License-Identifier: MIT
#include "app/services/llm/tier_health.h"

#include <algorithm>

namespace netdojo {
namespace {

/// Reached by two failed decisions in a row, or by twenty unreadable replies.
constexpr int kStrainToRest = 20;
constexpr int kStrainOfFailure = 10;
constexpr std::int64_t kShortestRest = 32;
constexpr int kHighestRestLevel = 8;

} // namespace

TierHealth::Admission TierHealth::admit(Clock::time_point now)
{
    if (m_givenUp || m_onTrial) {
        return Admission::Skip;
    }
    if (!m_resting) {
        return Admission::Ask;
    }
    if (now < m_notBefore || (m_decisionsToSkip-- > 0 && now < m_restEnd)) {
        return Admission::Skip;
    }
    m_onTrial = true;
    return Admission::Trial;
}

void TierHealth::record(const ModelReply& reply, Admission admission, Clock::time_point now)
{
    using enum ModelReply::Kind;
    m_onTrial = m_onTrial && admission != Admission::Trial;
    if (m_givenUp) {
        return;
    }
    if (reply.kind == Answered) {
        m_resting = false;
        m_strain = m_restLevel = 0;
        return;
    }
    m_reason = reply.problem;
    m_givenUp = reply.kind == GiveUp || reply.kind == Rejected;
    m_strain = std::min(kStrainToRest, m_strain + (reply.kind == Unusable ? 1 : kStrainOfFailure));

    // Requests that were already under way when the rest began do not lengthen it.
    if (m_strain == kStrainToRest && (!m_resting || admission == Admission::Trial)) {
        // A trial that times out costs a whole deadline, so such rests grow faster.
        m_restLevel = std::min(kHighestRestLevel, m_restLevel + (reply.kind == TimedOut ? 4 : 1));
        m_resting = true;
        m_decisionsToSkip = kShortestRest << (2 * (m_restLevel - 1));
        m_restEnd = now + (m_restLevel * std::chrono::seconds(30));
    }
}

} // namespace netdojo
