// SPDX-License-Identifier: MIT
#include "core/sim/grader.h"

#include "core/base/json.h"

#include <algorithm>
#include <cmath>

namespace netdojo {

Grader Grader::read(const JsonObject& grading, const Description& description)
{
    grading.allowOnly({"weights", "pass_mark", "minimums", "maximums"});
    Grader grader;
    grader.passMark = grading.number("pass_mark", {0, 1});

    const JsonObject weights = grading.object("weights");
    double credit = 0;
    for (const auto& name : weights.keys()) {
        const Weight entry{description.metric(name), weights.number(name, {-1, 1})};
        credit += std::max(0.0, entry.weight);
        if (entry.weight != 0) {
            grader.weights.push_back(entry);
        }
    }
    if (std::abs(credit - 1) > 1e-6) {
        throw InputError(
            tr("The positive values in {} must add up to 1, not {:.6g}.", grading.place("weights"), credit));
    }
    std::ranges::sort(grader.weights, {}, &Weight::metric);

    for (const bool isMinimum : {true, false}) {
        if (const char* key = isMinimum ? "minimums" : "maximums"; grading.has(key)) {
            const JsonObject bounds = grading.object(key);
            for (const auto& name : bounds.keys()) {
                const std::size_t metric = description.metric(name);
                const bool isCount = description.metrics[metric].format == MetricSpec::Format::Count;
                grader.limits.push_back({metric, bounds.number(name, isCount ? Range{-1e9, 1e9} : Range{}), isMinimum});
            }
        }
    }
    return grader;
}

double Grader::score(std::span<const double> metrics) const
{
    double sum = 0;
    for (const Weight& entry : weights) {
        sum += entry.weight * metrics[entry.metric];
    }
    return std::clamp(sum, 0.0, 1.0);
}

bool Grader::passes(double score, std::span<const double> metrics) const
{
    return score >= passMark && std::ranges::all_of(limits, [&](const Limit& limit) { return limit.heldBy(metrics); });
}

double Grader::weightOf(std::size_t metric) const
{
    const auto found = std::ranges::find(weights, metric, &Weight::metric);
    return found == weights.end() ? 0 : found->weight;
}

} // namespace netdojo
