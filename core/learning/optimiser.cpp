// SPDX-License-Identifier: MIT
#include "core/learning/optimiser.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace netdojo::learning {
namespace {

constexpr std::size_t kSamplesPerWorker = 6 * kTileRows;
/// Samples are shuffled in runs of this many: reading single rows from all over a batch would wait on memory.
constexpr std::size_t kShuffledRun = 16;
constexpr float kLongestGradient = 1;

std::size_t workersFor(std::size_t samples)
{
    return (samples + kSamplesPerWorker - 1) / kSamplesPerWorker;
}

} // namespace

Optimiser::Optimiser(Role role, const Network& shape, const Hyperparameters& settings, std::size_t threads)
    : m_role(role), m_epochs(static_cast<std::size_t>(settings.epochs)),
      m_minibatch(static_cast<std::size_t>(settings.minibatch)),
      m_workers(workersFor(m_minibatch), {{}, Pass(shape), Floats(kTileRows * shape.inputStep())}),
      m_gradients(m_workers.size(), Floats(shape.parameters().size())), m_firstMoment(shape.parameters().size()),
      m_secondMoment(shape.parameters().size()), m_team(std::min(threads, m_workers.size()))
{
}

void Optimiser::addTile(Worker& worker, const Network& network, const Lesson& lesson,
                        std::span<const std::uint32_t> samples) const
{
    const std::size_t width = network.inputStep();
    std::array<Experience::Sample, kTileRows> taken;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const float* inputs = &lesson.experience->inputs[samples[row] * width];
        for (std::size_t line = 0; line < width; line += kRowAlignment) {
            std::memcpy(&worker.inputs[(row * width) + line], inputs + line, kRowAlignment * sizeof(float));
        }
        taken[row] = lesson.experience->samples[samples[row]];
    }
    const float* outputs = worker.pass.forward(network, worker.inputs.data(), samples.size());
    const std::size_t step = worker.pass.outputStep();
    if (m_role == Role::Critic) {
        float squares = 0;
        for (std::size_t row = 0; row < samples.size(); ++row) {
            const float error = worker.pass.outputGradient()[row * step] = outputs[row * step] - taken[row].valueTarget;
            squares += error * error;
        }
        worker.losses.loss += squares / 2;
        return;
    }
    for (std::size_t row = 0; row < samples.size(); ++row) {
        worker.tile.action[row] = taken[row].action;
        worker.tile.oldLogChance[row] = taken[row].logChance;
        worker.tile.advantage[row] = (taken[row].advantage - lesson.advantageMean) * lesson.advantageFactor;
    }
    const std::size_t actions = network.sizes().back();
    softmax(outputs, step, samples.size(), actions, worker.tile);
    const ActorLoss sums = actorGradient(worker.tile, samples.size(), actions, lesson.clip, lesson.entropyBonus,
                                         worker.pass.outputGradient(), step);
    worker.losses.loss += sums.surrogate;
    worker.losses.entropy += sums.entropy;
}

std::pair<const Floats&, Optimiser::Losses> Optimiser::gradientOf(const Network& network, const Lesson& lesson,
                                                                  std::span<const std::uint32_t> samples)
{
    const std::size_t used = workersFor(samples.size());
    m_team.forEach(used, [&](std::size_t index) {
        Worker& worker = m_workers[index];
        worker.losses = {};
        std::ranges::fill(m_gradients[index], 0.0F);
        const std::size_t end = std::min(samples.size(), (index + 1) * kSamplesPerWorker);
        for (std::size_t first = index * kSamplesPerWorker; first < end; first += kTileRows) {
            addTile(worker, network, lesson, samples.subspan(first, std::min(kTileRows, end - first)));
            worker.pass.backward(network, m_gradients[index]);
        }
    });
    m_gradientSquare = sumGradients(std::span(m_gradients).first(used));
    Losses sums;
    for (const Worker& worker : std::span(m_workers).first(used)) {
        sums = {sums.loss + worker.losses.loss, sums.entropy + worker.losses.entropy};
    }
    return {m_gradients.front(), sums};
}

std::optional<Optimiser::Losses> Optimiser::learn(Network& network, const Lesson& lesson, Random dice)
{
    std::vector<std::uint32_t> order(Experience::kSize);
    std::iota(order.begin(), order.end(), 0);
    const std::size_t minibatches = (order.size() + m_minibatch - 1) / m_minibatch;
    const auto seen = static_cast<double>(m_epochs * order.size());
    Losses means;
    for (std::size_t epoch = 0; epoch < m_epochs; ++epoch) {
        for (std::size_t runs = order.size() / kShuffledRun; runs > 1; --runs) {
            std::uint32_t* last = &order[(runs - 1) * kShuffledRun];
            if (std::uint32_t* other = &order[dice.below(runs) * kShuffledRun]; other != last) {
                std::swap_ranges(last, last + kShuffledRun, other);
            }
        }
        for (std::size_t minibatch = 0; minibatch < minibatches; ++minibatch) {
            const std::size_t first = minibatch * order.size() / minibatches;
            const std::size_t count = ((minibatch + 1) * order.size() / minibatches) - first;
            const auto [gradient, sums] = gradientOf(network, lesson, std::span(order).subspan(first, count));
            if (!std::isfinite(m_gradientSquare)) {
                return std::nullopt;
            }
            means = {means.loss + (sums.loss / seen), means.entropy + (sums.entropy / seen)};

            const auto steps = static_cast<double>(++m_steps);
            const double correction =
                std::sqrt(1 - std::pow(AdamStep::kSecondDecay, steps)) / (1 - std::pow(AdamStep::kFirstDecay, steps));
            const float divisor = std::max(static_cast<float>(count), std::sqrt(m_gradientSquare) / kLongestGradient);
            applyAdam({1 / divisor, static_cast<float>(lesson.learningRate * correction)}, gradient, m_firstMoment,
                      m_secondMoment, network.parameters());
            network.refresh();
        }
    }
    return means;
}

Json Optimiser::state(const Network& shape) const
{
    return {{"steps", m_steps},
            {"first_moment", floatsJson(shape.unpadded(m_firstMoment))},
            {"second_moment", floatsJson(shape.unpadded(m_secondMoment))}};
}

void Optimiser::restore(const JsonObject& state, const Network& shape)
{
    m_steps = static_cast<std::uint64_t>(state.number("steps", {0, 1e15, true}));
    m_firstMoment = readParameters(state, "first_moment", shape);
    m_secondMoment = readParameters(state, "second_moment", shape);
}

} // namespace netdojo::learning
