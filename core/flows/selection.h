// SPDX-License-Identifier: MIT
#pragma once

#include "core/flows/imports.h"
#include "core/sim/task.h"

namespace netdojo::flows {

/// As many as the usual seeds, so that a run with those grades every flow.
constexpr std::size_t kMostBlocks = 20;

enum class SplitBy : std::uint8_t { Order, Random };

/// Whether one of `count` flows or intervals is held out: the last 30%, or a fixed 30% scattered among them.
bool isTestUnit(std::size_t unit, std::size_t count, SplitBy by);

/// `ticks`, which for a recording is only an upper limit.
ParameterSpec lengthParameter();

/// Which of a recording's flows or intervals each seed plays. A grading seed is a block of the graded part.
/// Training and validation seeds draw on the training part alone, unless the split is "all".
class Selection
{
public:
    enum class Unit : std::uint8_t { Flow, Interval };
    /// How a training episode picks its units.
    enum class Draw : std::uint8_t { Scattered, Consecutive };

    /// Reads a task's "traffic", and fills in the task's ticks, blocks, facts and whether it is graded.
    Selection(Task& task, const JsonObject& traffic, Unit unit, std::size_t unitsPerTick);

    const Recording& recording() const { return *m_recording; }
    /// The most units in one episode.
    std::size_t episodeLength() const { return m_length; }
    /// Writes positions among the played flows or intervals. There is at least one.
    void choose(Seed seed, Draw draw, std::vector<std::uint32_t>& units) const;

    const std::vector<Situation>& situations() const { return m_situations; }
    std::uint16_t situationOf(std::uint16_t label) const { return m_situationOfLabel[label]; }

private:
    void nameSituations();

    std::shared_ptr<const Recording> m_recording;
    std::vector<std::uint32_t> m_training;
    std::vector<std::uint32_t> m_validation;
    std::vector<std::uint32_t> m_graded;
    std::size_t m_blocks = 1;
    std::size_t m_length = 1;
    std::vector<Situation> m_situations;
    std::vector<std::uint16_t> m_situationOfLabel;
};

} // namespace netdojo::flows
