// SPDX-License-Identifier: MIT
#include "core/sim/description.h"

#include <algorithm>
#include <cmath>

namespace netdojo {

float FeatureSpec::normalise(float value) const
{
    return std::clamp((value - low) / (high - low), 0.0F, 1.0F);
}

std::string FeatureSpec::display(float value) const
{
    if (std::isnan(value)) {
        return available ? tr("missing") : tr("unavailable");
    }
    if (value >= 0 && value < static_cast<float>(valueNames.size())) {
        return valueNames[static_cast<std::size_t>(value)];
    }
    const float shown = kind == Kind::LogAmount ? std::expm1(value) : value;
    const bool whole = kind != Kind::Amount || std::abs(shown) >= 100;
    const int decimals = high <= 1 ? 2 : 1;
    return fmt::format("{:.{}f}{}{}", shown, whole ? 0 : decimals, unit.empty() || unit == "%" ? "" : " ", unit);
}

std::string MetricSpec::display(double value) const
{
    if (format == Format::Share) {
        return fmt::format("{:.1f}%", 100 * value);
    }
    return fmt::format("{:.{}f}", value, format == Format::Index ? 3 : 1);
}

Action Description::action(std::string_view actionName) const
{
    return static_cast<Action>(choose(tr("action"), actionName, collect(actions, &ActionSpec::name)));
}

std::size_t Description::column(std::string_view columnName) const
{
    return choose(tr("feature"), columnName, collect(columns, &FeatureSpec::name));
}

std::size_t Description::metric(std::string_view metricName) const
{
    return choose(tr("metric"), metricName, collect(metrics, &MetricSpec::name));
}

std::string Description::actionName(Action action) const
{
    return action < actions.size() ? actions[action].name : tr("expired");
}

std::size_t Description::channelCount() const
{
    std::size_t count = 0;
    for (const GaugeSpec& gauge : gauges) {
        count += gauge.channels.size();
    }
    return count;
}

} // namespace netdojo
