// SPDX-License-Identifier: MIT
#include "core/learning/network.h"

#include "core/learning/matrix_kernel.h"

#include <cmath>

namespace netdojo::learning {

Network::Network(std::vector<std::size_t> sizes) : m_sizes(std::move(sizes)), m_offsets{0}
{
    for (std::size_t layer = 0; layer < layerCount(); ++layer) {
        m_offsets.push_back(m_offsets.back() + ((m_sizes[layer] + 1) * padded(m_sizes[layer + 1])));
        m_transposed.emplace_back(layer == 0 ? 0 : m_sizes[layer + 1] * padded(m_sizes[layer]));
    }
    m_parameters.resize(m_offsets.back());
}

template <class Visit>
void Network::forEachParameter(Visit visit) const
{
    for (std::size_t layer = 0; layer < layerCount(); ++layer) {
        for (std::size_t row = m_offsets[layer]; row < m_offsets[layer + 1]; row += padded(m_sizes[layer + 1])) {
            for (std::size_t output = 0; output < m_sizes[layer + 1]; ++output) {
                visit(layer, row + output);
            }
        }
    }
}

void Network::randomise(Random random, float outputGain)
{
    forEachParameter([&](std::size_t layer, std::size_t at) {
        const double reach =
            std::sqrt(6 / static_cast<double>(m_sizes[layer])) * (layer + 1 == layerCount() ? outputGain : 1);
        const bool isBias = at < m_offsets[layer] + m_sizes[layer + 1];
        m_parameters[at] = isBias ? 0 : static_cast<float>(random.uniform(-reach, reach));
    });
    refresh();
}

void Network::refresh()
{
    for (std::size_t layer = 1; layer < layerCount(); ++layer) {
        const std::size_t inputs = m_sizes[layer];
        const std::size_t rowStep = padded(m_sizes[layer + 1]);
        const float* weights = &m_parameters[m_offsets[layer] + rowStep];
        for (std::size_t output = 0; output < m_sizes[layer + 1]; ++output) {
            float* row = &m_transposed[layer][output * padded(inputs)];
            for (std::size_t input = 0; input < inputs; ++input) {
                row[input] = weights[(input * rowStep) + output];
            }
        }
    }
}

std::vector<float> Network::unpadded(const Floats& values) const
{
    std::vector<float> result;
    forEachParameter([&](std::size_t, std::size_t at) { result.push_back(values[at]); });
    return result;
}

Floats Network::withPadding(std::span<const float> values) const
{
    Floats result(m_parameters.size());
    forEachParameter([&, next = values.begin()](std::size_t, std::size_t at) mutable { result[at] = *next++; });
    return result;
}

std::size_t Network::parameterCount() const
{
    std::size_t count = 0;
    forEachParameter([&](std::size_t, std::size_t) { ++count; });
    return count;
}

std::size_t Network::forwardFlops() const
{
    std::size_t flops = 0;
    for (std::size_t layer = 0; layer < layerCount(); ++layer) {
        flops += 2 * m_sizes[layer] * m_sizes[layer + 1];
    }
    return flops;
}

std::size_t Network::backwardFlops() const
{
    // The inputs need no gradient.
    return (2 * forwardFlops()) - (2 * m_sizes[0] * m_sizes[1]);
}

Pass::Pass(const Network& shape)
{
    for (std::size_t layer = 0; layer < shape.layerCount(); ++layer) {
        const std::size_t step = m_steps.emplace_back(kRowAlignment + padded(shape.sizes()[layer + 1]));
        m_gradients.emplace_back(kTileRows * step);
        Floats& outputs = m_outputs.emplace_back(kTileRows * step);
        for (std::size_t row = 0; row < kTileRows; ++row) {
            outputs[(row * step) + kRowAlignment - 1] = 1;
        }
    }
    m_lastLayerSums.resize(shape.sizes().back() * m_steps[m_steps.size() - 2]);
}

std::pair<const float*, std::size_t> Pass::inputsOf(const Network& network, std::size_t layer) const
{
    return layer == 0 ? std::pair(m_inputs, network.inputStep())
                      : std::pair(&m_outputs[layer - 1][kRowAlignment - 1], m_steps[layer - 1]);
}

const float* Pass::forward(const Network& network, const float* inputs, std::size_t rows)
{
    m_inputs = inputs;
    m_rows = rows;
    for (std::size_t layer = 0; layer < network.layerCount(); ++layer) {
        const auto [from, step] = inputsOf(network, layer);
        if (layer + 1 == network.layerCount() && network.m_sizes.back() == 1) {
            dotRows(from + 1, step, rows, network.m_transposed[layer], network.m_parameters[network.m_offsets[layer]],
                    &m_outputs[layer][kRowAlignment], m_steps[layer]);
            break;
        }
        const std::size_t width = padded(network.m_sizes[layer + 1]);
        multiply({.a = from,
                  .aRowStep = step,
                  .aDepthStep = 1,
                  .b = &network.m_parameters[network.m_offsets[layer]],
                  .bRowStep = width,
                  .c = &m_outputs[layer][kRowAlignment],
                  .cRowStep = m_steps[layer],
                  .rows = rows,
                  .depth = network.m_sizes[layer] + 1,
                  .columns = width,
                  .finish = layer + 1 < network.layerCount() ? Product::Finish::Rectify : Product::Finish::Store});
    }
    return &m_outputs.back()[kRowAlignment];
}

// The few outputs would leave most of a vector idle, so this product is taken by output and then transposed.
void Pass::addLastLayerGradient(const Network& network, Floats& gradient)
{
    const std::size_t layer = network.layerCount() - 1;
    const std::size_t outputs = network.m_sizes.back();
    const std::size_t step = m_steps[layer - 1];
    multiply({.a = outputGradient(),
              .aRowStep = 1,
              .aDepthStep = outputStep(),
              .b = m_outputs[layer - 1].data(),
              .bRowStep = step,
              .c = m_lastLayerSums.data(),
              .cRowStep = step,
              .rows = outputs,
              .depth = m_rows,
              .columns = step});
    for (std::size_t output = 0; output < outputs; ++output) {
        const float* sums = &m_lastLayerSums[(output * step) + kRowAlignment - 1];
        float* column = &gradient[network.m_offsets[layer] + output];
        for (std::size_t input = 0; input <= network.m_sizes[layer]; ++input) {
            column[input * padded(outputs)] += sums[input];
        }
    }
}

void Pass::backward(const Network& network, Floats& gradient)
{
    for (std::size_t layer = network.layerCount(); layer-- > 0;) {
        const auto [from, step] = inputsOf(network, layer);
        const std::size_t inputs = network.m_sizes[layer];
        const std::size_t outputs = network.m_sizes[layer + 1];
        const float* slopes = &m_gradients[layer][kRowAlignment];
        if (layer + 1 == network.layerCount()) {
            addLastLayerGradient(network, gradient);
        } else {
            multiply({.a = from,
                      .aRowStep = 1,
                      .aDepthStep = step,
                      .b = slopes,
                      .bRowStep = m_steps[layer],
                      .c = &gradient[network.m_offsets[layer]],
                      .cRowStep = padded(outputs),
                      .rows = inputs + 1,
                      .depth = m_rows,
                      .columns = padded(outputs),
                      .finish = Product::Finish::Accumulate});
        }
        if (layer > 0) {
            multiply({.a = slopes,
                      .aRowStep = m_steps[layer],
                      .aDepthStep = 1,
                      .b = network.m_transposed[layer].data(),
                      .bRowStep = padded(inputs),
                      .c = &m_gradients[layer - 1][kRowAlignment],
                      .cRowStep = step,
                      .rows = m_rows,
                      .depth = outputs,
                      .columns = padded(inputs),
                      .finish = Product::Finish::Gate,
                      .gate = from + 1});
        }
    }
}

} // namespace netdojo::learning
