// SPDX-License-Identifier: MIT
#include "core/learning/matrix_kernel.h"

#include "core/learning/aligned.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/matrix_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace netdojo::learning::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, kRowAlignment>;
using Vector = hn::Vec<Tag>;
using Finish = Product::Finish;

/// With 6 rows of sums, this many vectors per row fill the registers.
constexpr std::size_t kWidestBlock = HWY_ARCH_X86 && HWY_TARGET > HWY_AVX3 ? 2 : 4;

/// One row of a block's sums. They are named, since vectors of unknown length cannot be put in an array.
#define NETDOJO_SUMS(row)                                                                                              \
    Vector row##0 = hn::Zero(Tag());                                                                                   \
    Vector row##1 = row##0;                                                                                            \
    Vector row##2 = row##0;                                                                                            \
    Vector row##3 = row##0
#define NETDOJO_ROW(row) row##0, row##1, row##2, row##3

template <bool kUsed, std::size_t kVectors>
HWY_INLINE void addScaled(const float* a, Vector b0, Vector b1, Vector b2, Vector b3, Vector& s0, Vector& s1,
                          Vector& s2, Vector& s3)
{
    if constexpr (kUsed) {
        const Vector factor = hn::Set(Tag(), *a);
        s0 = hn::MulAdd(factor, b0, s0);
        s1 = kVectors > 1 ? hn::MulAdd(factor, b1, s1) : s1;
        s2 = kVectors > 2 ? hn::MulAdd(factor, b2, s2) : s2;
        s3 = kVectors > 2 ? hn::MulAdd(factor, b3, s3) : s3;
    }
}

template <Finish kFinish>
HWY_INLINE void finishVector(Vector sum, float* c, const float* gate, std::size_t at)
{
    if constexpr (kFinish == Finish::Rectify) {
        sum = hn::Max(sum, hn::Zero(Tag()));
    } else if constexpr (kFinish == Finish::Accumulate) {
        sum = hn::Add(sum, hn::LoadU(Tag(), c + at));
    } else if constexpr (kFinish == Finish::Gate) {
        sum = hn::IfThenElseZero(hn::Gt(hn::LoadU(Tag(), gate + at), hn::Zero(Tag())), sum);
    }
    hn::StoreU(sum, Tag(), c + at);
}

template <bool kUsed, std::size_t kVectors, Finish kFinish>
HWY_INLINE void finishRow(float* c, const float* gate, std::size_t at, Vector s0, Vector s1, Vector s2, Vector s3)
{
    const std::size_t lanes = hn::Lanes(Tag());
    if constexpr (kUsed) {
        finishVector<kFinish>(s0, c, gate, at);
    }
    if constexpr (kUsed && kVectors > 1) {
        finishVector<kFinish>(s1, c, gate, at + lanes);
    }
    if constexpr (kUsed && kVectors > 2) {
        finishVector<kFinish>(s2, c, gate, at + (2 * lanes));
        finishVector<kFinish>(s3, c, gate, at + (3 * lanes));
    }
}

/// Every sum runs over the depth in order, so a row's result does not depend on the block that it falls in.
template <std::size_t kRows, std::size_t kVectors, Finish kFinish>
HWY_INLINE void multiplyBlock(const Product& p, std::size_t row, std::size_t column)
{
    NETDOJO_SUMS(r);
    NETDOJO_SUMS(s);
    NETDOJO_SUMS(t);
    NETDOJO_SUMS(u);
    NETDOJO_SUMS(v);
    NETDOJO_SUMS(w);
    const std::size_t lanes = hn::Lanes(Tag());
    const std::size_t step = p.aRowStep;
    const float* a = p.a + (row * step);
    const float* b = p.b + column;
    for (std::size_t left = p.depth; left > 0; --left, a += p.aDepthStep, b += p.bRowStep) {
        const Vector b0 = hn::LoadU(Tag(), b);
        const Vector b1 = kVectors > 1 ? hn::LoadU(Tag(), b + lanes) : b0;
        const Vector b2 = kVectors > 2 ? hn::LoadU(Tag(), b + (2 * lanes)) : b0;
        const Vector b3 = kVectors > 2 ? hn::LoadU(Tag(), b + (3 * lanes)) : b0;
        addScaled<true, kVectors>(a, NETDOJO_ROW(b), NETDOJO_ROW(r));
        addScaled<(kRows > 1), kVectors>(a + step, NETDOJO_ROW(b), NETDOJO_ROW(s));
        addScaled<(kRows > 2), kVectors>(a + (2 * step), NETDOJO_ROW(b), NETDOJO_ROW(t));
        addScaled<(kRows > 3), kVectors>(a + (3 * step), NETDOJO_ROW(b), NETDOJO_ROW(u));
        addScaled<(kRows > 4), kVectors>(a + (4 * step), NETDOJO_ROW(b), NETDOJO_ROW(v));
        addScaled<(kRows > 5), kVectors>(a + (5 * step), NETDOJO_ROW(b), NETDOJO_ROW(w));
    }
    const std::size_t at = (row * p.cRowStep) + column;
    finishRow<true, kVectors, kFinish>(p.c, p.gate, at, NETDOJO_ROW(r));
    finishRow<(kRows > 1), kVectors, kFinish>(p.c, p.gate, at + p.cRowStep, NETDOJO_ROW(s));
    finishRow<(kRows > 2), kVectors, kFinish>(p.c, p.gate, at + (2 * p.cRowStep), NETDOJO_ROW(t));
    finishRow<(kRows > 3), kVectors, kFinish>(p.c, p.gate, at + (3 * p.cRowStep), NETDOJO_ROW(u));
    finishRow<(kRows > 4), kVectors, kFinish>(p.c, p.gate, at + (4 * p.cRowStep), NETDOJO_ROW(v));
    finishRow<(kRows > 5), kVectors, kFinish>(p.c, p.gate, at + (5 * p.cRowStep), NETDOJO_ROW(w));
}

#undef NETDOJO_SUMS
#undef NETDOJO_ROW

/// Does as many columns as fit blocks of this width, and returns the first that is left.
template <std::size_t kVectors, Finish kFinish>
HWY_NOINLINE std::size_t multiplyColumns(const Product& product, std::size_t column)
{
    const Product p = product;
    const std::size_t width = kVectors * hn::Lanes(Tag());
    for (; column + width <= p.columns; column += width) {
        std::size_t row = 0;
        for (; row + 6 <= p.rows; row += 6) {
            multiplyBlock<6, kVectors, kFinish>(p, row, column);
        }
        if (row + 4 <= p.rows) {
            multiplyBlock<4, kVectors, kFinish>(p, row, column);
            row += 4;
        }
        if (row + 2 <= p.rows) {
            multiplyBlock<2, kVectors, kFinish>(p, row, column);
            row += 2;
        }
        if (row < p.rows) {
            multiplyBlock<1, kVectors, kFinish>(p, row, column);
        }
    }
    return column;
}

template <Finish kFinish>
void multiplyAll(const Product& product)
{
    if (const std::size_t done = multiplyColumns<kWidestBlock, kFinish>(product, 0); done < product.columns) {
        multiplyColumns<1, kFinish>(product, done);
    }
}

void multiplyVectors(const Product& product)
{
    switch (product.finish) {
    case Finish::Store:
        multiplyAll<Finish::Store>(product);
        break;
    case Finish::Rectify:
        multiplyAll<Finish::Rectify>(product);
        break;
    case Finish::Accumulate:
        multiplyAll<Finish::Accumulate>(product);
        break;
    case Finish::Gate:
        multiplyAll<Finish::Gate>(product);
        break;
    }
}

void dotRowVectors(const float* rows, std::size_t rowStep, std::size_t count, std::span<const float> weights,
                   float bias, float* out, std::size_t outStep)
{
    for (std::size_t row = 0; row < count; ++row, rows += rowStep) {
        Vector sums = hn::Zero(Tag());
        for (std::size_t at = 0; at < weights.size(); at += hn::Lanes(Tag())) {
            sums = hn::MulAdd(hn::LoadU(Tag(), rows + at), hn::LoadU(Tag(), &weights[at]), sums);
        }
        out[row * outStep] = bias + hn::GetLane(hn::SumOfLanes(Tag(), sums));
    }
}

} // namespace
} // namespace netdojo::learning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace netdojo::learning {

HWY_EXPORT(multiplyVectors);
HWY_EXPORT(dotRowVectors);

void dotRows(const float* rows, std::size_t rowStep, std::size_t count, std::span<const float> weights, float bias,
             float* out, std::size_t outStep)
{
    HWY_DYNAMIC_DISPATCH(dotRowVectors)(rows, rowStep, count, weights, bias, out, outStep);
}

void multiply(const Product& product)
{
    HWY_DYNAMIC_DISPATCH(multiplyVectors)(product);
}

} // namespace netdojo::learning
#endif
