// SPDX-License-Identifier: MIT
#pragma once

#include "core/grading/statistics.h"
#include "core/learning/hyperparameters.h"
#include "core/learning/policy.h"
#include "core/sim/task.h"

namespace netdojo::learning {

/// One batch of decisions, ready to learn from.
struct Experience {
    static constexpr std::size_t kSize = 16'384;

    struct Sample {
        /// The output of the actor that was played.
        float action = 0;
        float logChance = 0;
        float advantage = 0;
        float valueTarget = 0;
    };

    /// A row of inputs per sample.
    Floats inputs;
    std::vector<Sample> samples = std::vector<Sample>(kSize);
};

/// Plays a few episodes side by side, and fills its own part of each batch. It shares nothing with other
/// collectors, so a batch does not depend on the threads that filled it.
class Collector
{
public:
    static constexpr std::size_t kCount = 16;
    static constexpr std::size_t kLanes = 4;
    static constexpr std::size_t kShare = Experience::kSize / kCount;

    struct Totals {
        double reward = 0;
        Moments advantages;
    };

    /// The tasks must outlive the collector. Those of all collectors take turns among the lanes.
    Collector(std::size_t number, std::span<const TaskPtr> tasks, Random random, const Policy& policy,
              const Network& critic);

    /// The critic's values are in units of `rewardUnit`.
    Totals collect(const Policy& policy, const Network& critic, const Hyperparameters& settings, float rewardUnit,
                   Random dice, Experience& experience);

    /// Where each lane is, as its episode's number and the actions played in it.
    Json state() const;
    void restore(const JsonObject& state);

private:
    /// One round of one lane.
    struct Turn {
        enum class Next : std::uint8_t { Round, TimeLimit, End };

        std::size_t first = 0;
        std::size_t count = 0;
        Next next = Next::Round;
    };

    struct Step {
        std::uint32_t id = 0;
        bool deferred = false;
        float reward = 0;
        float value = 0;
        Experience::Sample sample;
    };

    struct Lane {
        std::unique_ptr<Episode> episode;
        Random seeds;
        std::uint64_t episodeNumber = 0;
        /// A letter per action.
        std::string played;
        std::vector<Turn> turns;

        void begin(std::uint64_t number);
    };

    /// Appends every lane's waiting round to the steps.
    void observe(const Scaling& scaling);
    void chooseActions(const Policy& policy, std::size_t first, Random& dice);
    void play(Lane& lane, const Policy& policy);
    void estimateValues(const Network& critic);
    void estimateAdvantages(const Lane& lane, const Hyperparameters& settings, float rewardUnit);

    ChoiceTile m_tile;
    std::size_t m_number;
    std::array<Lane, kLanes> m_lanes;
    std::vector<Step> m_steps;
    Floats m_inputs;
    Pass m_actorPass;
    Pass m_criticPass;
};

} // namespace netdojo::learning
