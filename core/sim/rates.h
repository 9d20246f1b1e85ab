// SPDX-License-Identifier: MIT
#pragma once

namespace netdojo {

constexpr double shareOr(double part, double whole, double whenEmpty)
{
    return whole > 0 ? part / whole : whenEmpty;
}

/// 1 where there was no attack and no false alarm.
constexpr double f1Score(double caught, double falseAlarms, double attacks)
{
    return shareOr(2 * caught, caught + falseAlarms + attacks, 1);
}

} // namespace netdojo
