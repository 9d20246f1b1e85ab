// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace netdojo::learning {

/// C = A B. A is read a value at a time and may have any layout, so a transpose costs nothing.
/// B and C are stored by row, and `columns` is a multiple of kRowAlignment.
struct Product {
    /// What is done to each sum while it is still in a register.
    enum class Finish : std::uint8_t {
        Store,
        Rectify,    ///< max(0, sum)
        Accumulate, ///< Added to C
        Gate,       ///< Kept where `gate`, which is laid out like C, is above 0
    };

    const float* a = nullptr;
    std::size_t aRowStep = 0;
    std::size_t aDepthStep = 0;
    const float* b = nullptr;
    std::size_t bRowStep = 0;
    float* c = nullptr;
    std::size_t cRowStep = 0;
    std::size_t rows = 0;
    std::size_t depth = 0;
    std::size_t columns = 0;
    Finish finish = Finish::Store;
    const float* gate = nullptr;
};

void multiply(const Product& product);

/// For a layer with one output: `bias` plus each row's dot product with `weights`, whose length is padded.
void dotRows(const float* rows, std::size_t rowStep, std::size_t count, std::span<const float> weights, float bias,
             float* out, std::size_t outStep);

} // namespace netdojo::learning
