// SPDX-License-Identifier: MIT
#include "core/learning/matrix_kernel.h"
#include "core/learning/optimiser.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

#include <numeric>

namespace netdojo::test {

using learning::Experience;
using learning::Floats;
using learning::Network;
using learning::Optimiser;

/// The vector code against plain double-precision code, on every target.
class KernelsTest : public QObject
{
    Q_OBJECT

    Random m_random;

    Floats randomFloats(std::size_t count)
    {
        Floats values(count);
        std::ranges::generate(values, [this] { return static_cast<float>(m_random.uniform(-1, 1)); });
        return values;
    }

    static std::vector<double> plainForward(const std::vector<std::size_t>& sizes, const std::vector<double>& weights,
                                            const float* inputs)
    {
        std::vector<double> values(inputs, inputs + sizes[0] + 1);
        auto weight = weights.begin();
        for (std::size_t layer = 1; layer < sizes.size(); ++layer) {
            std::vector<double> sums(sizes[layer]);
            for (const double value : values) {
                std::ranges::for_each(sums, [&](double& sum) { sum += value * *weight++; });
            }
            values = sums;
            if (layer + 1 < sizes.size()) {
                std::ranges::for_each(values, [](double& value) { value = std::max(value, 0.0); });
                values.insert(values.begin(), 1);
            }
        }
        return values;
    }

    static double plainLoss(const std::vector<double>& outputs, const Experience::Sample& sample,
                            const Optimiser::Lesson& lesson)
    {
        if (outputs.size() == 1) {
            return std::pow(outputs[0] - sample.valueTarget, 2) / 2;
        }
        double sum = 0;
        std::ranges::for_each(outputs, [&](double logit) { sum += std::exp(logit); });
        double entropy = 0;
        std::ranges::for_each(outputs,
                              [&](double logit) { entropy -= std::exp(logit) / sum * (logit - std::log(sum)); });
        const double ratio =
            std::exp(outputs[static_cast<std::size_t>(sample.action)] - std::log(sum) - sample.logChance);
        const double advantage = (sample.advantage - lesson.advantageMean) * lesson.advantageFactor;
        return -std::min(ratio * advantage, std::clamp(ratio, 1.0 - lesson.clip, 1.0 + lesson.clip) * advantage) -
               (lesson.entropyBonus * entropy);
    }

    void checkProduct(learning::Product::Finish finish, bool transposed)
    {
        using Finish = learning::Product::Finish;
        const std::size_t rows = 1 + m_random.below(20);
        const std::size_t depth = 1 + m_random.below(70);
        const std::size_t columns = learning::padded(1 + m_random.below(150));
        const std::size_t step = columns + 16;
        const Floats a = randomFloats(rows * depth);
        const Floats b = randomFloats(depth * columns);
        const Floats gate = randomFloats(rows * step);
        const Floats before = randomFloats(rows * step);
        Floats c = before;
        const std::size_t rowStep = transposed ? 1 : depth;
        const std::size_t depthStep = transposed ? rows : 1;
        learning::multiply({a.data(), rowStep, depthStep, b.data(), columns, c.data(), step, rows, depth, columns,
                            finish, gate.data()});
        for (std::size_t at = 0; at < c.size(); ++at) {
            if (at % step >= columns) {
                QCOMPARE(c[at], before[at]);
                continue;
            }
            double sum = finish == Finish::Accumulate ? before[at] : 0;
            for (std::size_t k = 0; k < depth; ++k) {
                sum += double{a[(at / step * rowStep) + (k * depthStep)]} * b[(k * columns) + (at % step)];
            }
            const bool isCut = (finish == Finish::Rectify && sum < 0) || (finish == Finish::Gate && gate[at] <= 0);
            VERIFY_NEAR(c[at], isCut ? 0 : sum, 2e-5);
        }
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<qint64>("target");
        for (const auto target : hwy::SupportedAndGeneratedTargets()) {
            QTest::newRow(hwy::TargetName(target)) << static_cast<qint64>(target);
        }
    }

    void init()
    {
        QFETCH_GLOBAL(const qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        m_random = Random(1);
    }

    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void productsMatchOnOddSizes()
    {
        for (int trial = 0; trial < 48; ++trial) {
            checkProduct(static_cast<learning::Product::Finish>(trial % 4), trial % 8 < 4);
        }
    }

    void gradientsMatchFiniteDifferences_data()
    {
        using Sizes = std::vector<std::size_t>;
        QTest::addColumn<Sizes>("sizes");
        QTest::addColumn<int>("count");
        QTest::newRow("actor") << Sizes{7, 19, 5, 6} << 53;
        QTest::newRow("actor, several workers") << Sizes{3, 4, 2} << 601;
        QTest::newRow("wide actor") << Sizes{16, 65, 3} << 5;
        QTest::newRow("critic") << Sizes{15, 17, 1, 9, 1} << 49;
    }

    void gradientsMatchFiniteDifferences()
    {
        QFETCH(const std::vector<std::size_t>, sizes);
        QFETCH(const int, count);
        Network network(sizes);
        const Floats start = randomFloats(network.parameterCount());
        network.parameters() = network.withPadding(start);
        std::ranges::for_each(network.parameters(), [](float& weight) { weight *= 0.6F; });
        network.refresh();

        std::vector<std::uint32_t> samples(static_cast<std::size_t>(count));
        std::iota(samples.begin(), samples.end(), 0);
        Experience experience{randomFloats(samples.size() * network.inputStep())};
        for (const std::uint32_t index : samples) {
            experience.inputs[index * network.inputStep()] = 1;
            const Floats draws = randomFloats(3);
            experience.samples[index] = {static_cast<float>(m_random.below(sizes.back())),
                                         (0.5F * draws[0]) - std::log(static_cast<float>(sizes.back())), draws[1],
                                         draws[2]};
        }
        const Optimiser::Lesson lesson{&experience, 0.1F, 1.5F, 0, 0.3F, 0.2F};
        const auto kept = network.unpadded(network.parameters());
        std::vector<double> weights(kept.begin(), kept.end());
        const auto loss = [&] {
            double sum = 0;
            for (const std::uint32_t index : samples) {
                sum += plainLoss(plainForward(sizes, weights, &experience.inputs[index * network.inputStep()]),
                                 experience.samples[index], lesson);
            }
            return sum;
        };

        Optimiser optimiser(sizes.back() == 1 ? Optimiser::Role::Critic : Optimiser::Role::Actor, network, {}, 2);
        const auto [padded, losses] = optimiser.gradientOf(network, lesson, samples);
        VERIFY_NEAR(losses.loss - (lesson.entropyBonus * losses.entropy), loss(), 1e-3);
        const auto gradient = network.unpadded(padded);
        QVERIFY(network.withPadding(gradient) == padded);
        QVERIFY(std::ranges::max(gradient) > 0.1);
        for (std::size_t at = 0; at < weights.size(); at += 1 + (weights.size() / 150)) {
            constexpr double kNudge = 1e-7;
            weights[at] += kNudge;
            const double above = loss();
            weights[at] -= 2 * kNudge;
            VERIFY_NEAR(gradient[at], (above - loss()) / (2 * kNudge), 5e-4);
            weights[at] += kNudge;
        }
    }

    void adamMatchesItsDefinition()
    {
        using learning::AdamStep;
        const Floats gradient = randomFloats(48);
        const Floats start = randomFloats(48);
        Floats parameters = start;
        Floats first(48, 0.3F);
        Floats second(48, 0.2F);
        learning::applyAdam({0.5F, 0.01F}, gradient, first, second, parameters);
        for (std::size_t at = 0; at < start.size(); ++at) {
            const double slope = 0.5 * gradient[at];
            const double mean = (AdamStep::kFirstDecay * 0.3) + ((1.0 - AdamStep::kFirstDecay) * slope);
            const double square = (AdamStep::kSecondDecay * 0.2) + ((1.0 - AdamStep::kSecondDecay) * slope * slope);
            VERIFY_NEAR(parameters[at], start[at] - (0.01 * mean / (std::sqrt(square) + AdamStep::kEpsilon)), 1e-6);
        }
    }

    void inputsAreScaledAsTheFileSays()
    {
        using Transform = learning::Input::Transform;
        const learning::Scaling scaling({{0, Transform::None, 1, 2},
                                         {1, Transform::Logarithm, 3, 0.5F},
                                         {1, Transform::Between, 0.25F, 2, 0, 443},
                                         {0, Transform::Missing, 0, 2}});
        Round round(2);
        round.resize(3);
        std::ranges::copy(std::array{1.5F, 1e9F, NAN}, round.column(0));
        std::ranges::copy(std::array{443.0F, -20.0F, NAN}, round.column(1));
        Floats rows(3 * scaling.rowStep());
        scaling.gather(round, 0, 3, rows.data());
        scaling.scale(rows.data(), 3);
        const std::array<std::array<double, 5>, 3> expected{
            {{1, 1, (std::log(444) - 3) / 2, 1.5, 0}, {1, 6, (-std::log(21) - 3) / 2, -0.5, 0}, {1, 0, 0, 0, 2}}};
        for (std::size_t at = 0; at < 15; ++at) {
            VERIFY_NEAR(rows[(at / 5 * scaling.rowStep()) + (at % 5)], expected[at / 5][at % 5], 1e-5);
        }
    }
};

NETDOJO_SUITE(KernelsTest)

} // namespace netdojo::test

#include "kernels_test.moc"
