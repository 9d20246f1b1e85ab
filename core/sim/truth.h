// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/description.h"

#include <array>

namespace netdojo {

/// A kind of traffic, such as one phase of one attack.
struct Situation {
    std::string scenario;
    std::string phase;

    /// The phase's place in the attack, under a name that all scenarios share. Empty for benign traffic.
    std::string stage;
    bool malicious = false;
};

/// What a decision is really about. Only the grader, the inspector and the oracle are handed this.
struct Truth {
    /// Equal for the same traffic in two agents' episodes of one seed.
    std::uint64_t key = 0;

    /// A position in Task::situations.
    std::uint16_t situation = 0;
    bool malicious = false;
    Action best = 0;
};

enum class Verdict : std::uint8_t {
    Open,     ///< Not answered in this round
    Deferred, ///< Comes back in the next round
    Correct,
    Missed,
    FalseAlarm,
    Unjudged, ///< Settled, in traffic without labels
};

constexpr std::size_t kMaxRewardTerms = 6;

/// Weighted terms, in the order of Description::rewardTerms.
struct Reward {
    std::array<float, kMaxRewardTerms> terms{};

    double total() const
    {
        return (double{terms[0]} + terms[1]) + (double{terms[2]} + terms[3]) + (double{terms[4]} + terms[5]);
    }

    Reward& operator+=(const Reward& other)
    {
        for (std::size_t term = 0; term < terms.size(); ++term) {
            terms[term] += other.terms[term];
        }
        return *this;
    }
};

struct Outcome {
    Reward reward;

    /// What was carried out: the action, its fallback, or kWait for an answer that never came or came too late.
    Action played = kWait;
    Verdict verdict = Verdict::Open;
};

} // namespace netdojo
