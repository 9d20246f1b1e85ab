// SPDX-License-Identifier: MIT
#pragma once

#include "core/learning/sample_kernels.h"
#include "core/sim/random.h"

namespace netdojo::learning {

/// A stack of fully connected layers with ReLU between them.
/// An input row starts with a constant 1, so each layer's biases are the first row of its matrix.
class Network
{
public:
    Network() = default;
    /// `sizes` runs from the inputs, without their constant, over at least one hidden layer to the outputs.
    /// All parameters start at 0.
    explicit Network(std::vector<std::size_t> sizes);

    /// He's initialisation, with the last layer scaled by `outputGain`.
    void randomise(Random random, float outputGain);

    const std::vector<std::size_t>& sizes() const { return m_sizes; }
    std::size_t layerCount() const { return m_sizes.size() - 1; }
    std::size_t inputStep() const { return padded(m_sizes.front() + 1); }

    /// With padding, which stays 0. A gradient has the same layout. Call refresh() after changing them.
    Floats& parameters() { return m_parameters; }
    const Floats& parameters() const { return m_parameters; }
    void refresh();

    /// Values in the layout of parameters(), without the padding: by layer, then by input, then by output.
    std::vector<float> unpadded(const Floats& values) const;
    Floats withPadding(std::span<const float> values) const;
    std::size_t parameterCount() const;

    /// Floating-point operations of the matrix products for one sample, without biases or padding.
    std::size_t forwardFlops() const;
    std::size_t backwardFlops() const;

private:
    friend class Pass;

    /// Calls `visit` with the layer and the position in parameters() of each real parameter.
    template <class Visit>
    void forEachParameter(Visit visit) const;

    std::vector<std::size_t> m_sizes;
    std::vector<std::size_t> m_offsets;
    Floats m_parameters;
    /// Each layer's weights by output, for the backward pass.
    std::vector<Floats> m_transposed;
};

/// The working memory for taking a tile of samples through networks of one shape.
class Pass
{
public:
    explicit Pass(const Network& shape);

    /// Takes at most kTileRows rows, which must last until backward(). Returns the outputs, outputStep() apart.
    const float* forward(const Network& network, const float* inputs, std::size_t rows);
    std::size_t outputStep() const { return m_steps.back(); }
    /// For the caller to fill, laid out like the outputs.
    float* outputGradient() { return m_gradients.back().data() + kRowAlignment; }
    /// Adds the tile's share to `gradient`.
    void backward(const Network& network, Floats& gradient);

private:
    /// A layer's inputs, from their constant on, and the step between rows.
    std::pair<const float*, std::size_t> inputsOf(const Network& network, std::size_t layer) const;

    void addLastLayerGradient(const Network& network, Floats& gradient);

    // By layer. A row starts with a cache line that ends in the constant 1.
    std::vector<std::size_t> m_steps;
    std::vector<Floats> m_outputs;
    std::vector<Floats> m_gradients;
    Floats m_lastLayerSums;
    const float* m_inputs = nullptr;
    std::size_t m_rows = 0;
};

} // namespace netdojo::learning
