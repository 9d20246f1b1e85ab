// SPDX-License-Identifier: MIT
#include "core/sim/description.h"

#include "core/base/json.h"

#include <algorithm>
#include <cmath>

namespace netdojo {

std::string FeatureSpec::display(float value) const
{
    if (std::isnan(value)) {
        return available ? tr("missing") : tr("unavailable");
    }
    if (value >= 0 && value < static_cast<float>(valueNames.size())) {
        return translated(valueNames[static_cast<std::size_t>(value)]);
    }
    const float shown = kind == Kind::LogAmount ? std::expm1(value) : value;
    const bool whole = kind != Kind::Amount || std::abs(shown) >= 100;
    const int decimals = high <= 1 ? 2 : 1;
    return localised("{:.{}f}{}{}", shown, whole ? 0 : decimals, unit.empty() || unit == "%" ? "" : " ",
                     translated(unit));
}

std::string MetricSpec::display(double value) const
{
    if (format == Format::Share) {
        return localised("{:.1f}%", 100 * value);
    }
    return localised("{:.{}f}", value, format == Format::Index ? 3 : 1);
}

Action Description::action(std::string_view actionName) const
{
    return static_cast<Action>(choose(tr("action"), actionName, collect(actions, &ActionSpec::name)));
}

Action Description::readAction(const Json& value) const
{
    if (value.is_string()) {
        return action(value.get_ref<const std::string&>());
    }
    if (!value.is_number_integer() || value < 0 || value >= actions.size()) {
        throw InputError(tr("An action is a number from 0 to {} or one of {}, not {}.", actions.size() - 1,
                            join(collect(actions, &ActionSpec::name)), toText(value).substr(0, 60)));
    }
    return value.get<Action>();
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
