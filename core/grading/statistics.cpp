// SPDX-License-Identifier: MIT
#include "core/grading/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace netdojo {

double studentQuantile(std::size_t degrees)
{
    // Beyond the table, the Cornish-Fisher expansion is right to four digits.
    constexpr std::array kTable{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622};
    if (degrees <= kTable.size()) {
        return kTable[degrees - 1];
    }
    const double x = 1 / static_cast<double>(degrees);
    return 1.959964 + (x * (2.372272 + (x * (2.822499 + (x * (2.555850 + (x * 1.589534)))))));
}

Estimate Moments::estimate(std::size_t count) const
{
    const auto n = static_cast<double>(count);
    Estimate result{count > 0 ? sum / n : 0};
    if (count > 1) {
        const double variance = std::max(0.0, (sumOfSquares - (sum * result.mean)) / (n - 1));
        const double margin = studentQuantile(count - 1) * std::sqrt(variance / n);
        result.interval = {result.mean - margin, result.mean + margin};
    }
    return result;
}

double rankCorrelation(std::span<const double> first, std::span<const double> second)
{
    // How many lie below a value less how many lie above: its rank, doubled and centred.
    const auto rank = [](std::span<const double> values, std::size_t index) {
        return static_cast<double>(std::ranges::count_if(values, [&](double value) { return value < values[index]; }) -
                                   std::ranges::count_if(values, [&](double value) { return value > values[index]; }));
    };
    double product = 0;
    Moments firstRanks;
    Moments secondRanks;
    for (std::size_t index = 0; index < first.size(); ++index) {
        product += rank(first, index) * rank(second, index);
        firstRanks.add(rank(first, index));
        secondRanks.add(rank(second, index));
    }
    return product == 0 ? 0 : product / std::sqrt(firstRanks.sumOfSquares * secondRanks.sumOfSquares);
}

Estimate estimateMean(std::span<const double> values)
{
    Moments moments;
    for (const double value : values) {
        moments.add(value);
    }
    return moments.estimate(values.size());
}

} // namespace netdojo
