// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace netdojo::flows {

// Readers of one cell. They give NaN for a value that the log marks as absent, and nothing for one that cannot be read.

bool isAbsent(std::string_view cell);

/// A negative amount is absent. With `commaIsDecimal` off, "1,234" could be either reading and throws.
std::optional<double> readAmount(std::string_view cell, bool commaIsDecimal);
/// 53, 53.0 or 0x35.
std::optional<double> readPort(std::string_view cell);
/// By name or number: 0 for TCP, 1 for UDP and 2 for any other.
double readProtocol(std::string_view cell);

/// A date such as 3/7/2017, whose day and month only the whole file can tell apart.
struct SlashDate {
    std::uint16_t year = 0;
    std::uint8_t first = 0;
    std::uint8_t second = 0;

    /// Seconds since 1970, or nothing if there is no such day.
    std::optional<double> midnight(bool dayFirst) const;
};

struct Moment {
    /// Since 1970 in UTC, or since midnight if there is a `date`.
    double seconds = 0;
    /// Its year is 0 unless it is needed.
    SlashDate date;
};

/// A date and a time in any usual spelling. Without an offset it is taken as UTC.
std::optional<Moment> readMoment(std::string_view cell);

} // namespace netdojo::flows
