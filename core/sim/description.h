// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json_fwd.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace netdojo {

/// A position in Description::actions.
using Action = std::uint8_t;

/// Leaves a decision unanswered for this round.
constexpr Action kWait = std::numeric_limits<Action>::max();

struct FeatureSpec {
    enum class Kind : std::uint8_t {
        Amount,    ///< A measured magnitude
        LogAmount, ///< ln(1 + x) of a magnitude in `unit`
        Count,     ///< A whole magnitude
        Code,      ///< A port, an identifier or one of `valueNames`: never a magnitude
    };

    std::string name;
    std::string label;
    std::string unit;
    float low = 0;
    float high = 1;
    Kind kind = Kind::Amount;
    Strings valueNames;
    /// False where a recording cannot supply it. Its values are then NaN, as is any single missing one.
    bool available = true;

    /// From 0 to 1 over its range.
    float normalise(float value) const { return std::clamp((value - low) / (high - low), 0.0F, 1.0F); }
    /// The same, with 0 for a missing value, since outside agents' vectors cannot hold NaN.
    float asInput(float value) const { return std::isnan(value) ? 0 : normalise(value); }

    /// The value as a person or a model reads it, with its unit.
    std::string display(float value) const;
};

struct ActionSpec {
    std::string name;
    std::string effect;
    double cost = 0;

    /// What is played when this action is switched off or cannot be carried out. Itself, if it always works.
    Action fallback = 0;
};

struct TermSpec {
    std::string name;
    std::string label;
};

struct MetricSpec {
    enum class Format : std::uint8_t { Share, Index, Count };

    std::string name;
    std::string label;
    Format format = Format::Share;

    /// Shown on tiles and in the summary table.
    bool headline = false;

    std::string display(double value) const;
};

struct ParameterSpec {
    enum class Kind : std::uint8_t {
        Real,
        Whole,
        PerEpisode, ///< An allowance that is scaled when `ticks` alone is changed
    };

    std::string name;
    std::string label;
    double low = 0;
    double high = 1;
    Kind kind = Kind::Real;
    std::string help;
};

/// One chart of what happens inside an episode, with a line per channel.
struct GaugeSpec {
    std::string title;
    std::string unit;
    Strings channels;
};

/// Everything that tables, prompts, editors and reports know about an environment.
struct Description {
    std::string id;
    std::string name;

    /// The defender's job, in a few sentences.
    std::string briefing;

    /// The columns of a round: `featureCount` features, then the context.
    std::vector<FeatureSpec> columns;
    std::size_t featureCount = 0;

    /// The column that best tells decisions apart in a table.
    std::size_t keyColumn = 0;

    std::vector<ActionSpec> actions;
    Action passAction = 0;
    Action blockAction = 0;

    std::vector<TermSpec> rewardTerms;
    std::vector<MetricSpec> metrics;
    std::vector<ParameterSpec> parameters;
    std::vector<GaugeSpec> gauges;

    /// These throw an error that lists the valid names.
    Action action(std::string_view actionName) const;
    std::size_t column(std::string_view columnName) const;
    std::size_t metric(std::string_view metricName) const;

    /// Reads an action's name or number from an outside program.
    Action readAction(const Json& value) const;
    /// Also names kWait.
    std::string actionName(Action action) const;
    std::size_t channelCount() const;
};

} // namespace netdojo
