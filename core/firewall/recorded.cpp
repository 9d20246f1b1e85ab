// SPDX-License-Identifier: MIT
#include "core/firewall/recorded.h"

#include "core/base/json.h"

#include <unordered_map>

namespace netdojo::firewall {
namespace {

std::size_t flowsPerTickOf(const Task& task)
{
    return static_cast<std::size_t>(task.parameter("flows_per_tick"));
}

class RecordedTraffic final : public TrafficSource
{
public:
    explicit RecordedTraffic(const RecordedSettings& settings)
        : m_settings(settings), m_flows(settings.selection.recording().flows()),
          m_rows(settings.selection.recording().playedRows())
    {
        for (const auto& name : settings.featureNames) {
            m_features.push_back(m_flows.feature(name));
        }
    }

    void reset(Seed seed) override
    {
        m_settings.selection.choose(seed, flows::Selection::Draw::Scattered, m_playing);
        std::ranges::for_each(m_playing, [this](std::uint32_t& unit) { unit = m_rows[unit]; });
        m_random = Random(seed).at(Realm::Environment);
        m_attackers.clear();
        m_attackerOfHost.clear();
        m_cutUntil.clear();
    }

    int arrive(int tick, std::vector<Session>& sessions) override
    {
        for (const std::uint32_t row : rowsOf(tick)) {
            const std::uint16_t situation = situationOf(row);
            const bool malicious = m_settings.situations[situation].malicious;
            if (malicious || cutUntil(row) < tick) {
                sessions.push_back(
                    {.random = m_random.at(row), .source = row, .profile = situation, .malicious = malicious});
            }
        }
        return 0;
    }

    void measure(std::span<const Session> sessions, std::size_t firstRow, Round& round) override
    {
        for (std::size_t column = 0; column < m_features.size(); ++column) {
            for (std::size_t row = firstRow; row < sessions.size(); ++row) {
                round.column(column)[row] = m_features[column].empty() ? NAN : m_features[column][sessions[row].source];
            }
        }
    }

    bool isBurst(int /*tick*/) const override { return false; }

    Attacker& attacker(const Session& session) override
    {
        const std::uint64_t key = (std::uint64_t{m_flows.sources[session.source]} << 16U) + session.profile;
        const auto [entry, isNew] = m_attackerOfHost.try_emplace(key, m_attackers.size());
        if (isNew) {
            // Its campaign is over, in that nothing done now can change it.
            m_attackers.push_back(
                {.random = m_random, .scenario = &m_settings.scenarios[session.profile], .ended = true});
        }
        return m_attackers[entry->second];
    }

    std::span<const Attacker> attackers() const override { return m_attackers; }
    bool isIsolated(const Session& /*session*/, int /*tick*/) const override { return false; }

    int cutOff(const Session& session, int tick) override
    {
        // Without labels nobody is known to be innocent, and every flow needs its verdict.
        const std::uint32_t host = m_flows.sources[session.source];
        if (host == flows::kNoAddress || !m_settings.selection.recording().info().isLabelled()) {
            return 0;
        }
        int lost = 0;
        for (int coming = std::max(tick, cutUntil(session.source)) + 1; coming <= tick + m_settings.quarantineTicks;
             ++coming) {
            lost += static_cast<int>(std::ranges::count_if(rowsOf(coming), [&](std::uint32_t row) {
                return m_flows.sources[row] == host && !m_settings.situations[situationOf(row)].malicious;
            }));
        }
        m_cutUntil[host] = tick + m_settings.quarantineTicks;
        return lost;
    }

private:
    std::span<const std::uint32_t> rowsOf(int tick) const
    {
        const std::size_t first = std::min(m_playing.size(), static_cast<std::size_t>(tick) * m_settings.flowsPerTick);
        return std::span(m_playing).subspan(first, std::min(m_settings.flowsPerTick, m_playing.size() - first));
    }

    std::uint16_t situationOf(std::uint32_t row) const { return m_settings.selection.situationOf(m_flows.labels[row]); }

    int cutUntil(std::uint32_t row) const
    {
        const auto found = m_cutUntil.find(m_flows.sources[row]);
        return found == m_cutUntil.end() ? -1 : found->second;
    }

    const RecordedSettings& m_settings;
    const flows::Flows& m_flows;
    std::span<const std::uint32_t> m_rows;
    std::vector<std::span<const float>> m_features;
    std::vector<std::uint32_t> m_playing;
    Random m_random;
    std::vector<Attacker> m_attackers;
    std::unordered_map<std::uint64_t, std::size_t> m_attackerOfHost;
    std::unordered_map<std::uint32_t, int> m_cutUntil;
};

/// The grade is made of two rates, so a session of the rarer class weighs more. The reward follows it.
Prices recordedPrices(const Task& task, const flows::RecordingInfo& info, double budget, double flowsPerEpisode)
{
    const auto attacks = static_cast<double>(info.count(flows::LabelKind::Malicious));
    const auto benign = static_cast<double>(info.count(flows::LabelKind::Benign));
    Prices prices = Prices::of(task.grader, budget, flowsPerEpisode * (benign + 1) / (benign + attacks + 1), 1e9);
    const double usualStake = (kSecurityWeight * (kAttackStopped - kAttackMissed)) + kTimelinessWeight;
    const double weights = task.grader.weightOf(DetectionRate) / std::max(task.grader.weightOf(Availability), 0.05);
    prices.attack = std::clamp(weights * (benign + 1) / (attacks + 1), 0.05, 50.0) * kAvailabilityWeight *
                    kBenignStake / usualStake;
    return prices;
}

} // namespace

std::shared_ptr<const Description> describeRecorded(const JsonObject& traffic)
{
    auto description = std::make_shared<Description>(describe());
    const Strings supplied = flows::openRecording(traffic.object("recording"))->info().features;
    for (FeatureSpec& feature : std::span(description->columns).first(kFeatureCount)) {
        feature.available = std::ranges::count(supplied, feature.name) > 0;
    }
    description->columns[TlsVersion].valueNames[1] = trLater("up to 1.2");
    description->keyColumn = description->columns[DestinationPort].available ? DestinationPort : BytesSent;
    description->briefing =
        "You are a firewall, and you judge one recorded network flow at a time. Stop attacks without harming "
        "benign flows or wasting the budget. Values may lie outside their usual ranges. A high reputation is good.";

    const Strings kept{"session_ttl_benign", "session_ttl_malicious", "quarantine_ticks", "inspection_error"};
    std::erase_if(description->parameters,
                  [&](const ParameterSpec& spec) { return std::ranges::count(kept, spec.name) == 0; });
    description->parameters.insert(description->parameters.begin(),
                                   {flows::lengthParameter(),
                                    {"flows_per_tick", trLater("Flows per tick"), 1, 1000, ParameterSpec::Kind::Whole,
                                     trLater("How many flows arrive together.")},
                                    {"budget_per_flow", trLater("Budget per flow"), 0, 10, ParameterSpec::Kind::Real,
                                     trLater("What the defender may spend on actions.")}});
    return description;
}

RecordedSettings::RecordedSettings(Task& task, const JsonObject& traffic)
    : RecordedSettings(flows::Selection(task, traffic, flows::Selection::Unit::Flow, flowsPerTickOf(task)), task)
{
}

RecordedSettings::RecordedSettings(flows::Selection chosen, const Task& task)
    : Rules(task, task.parameter("budget_per_flow") * static_cast<double>(chosen.episodeLength())),
      selection(std::move(chosen)), flowsPerTick(flowsPerTickOf(task)), situations(selection.situations()),
      featureNames(collect(std::span(task.description->columns).first(kFeatureCount), &FeatureSpec::name))
{
    for (const Situation& situation : situations) {
        const bool isFlood = lowered(situation.scenario).find("dos") != std::string::npos;
        scenarios.push_back({.id = situation.scenario, .rateLimitRelief = isFlood ? 0.8 : 0.1});
    }
    prices = recordedPrices(task, selection.recording().info(), budget, static_cast<double>(selection.episodeLength()));
}

std::unique_ptr<TrafficSource> RecordedSettings::newTraffic() const
{
    return std::make_unique<RecordedTraffic>(*this);
}

std::vector<std::pair<std::string, std::string>> RecordedSettings::identify(std::uint64_t row) const
{
    const flows::Flows& all = selection.recording().flows();
    if (row >= all.labels.size()) {
        return {};
    }
    const auto port = [&](const char* name) {
        const auto values = all.feature(name);
        return values.empty() || std::isnan(values[row]) ? "" : fmt::format("{}", values[row]);
    };
    return {{"time", flows::timeText(all.times[row])},
            {"source", all.address(all.sources[row])},
            {"source_port", port("src_port")},
            {"destination", all.address(all.destinations[row])},
            {"destination_port", port("dst_port")}};
}

} // namespace netdojo::firewall
