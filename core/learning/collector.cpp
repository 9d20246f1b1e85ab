// SPDX-License-Identifier: MIT
#include "core/learning/collector.h"

namespace netdojo::learning {
namespace {

/// A longer episode is cut short, since resuming has to store its actions and play them again.
constexpr std::size_t kLongestTrainingEpisode = 200'000;

} // namespace

void Collector::Lane::begin(std::uint64_t number)
{
    episodeNumber = number;
    played.clear();
    episode->reset(trainingSeed(seeds.at(number).next()));
}

Collector::Collector(std::size_t number, std::span<const TaskPtr> tasks, Random random, const Policy& policy,
                     const Network& critic)
    : m_number(number), m_actorPass(policy.network), m_criticPass(critic)
{
    for (std::size_t index = number * kLanes; Lane & lane : m_lanes) {
        lane.episode = tasks[index % tasks.size()]->newEpisode();
        lane.seeds = random.at(index++);
        lane.begin(0);
    }
    // A batch overshoots its share by up to two rounds of each lane.
    m_steps.reserve(kShare + (kShare / 4));
    m_inputs.reserve(m_steps.capacity() * policy.scaling.rowStep());
}

Collector::Totals Collector::collect(const Policy& policy, const Network& critic, const Hyperparameters& settings,
                                     float rewardUnit, Random dice, Experience& experience)
{
    m_steps.clear();
    for (Lane& lane : m_lanes) {
        lane.turns.clear();
        if (lane.played.size() > kLongestTrainingEpisode) {
            lane.begin(lane.episodeNumber + 1);
        }
    }
    // The last rounds are observed but not played: their values stand for all that follows.
    for (std::size_t first = 0; observe(policy.scaling), first < kShare; first = m_steps.size()) {
        chooseActions(policy, first, dice);
        std::ranges::for_each(m_lanes, [&](Lane& lane) { play(lane, policy); });
    }
    estimateValues(critic);
    std::ranges::for_each(m_lanes, [&](const Lane& lane) { estimateAdvantages(lane, settings, rewardUnit); });

    Totals totals;
    const std::size_t width = policy.scaling.rowStep();
    std::copy_n(m_inputs.data(), kShare * width, &experience.inputs[m_number * kShare * width]);
    for (std::size_t index = 0; index < kShare; ++index) {
        experience.samples[(m_number * kShare) + index] = m_steps[index].sample;
        totals.reward += m_steps[index].reward;
        totals.advantages.add(m_steps[index].sample.advantage);
    }
    return totals;
}

void Collector::observe(const Scaling& scaling)
{
    const std::size_t first = m_steps.size();
    for (Lane& lane : m_lanes) {
        const Round& round = lane.episode->round();
        const Turn turn = lane.turns.emplace_back(Turn{m_steps.size(), round.size()});
        m_inputs.resize(std::max(m_inputs.size(), (turn.first + turn.count) * scaling.rowStep()));
        scaling.gather(round, 0, turn.count, &m_inputs[turn.first * scaling.rowStep()]);
        for (std::size_t row = 0; row < turn.count; ++row) {
            m_steps.emplace_back().id = round.id(row);
        }
    }
    scaling.scale(&m_inputs[first * scaling.rowStep()], m_steps.size() - first);
}

void Collector::chooseActions(const Policy& policy, std::size_t first, Random& dice)
{
    for (; first < m_steps.size(); first += kTileRows) {
        const std::size_t count = std::min(kTileRows, m_steps.size() - first);
        const float* logits = m_actorPass.forward(policy.network, &m_inputs[first * policy.scaling.rowStep()], count);
        softmax(logits, m_actorPass.outputStep(), count, policy.actions.size(), m_tile);
        for (std::size_t row = 0; row < count; ++row) {
            auto left = static_cast<float>(dice.uniform());
            std::size_t choice = 0;
            for (std::size_t action = 0; action + 1 < policy.actions.size(); ++action) {
                left -= m_tile.chances[action][row];
                choice += left >= 0 ? 1 : 0;
            }
            m_steps[first + row].sample.action = static_cast<float>(choice);
            m_steps[first + row].sample.logChance = m_tile.logChances[choice][row];
        }
    }
}

void Collector::play(Lane& lane, const Policy& policy)
{
    Turn& turn = lane.turns.back();
    const auto steps = std::span(m_steps).subspan(turn.first, turn.count);
    for (std::size_t row = 0; row < steps.size(); ++row) {
        const Action action = policy.actions[static_cast<std::size_t>(steps[row].sample.action)];
        const Outcome& outcome = lane.episode->act(row, action);
        lane.played += static_cast<char>('a' + action);
        steps[row].reward = static_cast<float>(outcome.reward.total());
        steps[row].deferred = outcome.verdict == Verdict::Deferred;
    }
    const auto share = static_cast<float>(lane.episode->advance().total() / static_cast<double>(steps.size()));
    std::ranges::for_each(steps, [&](Step& step) { step.reward += share; });
    if (lane.episode->done()) {
        turn.next = lane.episode->ranOutOfTime() ? Turn::Next::TimeLimit : Turn::Next::End;
        lane.begin(lane.episodeNumber + 1);
    }
}

void Collector::estimateValues(const Network& critic)
{
    for (std::size_t first = 0; first < m_steps.size(); first += kTileRows) {
        const std::size_t count = std::min(kTileRows, m_steps.size() - first);
        const float* values = m_criticPass.forward(critic, &m_inputs[first * critic.inputStep()], count);
        for (std::size_t row = 0; row < count; ++row) {
            m_steps[first + row].value = values[row * m_criticPass.outputStep()];
        }
    }
}

// GAE over rounds. A settled decision is followed by the mean of the next round, and one that was deferred by its own
// return, undiscounted. With one decision a round this is plain GAE.
void Collector::estimateAdvantages(const Lane& lane, const Hyperparameters& settings, float rewardUnit)
{
    const auto stepsOf = [this](const Turn& turn) { return std::span(m_steps).subspan(turn.first, turn.count); };
    const auto outlook = [lambda = static_cast<float>(settings.lambda)](const Step& step) {
        return step.value + (lambda * step.sample.advantage);
    };
    for (std::size_t index = lane.turns.size() - 1; index-- > 0;) {
        const Turn& turn = lane.turns[index];
        // A time limit leaves no next round to value, so the last one stands in for it. After a true end nothing
        // follows.
        const auto later = stepsOf(turn.next == Turn::Next::Round ? lane.turns[index + 1] : turn);
        float future = 0;
        if (turn.next != Turn::Next::End) {
            std::ranges::for_each(later, [&](const Step& step) { future += outlook(step); });
            future *= static_cast<float>(settings.discount) / static_cast<float>(later.size());
        }
        for (Step& step : stepsOf(turn)) {
            const auto comeback = step.deferred && turn.next == Turn::Next::Round
                                      ? std::ranges::find(later, step.id, &Step::id)
                                      : later.end();
            step.sample.valueTarget =
                (step.reward / rewardUnit) + (comeback == later.end() ? future : outlook(*comeback));
            step.sample.advantage = step.sample.valueTarget - step.value;
        }
    }
}

Json Collector::state() const
{
    Json lanes = Json::array();
    for (const Lane& lane : m_lanes) {
        lanes.push_back({{"episode", lane.episodeNumber}, {"played", lane.played}});
    }
    return {{"lanes", lanes}};
}

void Collector::restore(const JsonObject& state)
{
    const auto sources = state.objects("lanes", kLanes, kLanes);
    for (std::size_t index = 0; index < kLanes; ++index) {
        Lane& lane = m_lanes[index];
        lane.begin(static_cast<std::uint64_t>(sources[index].number("episode", {0, 1e15, true})));
        lane.played = sources[index].text("played");
        std::size_t row = 0;
        for (const char letter : lane.played) {
            lane.episode->act(row, static_cast<Action>(letter - 'a'));
            if (++row == lane.episode->round().size()) {
                lane.episode->advance();
                row = 0;
            }
        }
        if (row != 0 || lane.episode->done()) {
            throw InputError(tr("{} does not fit the task's episodes.", state.place("lanes")));
        }
    }
}

} // namespace netdojo::learning
