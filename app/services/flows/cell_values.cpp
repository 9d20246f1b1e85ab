// SPDX-License-Identifier: MIT
#include "app/services/flows/cell_values.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <utility>

namespace netdojo::flows {
namespace {

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool isLetter(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

std::optional<double> numberWithCommas(std::string text, bool commaIsDecimal)
{
    const auto comma = text.rfind(',');
    const auto point = text.rfind('.');
    const bool groupsThousands = std::ranges::count(text, ',') > 1 || (point != std::string::npos && point > comma);
    if (!groupsThousands && !commaIsDecimal && point == std::string::npos && text.size() - comma == 4 && comma <= 3 &&
        text[0] != '0' && std::ranges::count_if(text, isDigit) + 1 == std::ssize(text)) {
        throw InputError(
            tr("\"{}\" could have a decimal comma or a thousands separator. Save the file with plain numbers.", text));
    }
    std::erase(text, groupsThousands ? ',' : '.');
    std::ranges::replace(text, ',', '.');
    return parseNumber(text);
}

std::optional<double> midnightOf(int year, unsigned month, unsigned day)
{
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month), std::chrono::day(day)};
    if (month > 12 || day > 31 || !date.ok()) {
        return std::nullopt;
    }
    return 86'400.0 * static_cast<double>(std::chrono::sys_days(date).time_since_epoch().count());
}

/// Reads a date and a time from left to right.
class MomentReader
{
public:
    explicit MomentReader(std::string_view text) : m_rest(text) {}

    std::optional<Moment> read()
    {
        Moment moment;
        if (!readDate(moment)) {
            return std::nullopt;
        }
        skip(" T,_");
        if (m_rest.empty()) {
            return moment;
        }
        const auto clock = readClock();
        moment.seconds += clock.value_or(0);
        return clock && m_rest.empty() ? std::optional(moment) : std::nullopt;
    }

private:
    struct Part {
        unsigned value = 0;
        std::size_t digits = 0;
    };

    void skip(std::string_view letters)
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(letters), m_rest.size()));
    }

    bool accept(char letter)
    {
        const bool found = m_rest.starts_with(letter);
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    Part number(std::size_t mostDigits)
    {
        Part part;
        for (; part.digits < mostDigits && !m_rest.empty() && isDigit(m_rest.front());
             ++part.digits, m_rest.remove_prefix(1)) {
            part.value = (10 * part.value) + static_cast<unsigned>(m_rest.front() - '0');
        }
        return part;
    }

    std::string word()
    {
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(m_rest, isLetter) - m_rest.begin());
        return lowered(std::exchange(m_rest, m_rest.substr(length)).substr(0, length));
    }

    bool readDate(Moment& moment)
    {
        constexpr std::array<std::string_view, 12> kMonths{"jan", "feb", "mar", "apr", "may", "jun",
                                                           "jul", "aug", "sep", "oct", "nov", "dec"};
        std::array<Part, 3> parts;
        std::size_t named = parts.size();
        const bool dotted = m_rest.substr(0, 3).find('.') != std::string_view::npos;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            skip(index == 0 ? "" : "-/., ");
            parts[index] = number(4);
            if (parts[index].digits == 0) {
                parts[index].value =
                    static_cast<unsigned>(std::ranges::find(kMonths, word().substr(0, 3)) - kMonths.begin()) + 1;
                named = index;
            }
        }
        const auto [first, second, third] = parts;
        const int year = static_cast<int>(third.value) + (third.digits > 2 ? 0 : 1900 + (third.value < 70 ? 100 : 0));
        std::optional<double> midnight;
        if (first.digits == 4) {
            midnight = midnightOf(static_cast<int>(first.value), second.value, third.value);
        } else if (named == 0) {
            midnight = midnightOf(year, first.value, second.value);
        } else if (named == 1 || dotted) {
            midnight = midnightOf(year, second.value, first.value);
        } else if (named == parts.size() && year > 0 && std::max(first.value, second.value) <= 31) {
            moment.date = {static_cast<std::uint16_t>(year), static_cast<std::uint8_t>(first.value),
                           static_cast<std::uint8_t>(second.value)};
            return moment.date.midnight(true) || moment.date.midnight(false);
        }
        moment.seconds = midnight.value_or(0);
        return midnight.has_value();
    }

    std::optional<double> readClock()
    {
        unsigned hours = number(2).value;
        if (!accept(':')) {
            return std::nullopt;
        }
        const unsigned minutes = number(2).value;
        double seconds = accept(':') ? number(2).value : 0;
        if (accept('.') || accept(',')) {
            const Part fraction = number(9);
            seconds += fraction.value / std::pow(10, fraction.digits);
        }
        skip(" ");
        const std::string suffix = word();
        if (suffix == "am" || suffix == "pm") {
            hours = (hours % 12) + (suffix == "pm" ? 12 : 0);
        } else if (!suffix.empty() && suffix != "z" && suffix != "utc" && suffix != "gmt") {
            return std::nullopt;
        }
        skip(" ");
        if (const bool ahead = accept('+'); ahead || accept('-')) {
            const unsigned offsetHours = number(2).value;
            accept(':');
            seconds -= (ahead ? 60.0 : -60.0) * ((60 * offsetHours) + number(2).value);
        }
        return hours <= 24 && minutes < 60 ? std::optional((3600.0 * hours) + (60.0 * minutes) + seconds)
                                           : std::nullopt;
    }

    std::string_view m_rest;
};

} // namespace

bool isAbsent(std::string_view cell)
{
    constexpr std::array<std::string_view, 14> kMarks{
        "", "-", "?", "(empty)", "nan", "-nan", "inf", "-inf", "infinity", "-infinity", "na", "n/a", "null", "#n/a"};
    return cell.size() < 10 && std::ranges::count(kMarks, lowered(cell)) > 0;
}

std::optional<double> readAmount(std::string_view cell, bool commaIsDecimal)
{
    auto number = cell.empty() ? std::optional<double>(NAN) : parseNumber(cell);
    if (!number && cell.find(',') != std::string_view::npos) {
        number = numberWithCommas(std::string(cell), commaIsDecimal);
    }
    if (number ? *number < 0 || *number > 1e30 : isAbsent(cell)) {
        return NAN;
    }
    return number;
}

std::optional<double> readPort(std::string_view cell)
{
    std::optional<double> port;
    if (cell.starts_with("0x") || cell.starts_with("0X")) {
        std::uint32_t value = 0;
        const auto [end, error] = std::from_chars(cell.data() + 2, cell.data() + cell.size(), value, 16);
        port = error == std::errc() && end == cell.data() + cell.size() ? std::optional<double>(value) : std::nullopt;
    } else {
        port = readAmount(cell, true);
    }
    return port > 65535 ? NAN : port;
}

double readProtocol(std::string_view cell)
{
    constexpr double kTcp = 6;
    constexpr double kUdp = 17;
    const auto number = readAmount(cell, true);
    if (number && std::isnan(*number)) {
        return NAN;
    }
    if (number ? *number == kTcp : sameName(cell, "tcp")) {
        return 0;
    }
    const bool isUdp = number ? *number == kUdp : sameName(cell, "udp");
    return isUdp ? 1 : 2;
}

std::optional<double> SlashDate::midnight(bool dayFirst) const
{
    return dayFirst ? midnightOf(year, second, first) : midnightOf(year, first, second);
}

std::optional<Moment> readMoment(std::string_view cell)
{
    return MomentReader(cell).read();
}

} // namespace netdojo::flows
