// SPDX-License-Identifier: MIT
#include "app/services/flows/flow_features.h"

#include "core/base/parallel.h"
#include "core/flows/selection.h"
#include "core/sim/random.h"

#include <bit>
#include <numeric>
#include <utility>

namespace netdojo::flows {
namespace {

constexpr std::array<const char*, OwnFeatureCount> kOwnNames{"bytes_sent",         "bytes_received",
                                                             "duration_ms",        "packet_count",
                                                             "avg_packet_size",    "packet_size_variance",
                                                             "inter_arrival_mean", "inter_arrival_jitter",
                                                             "src_port",           "dst_port",
                                                             "protocol",           "connection_reuse"};
constexpr int kReuseWindow = 10;
constexpr double kDnsWindowSeconds = 10;
constexpr float kDnsPort = 53;
constexpr std::uint32_t kNoRow = UINT32_MAX;

std::vector<std::uint32_t> positions(std::size_t count)
{
    std::vector<std::uint32_t> all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

template <class Value>
void reorder(std::vector<Value>& values, const std::vector<std::uint32_t>& order)
{
    std::vector<Value> sorted;
    sorted.reserve(order.size());
    std::ranges::transform(order, std::back_inserter(sorted),
                           [&](std::uint32_t from) { return std::move(values[from]); });
    values = std::move(sorted);
}

/// Sorts a table of names, and returns each old position's new one.
template <class Item, class Key>
std::vector<std::uint32_t> sortTable(std::vector<Item>& table, Key key)
{
    auto order = positions(table.size());
    std::ranges::sort(order, {}, [&](std::uint32_t index) -> decltype(auto) { return std::invoke(key, table[index]); });
    reorder(table, order);
    std::vector<std::uint32_t> renumbered(order.size());
    for (std::uint32_t index = 0; index < order.size(); ++index) {
        renumbered[order[index]] = index;
    }
    return renumbered;
}

void sortNames(RawFlows& raw)
{
    Flows& flows = raw.flows;
    const auto addresses = sortTable(flows.addresses, std::identity());
    const auto labels =
        sortTable(raw.labels, [](const RawLabel& label) { return lowered(label.value + '\n' + label.attack); });
    std::ranges::for_each(flows.sources, [&](std::uint32_t& address) { address = addresses[address]; });
    std::ranges::for_each(flows.destinations, [&](std::uint32_t& address) { address = addresses[address]; });
    std::ranges::for_each(raw.queries, [&](DnsQuery& query) { query.source = addresses[query.source]; });
    std::ranges::for_each(flows.labels,
                          [&](std::uint16_t& label) { label = static_cast<std::uint16_t>(labels[label]); });
}

/// Flows of one moment are ordered by a hash of their content, which says nothing of their place in the file.
void sortByTime(RawFlows& raw)
{
    Flows& flows = raw.flows;
    std::vector<std::tuple<double, std::uint64_t, std::uint32_t>> keys;
    keys.reserve(flows.times.size());
    for (std::uint32_t row = 0; row < flows.times.size(); ++row) {
        Random content = Random(flows.sources[row]).at(flows.destinations[row]);
        std::ranges::for_each(
            raw.own, [&](const auto& values) { content = content.at(std::bit_cast<std::uint32_t>(values[row])); });
        keys.emplace_back(std::isnan(flows.times[row]) ? -HUGE_VAL : flows.times[row],
                          content.address() + flows.labels[row], row);
    }
    const std::array halves{std::span(keys).first(keys.size() / 2), std::span(keys).subspan(keys.size() / 2)};
    std::ranges::nth_element(keys, keys.begin() + std::ssize(halves[0]));
    forEachIndex(halves.size(), coreCount(), [&](std::size_t half) { std::ranges::sort(halves[half]); });
    std::vector<std::uint32_t> order(keys.size());
    std::ranges::transform(std::exchange(keys, {}), order.begin(), [](const auto& key) { return std::get<2>(key); });
    forEachIndex(raw.own.size(), coreCount(), [&](std::size_t feature) { reorder(raw.own[feature], order); });
    std::apply([&](auto&... columns) { (reorder(columns, order), ...); },
               std::tie(flows.times, flows.bytes, flows.sources, flows.destinations, flows.labels, raw.answered));
    if (!raw.ids.empty()) {
        reorder(raw.ids, order);
    }
}

/// What each source had done before a moment.
class SourceHistory
{
public:
    explicit SourceHistory(const RawFlows& raw)
        : m_raw(raw), m_hosts(raw.flows.addresses.size()), m_earlierRow(raw.flows.times.size(), kNoRow)
    {
    }

    void add(std::uint32_t row)
    {
        Host& host = m_hosts[m_raw.flows.sources[row]];
        m_earlierRow[row] = std::exchange(host.lastRow, row);
        host.judged += m_raw.answered[row] >= 0 ? 1 : 0;
        host.answered += m_raw.answered[row] > 0 ? 1 : 0;
    }

    /// The share of the source's last flows that went to this flow's address and port.
    float reuse(std::uint32_t row) const
    {
        const auto targetOf = [this](std::uint32_t other) {
            return std::pair(m_raw.flows.destinations[other], std::bit_cast<std::uint32_t>(m_raw.own[ToPort][other]));
        };
        int seen = 0;
        int same = 0;
        for (std::uint32_t earlier = m_hosts[m_raw.flows.sources[row]].lastRow;
             earlier != kNoRow && seen < kReuseWindow; earlier = m_earlierRow[earlier], ++seen) {
            same += targetOf(earlier) == targetOf(row) ? 1 : 0;
        }
        return static_cast<float>(same) / static_cast<float>(std::max(seen, 1));
    }

    /// The share of the source's flows that were answered. A stranger has 0.5.
    float reputation(std::uint32_t row) const
    {
        const Host& host = m_hosts[m_raw.flows.sources[row]];
        return static_cast<float>(host.answered + 1) / static_cast<float>(host.judged + 2);
    }

private:
    struct Host {
        std::uint32_t lastRow = kNoRow;
        std::uint32_t judged = 0;
        std::uint32_t answered = 0;
    };

    const RawFlows& m_raw;
    std::vector<Host> m_hosts;
    std::vector<std::uint32_t> m_earlierRow;
};

bool hasHistory(const Flows& flows, std::size_t row)
{
    return flows.sources[row] != kNoAddress && !std::isnan(flows.times[row]);
}

void addReuseAndReputation(RawFlows& raw)
{
    Flows& flows = raw.flows;
    const bool knowsAnswers = std::ranges::max(raw.answered) >= 0;
    auto& reputations = flows.features["session_history_score"] = std::vector<float>(flows.times.size(), NAN);
    SourceHistory history(raw);
    // Flows of the same moment are not earlier than each other.
    for (std::uint32_t row = 0, added = 0; row < flows.times.size(); ++row) {
        if (!hasHistory(flows, row)) {
            continue;
        }
        for (; flows.times[added] != flows.times[row]; ++added) {
            if (hasHistory(flows, added)) {
                history.add(added);
            }
        }
        reputations[row] = knowsAnswers ? history.reputation(row) : NAN;
        if (flows.destinations[row] != kNoAddress) {
            raw.own[Reuse][row] = history.reuse(row);
        }
    }
}

void addDnsCounts(RawFlows& raw)
{
    Flows& flows = raw.flows;
    // Without a log of the queries, flows to the DNS port stand for them.
    const bool logged = !raw.queries.empty();
    for (std::size_t row = 0; row < flows.times.size() && !logged; ++row) {
        if (raw.own[ToPort][row] == kDnsPort && hasHistory(flows, row)) {
            raw.queries.push_back({flows.times[row], flows.sources[row]});
        }
    }
    std::ranges::sort(raw.queries, {}, &DnsQuery::time);
    auto& counts = flows.features["dns_query_count"] = std::vector<float>(flows.times.size(), NAN);
    std::vector<int> recent(flows.addresses.size());
    auto entering = raw.queries.begin();
    auto leaving = entering;
    for (std::size_t row = 0; row < counts.size(); ++row) {
        if (!hasHistory(flows, row) || (!logged && std::isnan(raw.own[ToPort][row]))) {
            continue;
        }
        for (; entering != raw.queries.end() && entering->time < flows.times[row]; ++entering) {
            ++recent[entering->source];
        }
        for (; leaving != entering && leaving->time < flows.times[row] - kDnsWindowSeconds; ++leaving) {
            --recent[leaving->source];
        }
        counts[row] = static_cast<float>(recent[flows.sources[row]]);
    }
}

void addHandshakes(RawFlows& raw)
{
    for (const auto& [name, member] : {std::pair("tls_version", &Handshake::version),
                                       {"cert_chain_length", &Handshake::chainLength},
                                       {"cert_validity_days", &Handshake::validityDays},
                                       {"is_self_signed", &Handshake::selfSigned}}) {
        if (std::ranges::all_of(raw.handshakes,
                                [of = member](const auto& entry) { return std::isnan(entry.second.*of); })) {
            continue;
        }
        constexpr Handshake kNoTls{0, 0, NAN, 0};
        auto& values = raw.flows.features[name];
        for (const std::size_t id : raw.ids) {
            const auto found = raw.handshakes.find(id);
            values.push_back(id == 0 ? NAN : (found == raw.handshakes.end() ? kNoTls : found->second).*member);
        }
    }
}

} // namespace

Flows finishFlows(RawFlows& raw)
{
    Flows& flows = raw.flows;
    raw.ids.resize(raw.ids.empty() ? 0 : flows.times.size());
    // To the microsecond, so that two spellings of a time give the same number.
    std::ranges::for_each(flows.times,
                          [](double& time) { time = std::isnan(time) ? NAN : (std::round(time * 1e6) / 1e6) + 0.0; });
    sortNames(raw);
    if (std::ranges::any_of(flows.times, [](double time) { return !std::isnan(time); })) {
        sortByTime(raw);
        addReuseAndReputation(raw);
        addDnsCounts(raw);
        auto& timesOfDay = flows.features["time_of_day"] = std::vector<float>(flows.times.size());
        std::ranges::transform(flows.times, timesOfDay.begin(), [](double time) {
            return time >= kEarliestDate ? static_cast<float>(std::fmod(time, 86'400) / 86'400) : NAN;
        });
    }
    addHandshakes(raw);
    for (std::size_t feature = 0; feature < raw.own.size(); ++feature) {
        flows.features[kOwnNames[feature]] = std::move(raw.own[feature]);
    }
    std::erase_if(flows.features, [](const auto& entry) {
        return std::ranges::all_of(entry.second, [](float value) { return std::isnan(value); });
    });
    return std::move(flows);
}

std::array<double, 2> repeatShares(const Flows& flows, const RecordingInfo& info)
{
    std::vector<std::span<const float>> columns;
    for (std::size_t feature = 0; feature < OwnFeatureCount; ++feature) {
        if (const auto values = flows.feature(kOwnNames[feature]);
            !values.empty() && feature != FromPort && feature != Reuse) {
            columns.push_back(values);
        }
    }
    std::vector<std::pair<std::uint64_t, std::uint32_t>> contents;
    contents.reserve(flows.labels.size());
    for (const std::uint32_t row : playedRows(flows, info)) {
        Random content;
        std::ranges::for_each(columns,
                              [&](auto values) { content = content.at(std::bit_cast<std::uint32_t>(values[row])); });
        contents.emplace_back(content.address(), contents.size());
    }
    std::ranges::sort(contents);

    std::array<double, 2> shares{};
    for (const SplitBy by : {SplitBy::Order, SplitBy::Random}) {
        const auto isTest = [&](const auto& entry) { return isTestUnit(entry.second, contents.size(), by); };
        double tested = 0;
        double repeated = 0;
        for (auto first = contents.begin(), end = first; first != contents.end(); first = end) {
            end = std::find_if(first, contents.end(), [&](const auto& entry) { return entry.first != first->first; });
            const auto count = std::count_if(first, end, isTest);
            tested += static_cast<double>(count);
            repeated += static_cast<double>(count < end - first ? count : 0);
        }
        shares[static_cast<std::size_t>(by)] = repeated / std::max(tested, 1.0);
    }
    return shares;
}

} // namespace netdojo::flows
