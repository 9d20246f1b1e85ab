// SPDX-License-Identifier: MIT
#include "core/learning/sample_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learning/sample_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// This header must follow highway.h.
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace netdojo::learning::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, kRowAlignment>;
using Vector = hn::Vec<Tag>;

/// Rarer than this is as good as never, and smaller numbers would be slow.
constexpr float kLowestLogit = -30;

HWY_INLINE Vector all(float value)
{
    return hn::Set(Tag(), value);
}

HWY_INLINE Vector load(const float* values)
{
    return hn::LoadU(Tag(), values);
}

HWY_INLINE float total(Vector values)
{
    return hn::GetLane(hn::SumOfLanes(Tag(), values));
}

void scaleRowVectors(const ScalingLanes& lanes, float* rows, std::size_t count)
{
    const std::size_t width = lanes.offset.size();
    for (std::size_t lane = 0; lane < width; lane += hn::Lanes(Tag())) {
        const auto isLogarithmic = hn::Gt(load(&lanes.isLogarithmic[lane]), all(0));
        const bool takesLogarithms = !hn::AllFalse(Tag(), isLogarithmic);
        const Vector low = load(&lanes.low[lane]);
        const Vector high = load(&lanes.high[lane]);
        for (std::size_t row = 0; row < count; ++row) {
            float* values = rows + (row * width) + lane;
            const Vector raw = load(values);
            const auto inside = hn::And(hn::Ge(raw, low), hn::Le(raw, high));
            Vector value = hn::IfThenElse(hn::IsNaN(low), raw, hn::IfThenElseZero(inside, all(1)));
            if (takesLogarithms) {
                const Vector logarithm = hn::CopySign(hn::Log(Tag(), hn::Add(hn::Abs(raw), all(1))), raw);
                value = hn::IfThenElse(isLogarithmic, logarithm, value);
            }
            value = hn::Mul(hn::Sub(value, load(&lanes.offset[lane])), load(&lanes.factor[lane]));
            value = hn::Min(hn::Max(value, all(-kLargestInput)), all(kLargestInput));
            hn::StoreU(hn::IfThenElse(hn::IsNaN(raw), load(&lanes.whenMissing[lane]), value), Tag(), values);
        }
    }
}

void softmaxVectors(const float* logits, std::size_t rowStep, std::size_t rows, std::size_t actions, ChoiceTile& tile)
{
    for (std::size_t action = 0; action < actions; ++action) {
        for (std::size_t row = 0; row < rows; ++row) {
            tile.logChances[action][row] = logits[(row * rowStep) + action];
        }
    }
    for (std::size_t row = 0; row < rows; row += hn::Lanes(Tag())) {
        Vector highest = load(&tile.logChances[0][row]);
        for (std::size_t action = 1; action < actions; ++action) {
            highest = hn::Max(highest, load(&tile.logChances[action][row]));
        }
        Vector sum = all(0);
        for (std::size_t action = 0; action < actions; ++action) {
            const Vector shifted = hn::Max(hn::Sub(load(&tile.logChances[action][row]), highest), all(kLowestLogit));
            const Vector weight = hn::Exp(Tag(), shifted);
            hn::StoreU(shifted, Tag(), &tile.logChances[action][row]);
            hn::StoreU(weight, Tag(), &tile.chances[action][row]);
            sum = hn::Add(sum, weight);
        }
        const Vector logSum = hn::Log(Tag(), sum);
        const Vector share = hn::Div(all(1), sum);
        for (std::size_t action = 0; action < actions; ++action) {
            hn::StoreU(hn::Sub(load(&tile.logChances[action][row]), logSum), Tag(), &tile.logChances[action][row]);
            hn::StoreU(hn::Mul(load(&tile.chances[action][row]), share), Tag(), &tile.chances[action][row]);
        }
    }
}

ActorLoss actorGradientVectors(ChoiceTile& tile, std::size_t rows, std::size_t actions, float clip, float entropyBonus,
                               float* gradient, std::size_t rowStep)
{
    Vector surrogates = all(0);
    Vector entropies = all(0);
    for (std::size_t row = 0; row < rows; row += hn::Lanes(Tag())) {
        const auto wasPlayed = [&](std::size_t action) HWY_ATTR {
            return hn::Eq(load(&tile.action[row]), all(static_cast<float>(action)));
        };
        Vector logChance = all(0);
        Vector entropy = all(0);
        for (std::size_t action = 0; action < actions; ++action) {
            const Vector own = load(&tile.logChances[action][row]);
            logChance = hn::IfThenElse(wasPlayed(action), own, logChance);
            entropy = hn::NegMulAdd(load(&tile.chances[action][row]), own, entropy);
        }
        const Vector advantage = load(&tile.advantage[row]);
        const Vector ratio = hn::Exp(Tag(), hn::Sub(logChance, load(&tile.oldLogChance[row])));
        const Vector gain = hn::Mul(ratio, advantage);
        const Vector clippedGain = hn::Mul(hn::Min(hn::Max(ratio, all(1 - clip)), all(1 + clip)), advantage);
        const Vector pull = hn::IfThenZeroElse(hn::Lt(clippedGain, gain), gain);
        for (std::size_t action = 0; action < actions; ++action) {
            const Vector surprise = hn::Add(load(&tile.logChances[action][row]), entropy);
            const Vector common =
                hn::Mul(load(&tile.chances[action][row]), hn::MulAdd(all(entropyBonus), surprise, pull));
            hn::StoreU(hn::Sub(common, hn::IfThenElseZero(wasPlayed(action), pull)), Tag(), &tile.chances[action][row]);
        }
        const auto counts = hn::FirstN(Tag(), rows - row);
        surrogates = hn::Sub(surrogates, hn::IfThenElseZero(counts, hn::Min(gain, clippedGain)));
        entropies = hn::Add(entropies, hn::IfThenElseZero(counts, entropy));
    }
    for (std::size_t action = 0; action < actions; ++action) {
        for (std::size_t row = 0; row < rows; ++row) {
            gradient[(row * rowStep) + action] = tile.chances[action][row];
        }
    }
    return {total(surrogates), total(entropies)};
}

float sumGradientVectors(std::span<Floats> parts)
{
    Vector squares = all(0);
    for (std::size_t at = 0; at < parts.front().size(); at += hn::Lanes(Tag())) {
        Vector sum = all(0);
        for (const Floats& part : parts) {
            sum = hn::Add(sum, load(&part[at]));
        }
        hn::StoreU(sum, Tag(), &parts.front()[at]);
        squares = hn::MulAdd(sum, sum, squares);
    }
    return total(squares);
}

void applyAdamVectors(const AdamStep& step, const Floats& gradient, Floats& firstMoment, Floats& secondMoment,
                      Floats& parameters)
{
    // The moments of an idle unit decay for ever, and denormal numbers are slow.
    const auto flushed = [](Vector value)
                             HWY_ATTR { return hn::IfThenZeroElse(hn::Lt(hn::Abs(value), all(1e-30F)), value); };
    for (std::size_t at = 0; at < parameters.size(); at += hn::Lanes(Tag())) {
        const Vector slope = hn::Mul(load(&gradient[at]), all(step.gradientFactor));
        const Vector square = hn::Mul(slope, slope);
        const Vector first =
            flushed(hn::MulAdd(all(AdamStep::kFirstDecay), hn::Sub(load(&firstMoment[at]), slope), slope));
        const Vector second =
            flushed(hn::MulAdd(all(AdamStep::kSecondDecay), hn::Sub(load(&secondMoment[at]), square), square));
        const Vector direction = hn::Div(first, hn::Add(hn::Sqrt(second), all(AdamStep::kEpsilon)));
        hn::StoreU(first, Tag(), &firstMoment[at]);
        hn::StoreU(second, Tag(), &secondMoment[at]);
        hn::StoreU(hn::NegMulAdd(all(step.rate), direction, load(&parameters[at])), Tag(), &parameters[at]);
    }
}

} // namespace
} // namespace netdojo::learning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace netdojo::learning {

HWY_EXPORT(scaleRowVectors);
HWY_EXPORT(softmaxVectors);
HWY_EXPORT(actorGradientVectors);
HWY_EXPORT(sumGradientVectors);
HWY_EXPORT(applyAdamVectors);

void scaleRows(const ScalingLanes& lanes, float* rows, std::size_t count)
{
    HWY_DYNAMIC_DISPATCH(scaleRowVectors)(lanes, rows, count);
}

void softmax(const float* logits, std::size_t rowStep, std::size_t rows, std::size_t actions, ChoiceTile& tile)
{
    HWY_DYNAMIC_DISPATCH(softmaxVectors)(logits, rowStep, rows, actions, tile);
}

ActorLoss actorGradient(ChoiceTile& tile, std::size_t rows, std::size_t actions, float clip, float entropyBonus,
                        float* gradient, std::size_t rowStep)
{
    return HWY_DYNAMIC_DISPATCH(actorGradientVectors)(tile, rows, actions, clip, entropyBonus, gradient, rowStep);
}

float sumGradients(std::span<Floats> parts)
{
    return HWY_DYNAMIC_DISPATCH(sumGradientVectors)(parts);
}

void applyAdam(const AdamStep& step, const Floats& gradient, Floats& firstMoment, Floats& secondMoment,
               Floats& parameters)
{
    HWY_DYNAMIC_DISPATCH(applyAdamVectors)(step, gradient, firstMoment, secondMoment, parameters);
}

} // namespace netdojo::learning
#endif
