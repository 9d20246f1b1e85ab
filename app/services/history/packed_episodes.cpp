// SPDX-License-Identifier: MIT
#include "app/services/history/packed_episodes.h"

#include "app/services/history/packing.h"

#include <cmath>

namespace netdojo {
namespace {

template <class Io>
void layOutResults(Io& io, auto& results)
{
    io.length(results.seeds);
    io.member(results.seeds, &SeedResult::seed);
    io.member(results.seeds, &SeedResult::score);
    io.member(results.seeds, &SeedResult::totalReward);
    io.member(results.seeds, &SeedResult::passed);
    io.list(results.metricSums);
    io.length(results.curve);
    io.member(results.curve, &Moments::sum);
    io.member(results.curve, &Moments::sumOfSquares);
    io.list(results.tally.byReason);
    io.list(results.tally.cells);
    io.list(results.blockRows);
}

template <class Io>
void layOutLog(Io& io, auto& log, const Description& description)
{
    io.value(log.seed);
    io.value(log.score);
    io.value(log.passed);
    io.length(log.decisions);
    io.member(log.decisions, &Decision::tick);
    io.member(log.decisions, &Decision::id);
    io.member(log.decisions, [](auto& decision) -> auto& { return decision.truth.key; });
    io.member(log.decisions, [](auto& decision) -> auto& { return decision.truth.situation; });
    io.member(log.decisions, [](auto& decision) -> auto& { return decision.truth.malicious; });
    io.member(log.decisions, [](auto& decision) -> auto& { return decision.truth.best; });
    io.member(log.decisions, [](auto& decision) -> auto& { return decision.answer.action; });
    io.member(log.decisions, [](auto& decision) -> auto& { return decision.answer.reason; });
    io.member(log.decisions, [](auto& decision) -> auto& { return decision.outcome.played; });
    io.member(log.decisions, [](auto& decision) -> auto& { return decision.outcome.verdict; });
    io.member(log.decisions, [](auto& decision) -> auto& { return decision.outcome.reward.terms; });
    io.list(log.observations, description.columns.size());
    io.list(log.gauges, description.channelCount());
    io.length(log.details);
    for (auto& detail : log.details) {
        io.text(detail);
    }
}

bool isFigure(double value)
{
    return std::abs(value) < 1e30;
}

} // namespace

std::string packResults(const Results& results)
{
    Packer packer;
    layOutResults(packer, results);
    return packer.compressed();
}

Results unpackResults(std::string_view bytes, const Run& run)
{
    const auto shapeOf = [](const Results& each) {
        return std::tuple(each.metricSums.size(), each.curve.size(), each.tally.byReason.size(),
                          each.tally.cells.size());
    };
    Results results(*run.task, run.agent);
    const auto expected = shapeOf(results);
    Unpacker unpacker(bytes);
    layOutResults(unpacker, results);
    const std::size_t blockValues = run.task->blocks > 0 ? 2 * results.episodes() * results.metricSums.size() : 0;
    if (shapeOf(results) != expected || results.blockRows.size() != blockValues ||
        !std::ranges::all_of(results.blockRows, isFigure) ||
        !std::ranges::is_sorted(results.seeds, {}, &SeedResult::seed) ||
        !std::ranges::all_of(results.seeds, isFigure, &SeedResult::score) ||
        !std::ranges::all_of(results.curve, isFigure, &Moments::sum) ||
        !std::ranges::all_of(results.curve, isFigure, &Moments::sumOfSquares)) {
        throw damagedRun();
    }
    return results;
}

std::string packLog(const EpisodeLog& log, const Task& task)
{
    Packer packer;
    layOutLog(packer, log, *task.description);
    return packer.compressed();
}

EpisodeLogPtr unpackLog(std::string_view bytes, const Run& run)
{
    const Task& task = *run.task;
    auto log = std::make_shared<EpisodeLog>();
    Unpacker unpacker(bytes);
    layOutLog(unpacker, *log, *task.description);

    const auto isAction = [&](Action action) { return action < task.playedAs.size() || action == kWait; };
    const auto fits = [&](const Decision& decision) {
        return decision.tick >= 0 && decision.tick <= task.ticks && decision.truth.situation < task.situations.size() &&
               isAction(decision.answer.action) && isAction(decision.outcome.played) &&
               decision.answer.reason < run.agent.reasons.size() && isFigure(decision.outcome.reward.total());
    };
    if (log->decisions.empty() ||
        log->observations.size() != log->decisions.size() * task.description->columns.size() ||
        !std::ranges::all_of(log->decisions, fits) || !std::ranges::all_of(log->gauges, isFigure)) {
        throw damagedRun();
    }
    return log;
}

} // namespace netdojo
