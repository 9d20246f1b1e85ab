// SPDX-License-Identifier: MIT
#include "core/firewall/feature_kernel.h"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/firewall/feature_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Only operations that IEEE 754 rounds exactly appear here: no MulAdd, no approximate roots, no libm.
HWY_BEFORE_NAMESPACE();
namespace netdojo::firewall::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::CappedTag<float, SessionBatch::kLanes>;
using WordTag = hn::RebindToUnsigned<FloatTag>;
using IntTag = hn::RebindToSigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Words = hn::Vec<WordTag>;
using hn::Add;
using hn::Max;
using hn::Mul;

HWY_INLINE Floats all(float value)
{
    return hn::Set(FloatTag(), value);
}

/// base + factor * x
HWY_INLINE Floats plusScaled(Floats base, float factor, Floats x)
{
    return Add(base, Mul(all(factor), x));
}

/// One step of Horner's scheme: coefficient + x * rest.
HWY_INLINE Floats horner(float coefficient, Floats x, Floats rest)
{
    return Add(all(coefficient), Mul(x, rest));
}

HWY_INLINE Floats within(Floats value, float low, float high)
{
    return hn::Min(Max(value, all(low)), all(high));
}

HWY_INLINE Floats oneIfBelow(Floats value, Floats bound)
{
    return hn::IfThenElseZero(hn::Lt(value, bound), all(1));
}

/// xoshiro128++ (Blackman and Vigna), a generator per lane.
HWY_INLINE Words nextWords(Words& s0, Words& s1, Words& s2, Words& s3)
{
    const Words result = Add(hn::RotateRight<32 - 7>(Add(s0, s3)), s0);
    const Words shifted = hn::ShiftLeft<9>(s1);
    s2 = hn::Xor(s2, s0);
    s3 = hn::Xor(s3, s1);
    s1 = hn::Xor(s1, s2);
    s0 = hn::Xor(s0, s3);
    s2 = hn::Xor(s2, shifted);
    s3 = hn::RotateRight<32 - 11>(s3);
    return result;
}

/// In [0, 1), from the top 24 bits.
HWY_INLINE Floats toUniform(Words words)
{
    return Mul(hn::ConvertTo(FloatTag(), hn::BitCast(IntTag(), hn::ShiftRight<8>(words))), all(0x1p-24F));
}

/// For positive x: splits off the power of two, then sums the series of 2 atanh((m - 1) / (m + 1)).
HWY_INLINE Floats naturalLog(Floats x)
{
    const auto bits = hn::BitCast(IntTag(), x);
    const auto exponent = hn::ShiftRight<23>(hn::Sub(bits, hn::Set(IntTag(), 0x3f3504f3))); // sqrt(1/2)
    const Floats mantissa = hn::BitCast(FloatTag(), hn::Sub(bits, hn::ShiftLeft<23>(exponent)));
    const Floats s = hn::Div(hn::Sub(mantissa, all(1)), Add(mantissa, all(1)));
    const Floats s2 = Mul(s, s);
    const Floats series = horner(2, s2, horner(2.0F / 3, s2, horner(2.0F / 5, s2, all(2.0F / 7))));
    return plusScaled(Mul(s, series), std::numbers::ln2_v<float>, hn::ConvertTo(FloatTag(), exponent));
}

/// All the random numbers of one vector of sessions, handed out in turn.
class Draws
{
public:
    HWY_INLINE Draws(const SessionBatch& batch, std::size_t lane)
    {
        Words s0 = hn::LoadU(WordTag(), &batch.generator[0][lane]);
        Words s1 = hn::LoadU(WordTag(), &batch.generator[1][lane]);
        Words s2 = hn::LoadU(WordTag(), &batch.generator[2][lane]);
        Words s3 = hn::LoadU(WordTag(), &batch.generator[3][lane]);
        for (auto& lanes : m_uniforms) {
            hn::Store(toUniform(nextWords(s0, s1, s2, s3)), FloatTag(), lanes.data());
        }
        // Box-Muller on half a circle, where short Taylor series suffice; a spare bit picks the half.
        for (std::size_t index = 0; index < m_normals.size(); index += 2) {
            const Floats notZero = hn::Sub(all(1), toUniform(nextWords(s0, s1, s2, s3)));
            const Floats radius = hn::Sqrt(hn::Abs(Mul(all(2), naturalLog(notZero))));
            const Words turn = nextWords(s0, s1, s2, s3);
            const Floats a = Mul(hn::Sub(toUniform(turn), all(0.5F)), all(std::numbers::pi_v<float>));
            const Floats a2 = Mul(a, a);
            const Floats sine = Mul(a, horner(1, a2, horner(-1.0F / 6, a2, horner(1.0F / 120, a2, all(-1.0F / 5040)))));
            const Floats cosine =
                horner(1, a2, horner(-0.5F, a2, horner(1.0F / 24, a2, horner(-1.0F / 720, a2, all(1.0F / 40320)))));
            const Floats sign = hn::BitCast(FloatTag(), hn::ShiftLeft<31>(turn));
            hn::Store(Mul(radius, sine), FloatTag(), m_normals[index].data());
            hn::Store(hn::Xor(Mul(radius, cosine), sign), FloatTag(), m_normals[index + 1].data());
        }
    }

    // Call these once per statement: compilers differ in the order in which they evaluate arguments.
    HWY_INLINE Floats uniform() { return hn::Load(FloatTag(), m_uniforms[m_uniformsUsed++].data()); }
    HWY_INLINE Floats normal(Floats mean, Floats spread)
    {
        return Add(mean, Mul(spread, hn::Load(FloatTag(), m_normals[m_normalsUsed++].data())));
    }

    /// A normal draw whose spread is a share of its mean.
    HWY_INLINE Floats around(Floats mean, float share) { return normal(mean, Mul(mean, all(share))); }

private:
    alignas(64) std::array<std::array<float, SessionBatch::kLanes>, 9> m_uniforms;
    alignas(64) std::array<std::array<float, SessionBatch::kLanes>, 26> m_normals;
    std::size_t m_uniformsUsed = 0;
    std::size_t m_normalsUsed = 0;
};

/// Inverts the distribution over 0 to 15 from its terms mean^k / k!, which needs no exp().
HWY_INLINE Floats poisson(Floats mean, Floats uniform)
{
    constexpr int kLargest = 15;
    alignas(64) std::array<std::array<float, SessionBatch::kLanes>, kLargest> partialSums;
    Floats term = all(1);
    Floats total = term;
    HWY_UNROLL(15)
    for (int k = 1; k <= kLargest; ++k) {
        hn::Store(total, FloatTag(), partialSums[static_cast<std::size_t>(k - 1)].data());
        term = Mul(term, Mul(mean, all(1.0F / static_cast<float>(k))));
        total = Add(total, term);
    }
    const Floats target = Mul(uniform, total);
    Floats count = all(0);
    for (const auto& sum : partialSums) {
        count = Add(count, oneIfBelow(hn::Load(FloatTag(), sum.data()), target));
    }
    return count;
}

/// Draws one vector of sessions into the round.
class SessionWriter
{
public:
    HWY_INLINE SessionWriter(const SessionBatch& batch, std::size_t lane, const Instruments& instruments, Round& round,
                             std::size_t row)
        : m_draws(batch, lane), m_batch(batch), m_instruments(instruments), m_round(round), m_lane(lane), m_row(row)
    {
    }

    HWY_INLINE void writeVolume()
    {
        const Floats duration = Max(all(10), m_draws.around(trait(MeanDuration), 0.3F));
        const Floats packetSpread = Mul(trait(MeanPackets), trait(PacketsVariation));
        const Floats packets = hn::Floor(Max(all(3), m_draws.normal(trait(MeanPackets), packetSpread)));
        const Floats size = Max(all(40), m_draws.normal(all(560), all(160)));
        const Floats bytes = Mul(packets, size);
        const Floats sent = Max(all(200), Mul(bytes, plusScaled(all(0.40F), 0.45F, m_draws.uniform())));
        const Floats received = Max(all(100), Mul(bytes, plusScaled(all(0.20F), 0.40F, m_draws.uniform())));
        const Floats gap = hn::Div(duration, packets);
        put(BytesSent, measured(BytesSent, naturalLog(Add(sent, all(1)))));
        put(BytesReceived, measured(BytesReceived, naturalLog(Add(received, all(1)))));
        put(DurationMs, measured(DurationMs, duration));
        put(PacketCount, hn::Round(measured(PacketCount, packets)));
        put(AveragePacketSize, measured(AveragePacketSize, size));
        put(PacketSizeVariance,
            measured(PacketSizeVariance, hn::Abs(m_draws.normal(trait(MeanSizeVariance), all(60)))));
        put(InterArrivalMean, measured(InterArrivalMean, gap));
        put(InterArrivalJitter, measured(InterArrivalJitter, hn::Abs(m_draws.around(Mul(all(0.3F), gap), 0.4F))));
    }

    /// Facts read off the wire, which carry no noise.
    HWY_INLINE void writeHandshake()
    {
        put(SourcePort, hn::Floor(plusScaled(all(1024), 64511, m_draws.uniform())));
        const Floats protocol = m_draws.uniform();
        put(Protocol, Add(oneIfBelow(all(0.50F), protocol), oneIfBelow(all(0.82F), protocol)));
        const Floats tls = oneIfBelow(m_draws.uniform(), trait(TlsChance));
        put(TlsVersion, Mul(tls, Add(all(1), oneIfBelow(m_draws.uniform(), all(0.8F)))));
        put(Ja3Cluster, Add(trait(LowestJa3), hn::Floor(Mul(trait(Ja3Span), m_draws.uniform()))));
        const Floats selfSigned = Mul(tls, oneIfBelow(m_draws.uniform(), trait(SelfSignedChance)));
        put(IsSelfSigned, selfSigned);
        const Floats meanChain = plusScaled(all(1), 2, hn::Sub(tls, selfSigned));
        put(CertChainLength, hn::Floor(within(m_draws.normal(meanChain, all(0.8F)), 0, 6)));
    }

    HWY_INLINE void writeBehaviour()
    {
        put(CertValidityDays, measured(CertValidityDays, m_draws.around(trait(MeanCertDays), 0.3F)));
        put(DnsQueryCount, hn::Round(measured(DnsQueryCount, poisson(trait(MeanDnsQueries), m_draws.uniform()))));
        put(ConnectionReuse, measured(ConnectionReuse, m_draws.normal(trait(MeanReuse), all(0.12F))));
        put(GeoDistance, measured(GeoDistance, m_draws.normal(trait(MeanDistance), trait(DistanceSpread))));
        put(HistoryScore, measured(HistoryScore, m_draws.normal(trait(MeanHistory), all(0.10F))));
        const Floats entropy = within(m_draws.normal(trait(MeanEntropy), trait(EntropySpread)), 0.02F, 0.99F);
        put(EntropyScore, measured(EntropyScore, entropy));
    }

private:
    HWY_INLINE Floats trait(Trait which) const { return hn::LoadU(FloatTag(), &m_batch.traits[which][m_lane]); }
    HWY_INLINE void put(Column column, Floats values)
    {
        hn::StoreU(values, FloatTag(), m_round.column(column) + m_row);
    }

    HWY_INLINE Floats measured(Column column, Floats truth)
    {
        const Instrument& scale = m_instruments[column];
        return within(m_draws.normal(within(truth, scale.low, scale.high), all(scale.noise)), scale.low, scale.high);
    }

    Draws m_draws;
    const SessionBatch& m_batch;
    const Instruments& m_instruments;
    Round& m_round;
    std::size_t m_lane;
    std::size_t m_row;
};

void drawVectors(const SessionBatch& batch, std::size_t count, const Instruments& instruments, Round& round,
                 std::size_t firstRow)
{
    for (std::size_t lane = 0; lane < count; lane += hn::Lanes(FloatTag())) {
        SessionWriter writer(batch, lane, instruments, round, firstRow + lane);
        writer.writeVolume();
        writer.writeHandshake();
        writer.writeBehaviour();
    }
}

} // namespace
} // namespace netdojo::firewall::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace netdojo::firewall {

HWY_EXPORT(drawVectors);

void drawFeatures(const SessionBatch& batch, std::size_t count, const Instruments& instruments, Round& round,
                  std::size_t firstRow)
{
    HWY_DYNAMIC_DISPATCH(drawVectors)(batch, count, instruments, round, firstRow);
}

} // namespace netdojo::firewall
#endif
