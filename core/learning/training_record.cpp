// SPDX-License-Identifier: MIT
#include "core/learning/training_record.h"

namespace netdojo::learning {
namespace {

constexpr Range kAnyFigure{-1e30, 1e30};
constexpr Range kStepRange{0, 2e10, true};
constexpr std::size_t kMostPoints = 10'000;

using Point = TrainingRecord::Point;
constexpr std::array<std::pair<const char*, double Point::*>, 6> kCurveColumns{{
    {"steps", &Point::steps},
    {"score", &Point::score},
    {"reward", &Point::reward},
    {"entropy", &Point::entropy},
    {"policy_loss", &Point::policyLoss},
    {"value_loss", &Point::valueLoss},
}};

std::vector<Point> readCurve(const JsonObject& source)
{
    std::vector<Point> curve(source.numbers("steps", kStepRange, kMostPoints).size());
    for (const auto& [key, member] : kCurveColumns) {
        const auto values = source.numbers(key, kAnyFigure, curve.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            curve[index].*member = values[index];
        }
    }
    return curve;
}

} // namespace

std::uint64_t TrainingRecord::stepsDone() const
{
    double done = 0;
    std::ranges::for_each(curves, [&](const auto& curve) { done += curve.back().steps; });
    return static_cast<std::uint64_t>(done);
}

bool TrainingRecord::isComplete() const
{
    return curves.size() == seeds.size() && curves.back().back().steps >= static_cast<double>(steps);
}

TrainingRecord::Best TrainingRecord::readBest(const JsonObject& source)
{
    return {static_cast<Seed>(source.number("seed", {0, kMaxSeed, true})), source.number("steps", kStepRange),
            source.number("score", {})};
}

Json TrainingRecord::bestJson(const Best& best)
{
    return {{"seed", best.seed}, {"steps", tidyNumber(best.steps)}, {"score", best.score}};
}

TrainingRecord TrainingRecord::read(const JsonObject& source)
{
    TrainingRecord record{.changes = source.texts("changes"),
                          .settings = Hyperparameters::read(source.object("settings")),
                          .seeds = parseSeeds(source.text("seeds")),
                          .steps = static_cast<std::uint64_t>(source.number("steps", kStepRange)),
                          .heuristic = source.number("heuristic", {}),
                          .oracle = source.number("oracle", {}),
                          .best = readBest(source.object("best"))};
    for (const JsonObject& task : source.objects("tasks", 1, kMostTasks)) {
        record.tasks.push_back({task.text("task"), task.text("name"), task.text("hash")});
    }
    std::ranges::transform(source.objects("curves", 1, std::min(kMostSeeds, record.seeds.size())),
                           std::back_inserter(record.curves), readCurve);
    for (const JsonObject& entry : source.objects("reliance", 0, kMaxJsonKeys)) {
        record.reliance.emplace_back(entry.text("feature"), entry.number("share", {}));
    }
    return record;
}

Json TrainingRecord::toJson() const
{
    Json json;
    for (const TaskEntry& task : tasks) {
        json["tasks"].push_back({{"task", task.argument}, {"name", task.name}, {"hash", task.hash}});
    }
    json.update({{"changes", changes},
                 {"settings", settings.toJson()},
                 {"seeds", formatSeeds(seeds)},
                 {"steps", steps},
                 {"heuristic", heuristic},
                 {"oracle", oracle},
                 {"best", bestJson(best)},
                 {"reliance", Json::array()}});
    for (const auto& [feature, share] : reliance) {
        json["reliance"].push_back({{"feature", feature}, {"share", share}});
    }
    for (const auto& curve : curves) {
        Json columns;
        for (const auto& [key, member] : kCurveColumns) {
            for (const Point& point : curve) {
                columns[key].push_back(tidyNumber(point.*member));
            }
        }
        json["curves"].push_back(columns);
    }
    return json;
}

} // namespace netdojo::learning
