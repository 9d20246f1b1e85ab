// SPDX-License-Identifier: MIT
#include "tests/benchmarks/measure.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tests/benchmarks/fma_peak.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace netdojo::benchmark::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class... Sums>
HWY_INLINE float multiplyAndAdd(std::size_t rounds, float factor, Sums... sums)
{
    const hn::ScalableTag<float> tag;
    const auto term = hn::Set(tag, factor);
    auto total = hn::Zero(tag);
    ((sums = total = hn::Add(total, term)), ...);
    for (std::size_t round = 0; round < rounds; ++round) {
        ((sums = hn::MulAdd(sums, term, term)), ...);
    }
    ((total = hn::Add(total, sums)), ...);
    return hn::GetLane(total);
}

/// Twelve chains keep two units with a latency of four or five cycles busy. Returns the operations done.
double runChains(std::size_t rounds)
{
    const hn::ScalableTag<float> tag;
    const auto z = hn::Zero(tag);
    volatile float opaque = 0.5F;
    opaque = multiplyAndAdd(rounds, opaque, z, z, z, z, z, z, z, z, z, z, z, z);
    return 24.0 * static_cast<double>(rounds * hn::Lanes(tag));
}

} // namespace
} // namespace netdojo::benchmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace netdojo::benchmark {

HWY_EXPORT(runChains);

double fmaPeak()
{
    return bestRate([] {
        double operations = 0;
        const double seconds = secondsOf([&] { operations = HWY_DYNAMIC_DISPATCH(runChains)(200'000'000); });
        return operations / seconds;
    });
}

} // namespace netdojo::benchmark
#endif
