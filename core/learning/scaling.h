// SPDX-License-Identifier: MIT
#pragma once

#include "core/learning/sample_kernels.h"
#include "core/sim/description.h"
#include "core/sim/round.h"

namespace netdojo::learning {

/// One input of a network: (transform(value) - offset) * factor, held within kLargestInput either way.
/// A missing value gives 0, which stands for the usual.
struct Input {
    enum class Transform : std::uint8_t {
        None,
        Logarithm, ///< ln(1 + |x|), with the sign of x
        Between,   ///< 1 from `low` to `high`, else 0
        Missing,   ///< The input is `factor` for a missing value, and 0 for any other
    };

    std::size_t column = 0;
    Transform transform = Transform::None;
    float offset = 0;
    float factor = 1;
    float low = 0;
    float high = 0;
};

/// Turns what an agent sees into a network's inputs.
class Scaling
{
public:
    Scaling() = default;
    explicit Scaling(std::vector<Input> inputs);

    /// From rows of observations. Heavy tails get a logarithm, the common values of a code get an input each, and so
    /// do the ranges of ports. A column that is missing throughout gets none.
    static Scaling fit(const Description& description, std::span<const float> observations);

    const std::vector<Input>& inputs() const { return m_inputs; }
    /// The length of a row: the constant 1, the inputs, then padding.
    std::size_t rowStep() const { return m_lanes.offset.size(); }

    /// Copies some rows of a round. They are inputs once scale() has been called, which is faster on many at once.
    void gather(const Round& round, std::size_t first, std::size_t count, float* rows) const;
    void scale(float* rows, std::size_t count) const { scaleRows(m_lanes, rows, count); }

private:
    std::vector<Input> m_inputs;
    ScalingLanes m_lanes;
};

} // namespace netdojo::learning
