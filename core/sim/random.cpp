// SPDX-License-Identifier: MIT
#include "core/sim/random.h"

#include <numeric>

namespace netdojo {

WeightedChoice::WeightedChoice(std::span<const double> weights)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double reached = 0;
    for (const double weight : weights.first(weights.size() - 1)) {
        reached += weight;
        m_thresholds.push_back(static_cast<std::uint32_t>(reached / total * 0x1p31));
    }
}

WeightedChoice WeightedChoice::poisson(double mean)
{
    // The terms mean^k / k! need no exp(), whose last digit differs between platforms.
    std::vector<double> terms{1};
    double total = 1;
    while (terms.back() > total * 1e-9) {
        terms.push_back(terms.back() * mean / static_cast<double>(terms.size()));
        total += terms.back();
    }
    return WeightedChoice(terms);
}

} // namespace netdojo
