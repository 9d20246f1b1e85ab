// SPDX-License-Identifier: MIT
#include "core/learning/scaling.h"

#include "core/grading/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace netdojo::learning {
namespace {

constexpr std::size_t kMostCodeInputs = 12;
constexpr double kCommonShare = 0.02;
constexpr float kHighestPort = 65535;

Input standardised(Input input, std::span<const float> values)
{
    Moments moments;
    for (const float value : values) {
        moments.add(input.transform == Input::Transform::Logarithm ? std::copysign(std::log1p(std::abs(value)), value)
                                                                   : value);
    }
    const auto count = static_cast<double>(values.size());
    const double mean = moments.sum / count;
    const double spread = std::sqrt(std::max(0.0, (moments.sumOfSquares / count) - (mean * mean)));
    input.offset = static_cast<float>(mean);
    input.factor = static_cast<float>(1 / std::max(spread, 0.05));
    return input;
}

/// Most of the spread comes from a few large values, which would squeeze all the others together.
bool hasHeavyTail(std::span<const float> sorted)
{
    const auto quantile = [&](double share) {
        return sorted[static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1))];
    };
    return quantile(0.999) > 20 && quantile(0.999) - quantile(0.5) > 6 * (quantile(0.5) - quantile(0.001));
}

void addCommonCodes(std::vector<Input>& inputs, std::size_t column, std::span<const float> values)
{
    std::map<float, std::size_t> counts;
    std::ranges::for_each(values, [&](float value) { ++counts[value]; });
    std::vector<std::pair<float, std::size_t>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
    for (const auto& [code, count] : std::span(ranked).first(std::min(ranked.size(), kMostCodeInputs))) {
        if (const double share = static_cast<double>(count) / static_cast<double>(values.size());
            share >= kCommonShare) {
            inputs.push_back({column, Input::Transform::Between, static_cast<float>(share), 2, code, code});
        }
    }
}

} // namespace

Scaling::Scaling(std::vector<Input> inputs) : m_inputs(std::move(inputs))
{
    const std::size_t width = padded(m_inputs.size() + 1);
    m_lanes = {Floats(width), Floats(width, NAN), Floats(width), Floats(width), Floats(width), Floats(width)};
    m_lanes.factor[0] = 1;
    for (std::size_t lane = 1; const Input& input : m_inputs) {
        m_lanes.isLogarithmic[lane] = input.transform == Input::Transform::Logarithm ? 1 : 0;
        m_lanes.low[lane] = input.transform == Input::Transform::Between ? input.low : NAN;
        m_lanes.high[lane] = input.high;
        m_lanes.offset[lane] = input.offset;
        (input.transform == Input::Transform::Missing ? m_lanes.whenMissing : m_lanes.factor)[lane++] = input.factor;
    }
}

Scaling Scaling::fit(const Description& description, std::span<const float> observations)
{
    std::vector<Input> inputs;
    for (std::size_t column = 0; column < description.columns.size(); ++column) {
        std::vector<float> values;
        for (std::size_t at = column; at < observations.size(); at += description.columns.size()) {
            if (!std::isnan(observations[at])) {
                values.push_back(observations[at]);
            }
        }
        if (values.empty()) {
            continue;
        }
        if (100 * values.size() < 99 * (observations.size() / description.columns.size())) {
            inputs.push_back({column, Input::Transform::Missing, 0, 2});
        }
        std::ranges::sort(values);
        const FeatureSpec& spec = description.columns[column];
        const bool isCode = spec.kind == FeatureSpec::Kind::Code;
        if (isCode && spec.high - spec.low <= 1) {
            inputs.push_back({.column = column, .offset = spec.low + 0.5F, .factor = 2});
            continue;
        }
        if (isCode && spec.high == kHighestPort) {
            inputs.push_back({column, Input::Transform::Between, 0.5F, 2, 0, 1023});
            inputs.push_back({column, Input::Transform::Between, 0.5F, 2, 32768, kHighestPort});
        } else {
            inputs.push_back(standardised(
                {column, hasHeavyTail(values) ? Input::Transform::Logarithm : Input::Transform::None}, values));
        }
        if (isCode && spec.valueNames.empty()) {
            addCommonCodes(inputs, column, values);
        }
    }
    return Scaling(std::move(inputs));
}

void Scaling::gather(const Round& round, std::size_t first, std::size_t count, float* rows) const
{
    const float* values = round.column(0) + first;
    const auto columnStep = static_cast<std::size_t>(round.column(1) - round.column(0));
    for (std::size_t row = 0; row < count; ++row) {
        float* out = rows + (row * rowStep());
        *out++ = 1;
        for (const Input& input : m_inputs) {
            *out++ = values[(input.column * columnStep) + row];
        }
    }
}

} // namespace netdojo::learning
