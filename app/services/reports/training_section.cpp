// SPDX-License-Identifier: MIT
#include "app/services/reports/training_section.h"

#include "app/services/reports/comparison_section.h"
#include "app/services/reports/wording.h"

namespace netdojo {
namespace {

using learning::TrainingRecord;

constexpr double kStepUnit = 1e6;
constexpr std::size_t kMostReliedOn = 10;

Chart stepChart(const std::string& title, const std::string& yTitle)
{
    return {.title = title, .xTitle = tr("Million steps"), .yTitle = yTitle, .fromZero = false};
}

/// The mean over the training seeds, in a band from the lowest to the highest.
Series curveSeries(const TrainingRecord& record, double TrainingRecord::Point::* figure, const std::string& name,
                   const Style& style)
{
    Series series{name, style};
    // An untrained policy has seen no update, and its grade would squeeze the rest of the curve.
    for (std::size_t index = 1; !record.curves.empty() && index < record.curves.front().size(); ++index) {
        const double steps = record.curves.front()[index].steps;
        std::vector<double> values;
        for (const auto& curve : record.curves) {
            if (index < curve.size() && curve[index].steps == steps) {
                values.push_back(curve[index].*figure);
            }
        }
        series.points.push_back({steps / kStepUnit, estimateMean(values).mean});
        if (record.curves.size() > 1) {
            series.low.push_back({steps / kStepUnit, std::ranges::min(values)});
            series.high.push_back({steps / kStepUnit, std::ranges::max(values)});
        }
    }
    return series;
}

Table relianceTable(const TrainingRecord& record)
{
    Table table{tr("What it relies on"), tr("decisions that change when one feature is shuffled")};
    for (const auto& [feature, share] :
         std::span(record.reliance).first(std::min(record.reliance.size(), kMostReliedOn))) {
        if (share > 0) {
            table.rows.push_back(
                {{translated(feature)},
                 {.text = percentText(share), .heat = std::sqrt(share / record.reliance.front().second)}});
        }
    }
    return table;
}

} // namespace

Chart validationChart(const TrainingRecord& record, const std::string& agentId)
{
    Chart chart = stepChart(tr("Grade in training"), tr("Score"));
    chart.note = record.curves.size() > 1
                     ? tr("on validation seeds; mean and range of {} training seeds", record.curves.size())
                     : tr("on validation seeds");
    chart.series.push_back(curveSeries(record, &TrainingRecord::Point::score, tr("Policy"), agentStyle(agentId)));
    if (!record.curves.empty()) {
        // Training ends with a whole batch, a little past its steps.
        const double end = std::max(static_cast<double>(record.steps), record.curves.front().back().steps) / kStepUnit;
        chart.series.push_back({tr("Heuristic"),
                                agentStyle("heuristic"),
                                Series::Kind::Line,
                                {{0, record.heuristic}, {end, record.heuristic}}});
        chart.series.push_back(
            {tr("Oracle"), agentStyle("oracle"), Series::Kind::Line, {{0, record.oracle}, {end, record.oracle}}});
    }
    return chart;
}

std::vector<Chart> trainingCharts(const TrainingState& state, const std::string& agentId)
{
    using Checkpoint = TrainingRecord::Point;
    std::vector charts{stepChart(tr("Reward"), tr("Reward")), stepChart(tr("Entropy"), tr("Nats")),
                       stepChart(tr("Losses"), tr("Loss")), stepChart(tr("Speed"), tr("1,000/s"))};
    const Style style = agentStyle(agentId);
    charts[0].series = {curveSeries(state.record, &Checkpoint::reward, tr("per decision"), style)};
    charts[1].series = {curveSeries(state.record, &Checkpoint::entropy, tr("of its choices"), style)};
    charts[2].series = {curveSeries(state.record, &Checkpoint::valueLoss, tr("critic"), seriesStyle(0)),
                        curveSeries(state.record, &Checkpoint::policyLoss, tr("actor"), seriesStyle(1))};
    charts[3].series = {{tr("steps"), style}};
    charts[3].fromZero = true;
    for (const auto& [steps, speed] : state.speeds) {
        charts[3].series[0].points.push_back({steps / kStepUnit, speed / 1e3});
    }
    return charts;
}

std::optional<TrainingRecord> trainingOf(const std::string& definition)
{
    try {
        const Json document = parseJson(definition.empty() ? "{}" : definition);
        const JsonObject root(document);
        return root.has("training") ? std::optional(TrainingRecord::read(root.object("training"))) : std::nullopt;
    } catch (const InputError&) {
        // The record is optional, and the policy plays without it.
        return std::nullopt;
    }
}

std::vector<Block> policyBlocks(const std::string& definition, const std::string& agentId)
{
    const auto record = trainingOf(definition);
    if (!record) {
        return {};
    }
    const Note note{
        .headline = tr("Training"),
        .lines = {tr(
            "PPO on {}. This is the best checkpoint by validation grade: {} after {} steps of training seed {}.",
            join(collect(record->tasks, [](const auto& task) { return translated(task.name); })),
            scoreText(record->best.score), countText(static_cast<std::uint64_t>(record->best.steps)),
            record->best.seed)},
        .code = trainingCommand(*record, "policy.json")};
    return {note, validationChart(*record, agentId), relianceTable(*record)};
}

std::string trainingProgressText(const TrainingState& state)
{
    const TrainingRecord& record = state.record;
    if (!state.secondsLeft) {
        return tr("Starting…");
    }
    return tr("best grade {} (heuristic {}) · {} steps/s · about {} left", scoreText(record.best.score),
              scoreText(record.heuristic),
              countText(static_cast<std::uint64_t>(state.speeds.back().second / 1000) * 1000),
              durationText(std::ceil(*state.secondsLeft + 1e-9)));
}

Note trainingNote(const TrainingState& state, const std::string& agentId)
{
    using enum learning::Trainer::Outcome;
    const Standings standings(state.grades);
    Note note = standings.entrants().size() > 1 ? verdictNote(standings) : Note{tr("The policy could not be graded")};
    note.lines.push_back(tr("Trained for {} steps in {}. The best checkpoint is the agent \"{}\".",
                            countText(state.steps), durationText(state.wallSeconds), agentId));
    if (state.outcome == Diverged) {
        note.badge = {tr("! Diverged"), Tone::Bad};
        note.lines.push_back(
            tr("Training diverged, and the last good checkpoint was kept. Try a lower learning rate."));
    } else if (state.outcome == Stopped) {
        note.badge = {tr("■ Stopped"), Tone::Caution};
        note.lines.push_back(
            tr("Stopped at {}. Resuming gives the same policy as never having stopped.", percentText(state.share())));
    }
    return note;
}

} // namespace netdojo
