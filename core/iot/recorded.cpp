// SPDX-License-Identifier: MIT
#include "core/iot/recorded.h"

#include "core/base/json.h"
#include "core/iot/vocabulary.h"

namespace netdojo::iot {
namespace {

/// The device's work for a thousand packets or new connections per second, as for simulated benign traffic.
constexpr float kCpuPerThousand = 0.12F;

class RecordedLoad final : public TrafficSource
{
public:
    RecordedLoad(const flows::Selection& selection, std::span<const Load> loads)
        : m_selection(selection), m_loads(loads)
    {
    }

    int reset(Seed seed) override
    {
        m_selection.choose(seed, flows::Selection::Draw::Consecutive, m_playing);
        m_next = 0;
        return static_cast<int>(m_playing.size());
    }
    const Load& next() override { return m_loads[m_playing[m_next++]]; }

private:
    const flows::Selection& m_selection;
    std::span<const Load> m_loads;
    std::vector<std::uint32_t> m_playing;
    std::size_t m_next = 0;
};

} // namespace

std::shared_ptr<const Description> describeRecorded(const JsonObject& /*traffic*/)
{
    auto description = std::make_shared<Description>(describe());
    std::erase_if(description->parameters, [](const ParameterSpec& spec) { return spec.name != "capacity_pps"; });
    description->parameters.insert(description->parameters.begin(), flows::lengthParameter());
    description->columns[Connections].unit = trLater("new/s");
    description->briefing =
        "You defend an IoT gateway against recorded traffic, one interval at a time. Leave benign traffic alone, "
        "and answer an attack early and in proportion to its size. Connections, bandwidth and CPU show only "
        "the traffic that your last action lets through.";
    return description;
}

RecordedSettings::RecordedSettings(Task& task, const JsonObject& traffic)
    : Rules{static_cast<float>(task.parameter("capacity_pps"))},
      selection(task, traffic, flows::Selection::Unit::Interval, 1), situations(selection.situations())
{
    task.facts.push_back(trLater(
        "A flow counts in the interval in which it starts. CPU, memory and health are those of the simulated device under this load."));
}

void RecordedSettings::sumIntervals() const
{
    const flows::Recording& recording = selection.recording();
    const flows::Flows& all = recording.flows();
    const auto packets = all.feature("packet_count");
    const auto perSecond = static_cast<float>(1 / recording.info().interval);
    const auto known = [](std::span<const float> values, std::size_t row) {
        return values.empty() || std::isnan(values[row]) ? 0 : values[row];
    };
    for (const auto& [first, end] : flows::playedIntervals(all, recording.info())) {
        Load load{.key = static_cast<std::uint32_t>(m_loads.size())};
        for (std::size_t row = first; row < end; ++row) {
            const std::uint16_t situation = selection.situationOf(all.labels[row]);
            const bool malicious = situations[situation].malicious;
            if (recording.info().isPlayed(all.labels[row]) && (malicious || !load.isAttack())) {
                load.situation = situation;
            }
            (malicious ? load.attackRate : load.benignRate) += known(packets, row) * perSecond;
            load.attackConnections += malicious ? perSecond : 0;
            load.footprint.connections += perSecond;
            load.footprint.megabits += known(all.bytes, row) * 8e-6F * perSecond;
        }
        load.footprint.cpuWork = kCpuPerThousand * 1e-3F * (load.rate() + load.footprint.connections);
        m_loads.push_back(load);
        m_starts.push_back(all.times[first]);
    }
}

std::unique_ptr<TrafficSource> RecordedSettings::newTraffic() const
{
    std::call_once(m_summed, &RecordedSettings::sumIntervals, this);
    return std::make_unique<RecordedLoad>(selection, m_loads);
}

std::vector<std::pair<std::string, std::string>> RecordedSettings::identify(std::uint64_t interval) const
{
    std::call_once(m_summed, &RecordedSettings::sumIntervals, this);
    return {{"time", interval < m_starts.size() ? flows::timeText(m_starts[interval]) : ""}};
}

} // namespace netdojo::iot
