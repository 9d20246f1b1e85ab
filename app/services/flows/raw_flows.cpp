// SPDX-License-Identifier: MIT
#include "app/services/flows/raw_flows.h"

namespace netdojo::flows {
namespace {

/// The last second of the year 9999.
constexpr double kLatestTime = 253'402'300'799;

float tlsVersionOf(std::string_view text)
{
    if (text.find_first_of("0123456789") == std::string_view::npos) {
        return NAN;
    }
    return text.find("13") != std::string_view::npos || text.find("1.3") != std::string_view::npos ? 2 : 1;
}

float selfSignedOf(const Record& record)
{
    std::string status = lowered(record[CertificateStatus]);
    std::ranges::replace(status, '-', ' ');
    if (!isAbsent(record[CertificateSubject]) && !isAbsent(record[CertificateIssuer])) {
        return record[CertificateSubject] == record[CertificateIssuer] ? 1 : 0;
    }
    return isAbsent(record[CertificateStatus]) ? NAN : static_cast<float>(status == "self signed certificate");
}

bool isAnonymous(const Record& record)
{
    const auto lacksDigits = [&](Field field) {
        return record[field].find_first_of("0123456789") == std::string::npos;
    };
    return lacksDigits(Time) && lacksDigits(Source) && isAbsent(record[LabelText]);
}

/// Gives whichever of the three is missing, where the other two are known.
void complete(double& sent, double& received, double& both)
{
    both = std::isnan(both) ? sent + received : both;
    received = std::isnan(received) && both >= sent ? both - sent : received;
    sent = std::isnan(sent) && both >= received ? both - received : sent;
}

/// One spelling of "missing", so that equal logs give equal bytes.
float stored(double value)
{
    return std::abs(value) < 1e37 ? static_cast<float>(value) + 0.0F : NAN;
}

} // namespace

void FlowCollector::beginFile(const LogLayout& layout)
{
    m_format = layout.format.value();
    m_commaIsDecimal = layout.separator == ';';
    const Columns columns = m_format.find(layout.header);
    m_rowsAreIdentified = columns[Time] >= 0 && (columns[Source] >= 0 || columns[LabelText] >= 0);
    m_mayGroupByPoints = layout.syntax == LogLayout::Syntax::Csv && layout.separator != ',';
    m_pointsAreNotDecimal = false;
    m_pointedExample.clear();
    m_durationMs = 1e3 * secondsPer(m_format.durationUnit);
    m_gapMs = m_format.gapUnit.empty() ? m_durationMs : 1e3 * secondsPer(m_format.gapUnit);
    m_timeSeconds = m_format.timeUnit == "text" ? 0 : secondsPer(m_format.timeUnit);
    m_firstRow = m_raw.flows.labels.size();
    m_records = 0;
    m_dates.clear();
    m_troubles = {};
}

void FlowCollector::take(const Record& record)
{
    const std::string& event = record[Event];
    const bool isMixed = !m_format.columns[Event].empty();
    if (m_raw.flows.labels.size() + m_raw.queries.size() + m_raw.handshakes.size() >= kMostFlows) {
        throw InputError(tr("The logs have more than the limit of {} rows. Import a part of them.", kMostFlows));
    }
    ++m_records;
    if (m_format.records == FlowFormat::Records::Tls || sameName(event, "tls")) {
        takeHandshake(record);
    } else if (m_format.records == FlowFormat::Records::Dns || sameName(event, "dns")) {
        const DnsQuery query{plainTime(record, isMixed ? EventTime : Time), address(record[Source])};
        if (!std::isnan(query.time) &&
            !(isMixed && (record[DnsMarker] == "answer" || record[DnsMarker] == "response"))) {
            m_raw.queries.push_back(query);
        }
    } else if (isMixed && !sameName(event, "flow")) {
        ++m_raw.skipped[trLater("Events that are not flows")];
    } else if (m_rowsAreIdentified && isAnonymous(record)) {
        ++m_raw.skipped[trLater("Rows without a time, a source or a label, such as totals")];
    } else {
        takeFlow(record);
    }
}

double FlowCollector::known(const Record& record, Field field, std::optional<double> value)
{
    if (!value) {
        ++m_troubles[field].count;
        m_troubles[field].example = record[field].substr(0, 40);
    }
    return value.value_or(NAN);
}

double FlowCollector::amount(const Record& record, Field field)
{
    const std::string& cell = record[field];
    if (m_mayGroupByPoints) {
        const auto point = cell.find('.');
        m_pointsAreNotDecimal |=
            point == std::string::npos ? cell.find(',') != std::string::npos : cell.rfind('.') != point;
        if (m_pointedExample.empty() && point >= 1 && point <= 3 && cell.size() == point + 4 && cell[0] != '0') {
            m_pointedExample = cell;
        }
    }
    return known(record, field, readAmount(cell, m_commaIsDecimal));
}

Moment FlowCollector::moment(const Record& record, Field field)
{
    const std::string& text = record[field];
    if (text.find_first_of(":/ ") == std::string::npos) {
        if (const auto number = readAmount(text, true)) {
            const double seconds = m_timeSeconds > 0 ? *number * m_timeSeconds : NAN;
            return {known(record, field, seconds > kLatestTime ? std::nullopt : std::optional(seconds))};
        }
    }
    const auto read = readMoment(text);
    return read.value_or(
        Moment{known(record, field, read || isAbsent(text) ? std::optional<double>(NAN) : std::nullopt)});
}

double FlowCollector::plainTime(const Record& record, Field field)
{
    const Moment read = moment(record, field);
    return read.date.year == 0 ? read.seconds : known(record, field, std::nullopt);
}

double FlowCollector::duration(const Record& record, const Moment& start)
{
    double value = amount(record, Duration);
    if (const double wrap = m_format.durationWrapsAt; wrap > 0 && value > 0.9 * wrap && value <= wrap) {
        value = wrap - value;
    }
    if (std::isnan(value) && !record[EndTime].empty() && start.date.year == 0) {
        const double microseconds = std::round(1e6 * (plainTime(record, EndTime) - start.seconds));
        return microseconds >= 0 ? microseconds / 1e3 : NAN;
    }
    return value * m_durationMs;
}

void FlowCollector::takeFlow(const Record& record)
{
    double sent = amount(record, BytesSent);
    double received = amount(record, BytesReceived);
    double bytes = amount(record, Bytes);
    complete(sent, received, bytes);
    double packetsSent = amount(record, PacketsSent);
    double packetsReceived = amount(record, PacketsReceived);
    double packets = amount(record, Packets);
    complete(packetsSent, packetsReceived, packets);
    const Moment start = moment(record, Time);
    const double milliseconds = duration(record, start);
    const double gap = amount(record, GapMean) * m_gapMs;

    const std::array<double, OwnFeatureCount> own{std::log1p(sent),
                                                  std::log1p(received),
                                                  milliseconds,
                                                  packets,
                                                  bytes / packets,
                                                  amount(record, SizeVariance),
                                                  std::isnan(gap) && packets > 1 ? milliseconds / (packets - 1) : gap,
                                                  amount(record, GapDeviation) * m_gapMs,
                                                  known(record, SourcePort, readPort(record[SourcePort])),
                                                  known(record, DestinationPort, readPort(record[DestinationPort])),
                                                  readProtocol(record[Protocol]),
                                                  std::min(amount(record, RepeatsIn100) / 100, 1.0)};
    Flows& flows = m_raw.flows;
    const std::uint16_t labelled = label(record);
    for (std::size_t feature = 0; feature < own.size(); ++feature) {
        m_raw.own[feature].push_back(stored(own[feature]));
    }
    if (!record[FlowId].empty()) {
        m_raw.ids.resize(flows.labels.size());
        m_raw.ids.push_back(std::hash<std::string>()(record[FlowId]));
    }
    if (start.date.year != 0) {
        m_dates.resize(flows.labels.size() - m_firstRow);
        m_dates.push_back(start.date);
    }
    const double reply = std::isnan(packetsReceived) ? received : packetsReceived;
    m_raw.answered.push_back(static_cast<std::int8_t>(std::isnan(reply) ? -1 : static_cast<int>(reply > 0)));
    flows.times.push_back(start.seconds);
    flows.bytes.push_back(stored(bytes));
    flows.sources.push_back(address(record[Source]));
    flows.destinations.push_back(address(record[Destination]));
    flows.labels.push_back(labelled);
}

void FlowCollector::takeHandshake(const Record& record)
{
    const std::string& chain = record[CertificateChain];
    m_raw.handshakes[std::hash<std::string>()(record[FlowId])] = {
        tlsVersionOf(record[TlsVersion]),
        isAbsent(chain) ? NAN : static_cast<float>(1 + std::ranges::count(chain, ',')),
        stored((plainTime(record, CertificateEnd) - plainTime(record, CertificateStart)) / 86'400),
        selfSignedOf(record)};
}

std::uint32_t FlowCollector::address(const std::string& text)
{
    // Some copies of data sets replace addresses by numbers that were given out by label.
    constexpr std::size_t kLongestAddress = 255;
    if (isAbsent(text) || parseNumber(text) || text.size() > kLongestAddress || text.find('\n') != std::string::npos ||
        trimmed(text) != text) {
        return kNoAddress;
    }
    const auto [entry, isNew] =
        m_addresses.try_emplace(lowered(text), static_cast<std::uint32_t>(m_raw.flows.addresses.size()));
    if (isNew) {
        m_raw.flows.addresses.push_back(entry->first);
    }
    return entry->second;
}

std::uint16_t FlowCollector::label(const Record& record)
{
    constexpr std::size_t kLongestLabel = 200;
    const auto textOf = [&](Field field) {
        return isAbsent(record[field]) ? "" : record[field].substr(0, kLongestLabel);
    };
    RawLabel raw{textOf(LabelText), textOf(AttackName)};
    const auto [entry, isNew] =
        m_labels.try_emplace(lowered(raw.value + '\n' + raw.attack), static_cast<std::uint16_t>(m_labels.size()));
    if (m_labels.size() > kMostLabels) {
        throw InputError(
            tr("The label column has more than {} different values, such as \"{}\". Check that it is the right column.",
               kMostLabels, raw.value));
    }
    if (isNew) {
        m_raw.labels.push_back(std::move(raw));
    }
    return entry->second;
}

void FlowCollector::settleDates()
{
    // A log covers days rather than months, so of two possible readings the one with the far shorter span is meant.
    std::array<double, 2> spans{};
    for (const bool dayFirst : {false, true}) {
        double earliest = HUGE_VAL;
        double latest = -HUGE_VAL;
        for (const SlashDate& date : m_dates) {
            if (date.year != 0) {
                earliest = std::min(earliest, date.midnight(dayFirst).value_or(-HUGE_VAL));
                latest = std::max(latest, date.midnight(dayFirst).value_or(HUGE_VAL));
            }
        }
        spans[dayFirst ? 1 : 0] = latest - earliest;
    }
    const bool dayFirst = m_format.dateOrder.empty() ? spans[1] <= spans[0] : m_format.dateOrder == "day-first";
    const double chosen = spans[dayFirst ? 1 : 0];
    if (std::isinf(chosen)) {
        throw InputError(tr(
            "The dates are neither all day first nor all month first. Write them as 2017-07-03, or check the date order."));
    }
    if (m_format.dateOrder.empty() && 4 * chosen > spans[dayFirst ? 0 : 1]) {
        throw InputError(tr(
            "The dates could be day first or month first. Say which, with the date order of the mapping or --date-order."));
    }
    for (std::size_t index = 0; index < m_dates.size(); ++index) {
        m_raw.flows.times[m_firstRow + index] +=
            m_dates[index].year == 0 ? 0 : m_dates[index].midnight(dayFirst).value();
    }
}

void FlowCollector::endFile()
{
    if (m_pointsAreNotDecimal && !m_pointedExample.empty()) {
        throw InputError(
            tr("\"{}\" could have a decimal point or a thousands separator. Save the file with plain numbers.",
               m_pointedExample));
    }
    for (std::size_t field = 0; field < FieldCount; ++field) {
        if (2 * m_troubles[field].count > m_records) {
            throw InputError(tr(
                R"(Most values of the column "{}" cannot be read as {}, such as "{}". Check the mapping and its units.)",
                m_format.columns[field].front(), fieldNames()[field], m_troubles[field].example));
        }
        m_unreadableCells += m_troubles[field].count;
    }
    if (!m_dates.empty()) {
        settleDates();
    }
}

} // namespace netdojo::flows
