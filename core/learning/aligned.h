// SPDX-License-Identifier: MIT
#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace netdojo::learning {

/// Rows of matrices are padded to a multiple of this many floats: a cache line, and the widest vector used.
constexpr std::size_t kRowAlignment = 16;

constexpr std::size_t padded(std::size_t count)
{
    return (count + kRowAlignment - 1) / kRowAlignment * kRowAlignment;
}

template <class Value>
struct LineAllocator {
    using value_type = Value;
    static constexpr std::align_val_t kAlignment{kRowAlignment * sizeof(float)};

    LineAllocator() = default;
    template <class Other>
    explicit LineAllocator(const LineAllocator<Other>& /*other*/)
    {
    }
    Value* allocate(std::size_t count)
    {
        return static_cast<Value*>(::operator new(count * sizeof(Value), kAlignment));
    }
    void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, kAlignment); }
    bool operator==(const LineAllocator&) const = default;
};

using Floats = std::vector<float, LineAllocator<float>>;

} // namespace netdojo::learning
