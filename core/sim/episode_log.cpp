// SPDX-License-Identifier: MIT
#include "core/sim/episode_log.h"

#include "core/sim/task.h"

namespace netdojo {

std::span<const float> EpisodeLog::observation(std::size_t decision) const
{
    const std::size_t columns = observations.size() / decisions.size();
    return std::span(observations).subspan(decision * columns, columns);
}

void EpisodeLog::addRound(const Episode& episode, std::span<const Answer> answers, const Agent* agent)
{
    const Round& round = episode.round();
    for (std::size_t row = 0; row < round.size(); ++row) {
        decisions.push_back({episode.truth()[row], episode.outcomes()[row], answers[row], round.tick(), round.id(row)});
        for (std::size_t column = 0; column < round.columnCount(); ++column) {
            observations.push_back(round.value(row, column));
        }
        if (std::string detail = agent ? agent->detail(row) : ""; !detail.empty()) {
            details.resize(decisions.size());
            details.back() = std::move(detail);
        }
    }

    // A tick without a round takes the readings of the next one.
    const std::size_t channels = episode.task().description->channelCount();
    while (gauges.size() < channels * static_cast<std::size_t>(round.tick() + 1)) {
        gauges.resize(gauges.size() + channels);
        episode.readGauges(std::span(gauges).last(channels));
    }
}

} // namespace netdojo
