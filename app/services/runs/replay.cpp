// SPDX-License-Identifier: MIT
#include "app/services/runs/replay.h"

#include "app/services/agents/agent_catalog.h"
#include "app/services/history/history.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace netdojo {

EpisodeLogPtr episodeLog(const Run& run, Seed seed, const Control& control)
{
    if (const auto kept = std::ranges::find(run.logs, seed, &EpisodeLog::seed); kept != run.logs.end()) {
        return *kept;
    }
    if (EpisodeLogPtr stored = run.id > 0 ? History().log(run, seed) : nullptr) {
        return stored;
    }
    const TaskPtr task = run.playableTask();
    const ReadyAgent agent = reviveAgent(run.agent, *task);
    if (agent.chain) {
        throw InputError(
            tr("The decisions of this seed were not kept, and a model is never asked again just to show them."));
    }
    auto log = std::make_shared<EpisodeLog>();
    EpisodeResult result;
    if (!Player(*task, agent).play(seed, control, result, log.get())) {
        return nullptr;
    }
    const auto graded = std::ranges::lower_bound(run.results.seeds, seed, {}, &SeedResult::seed);
    if (run.hasPlayed(seed) && (graded->score != result.score || graded->totalReward != result.totalReward)) {
        throw InputError(tr("Playing this seed again does not give the episode that was graded, so it is not shown."));
    }
    return log;
}

Replay::Replay(const Runs& runs, Seed seed, const Control& control) : m_seed(seed)
{
    for (const RunPtr& run : runs) {
        try {
            if (EpisodeLogPtr log = episodeLog(*run, seed, control)) {
                m_runs.push_back(run);
                m_logs.push_back(std::move(log));
            }
        } catch (const std::runtime_error& error) {
            m_problems.push_back(fmt::format("{}: {}", translated(run->agent.name), error.what()));
        }
    }
    m_disagreementsWon.resize(m_runs.size());
    lineUp();
    for (const std::uint32_t row : rows(Filter::All)) {
        classify(row);
    }
}

void Replay::lineUp()
{
    std::unordered_map<std::uint64_t, std::uint32_t> rowByKey;
    std::vector<std::int32_t> ticks;
    for (std::size_t run = 0; run < m_logs.size(); ++run) {
        const auto& decisions = m_logs[run]->decisions;
        rowByKey.reserve(decisions.size());
        for (std::uint32_t index = 0; index < decisions.size(); ++index) {
            const auto [entry, isNew] =
                rowByKey.try_emplace(decisions[index].truth.key, static_cast<std::uint32_t>(ticks.size()));
            if (isNew) {
                ticks.push_back(decisions[index].tick);
                m_handlings.resize(m_handlings.size() + m_runs.size());
            }
            Handling& handling = m_handlings[(entry->second * m_runs.size()) + run];
            handling = {std::min(handling.first, index), index};
        }
    }
    auto& all = m_filtered[static_cast<std::size_t>(Filter::All)];
    all.resize(ticks.size());
    std::iota(all.begin(), all.end(), 0);
    std::ranges::stable_sort(all, {}, [&](std::uint32_t row) { return ticks[row]; });
}

void Replay::classify(std::uint32_t row)
{
    const auto verdictOf = [&](std::size_t run) {
        const Handling own = handling(row, run);
        return own.met() ? m_logs[run]->decisions[own.last].outcome.verdict : Verdict::Open;
    };
    bool missed = false;
    bool falseAlarm = false;
    bool right = false;
    bool fallback = false;
    bool flagged = false;
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        missed |= verdictOf(run) == Verdict::Missed;
        falseAlarm |= verdictOf(run) == Verdict::FalseAlarm;
        right |= verdictOf(run) == Verdict::Correct;
        if (const Handling own = handling(row, run); own.met()) {
            flagged |= verdictOf(run) == Verdict::Unjudged &&
                       m_logs[run]->decisions[own.last].outcome.played != m_runs[run]->task->description->passAction;
            for (const std::uint32_t index : {own.first, own.last}) {
                fallback |= m_runs[run]->agent.reasons[m_logs[run]->decisions[index].answer.reason].isFallback;
            }
        }
    }
    const bool disagreement = right && (missed || falseAlarm);
    for (const auto& [filter, applies] : {std::pair(Filter::Missed, missed),
                                          {Filter::FalseAlarms, falseAlarm},
                                          {Filter::Disagreements, disagreement},
                                          {Filter::Fallbacks, fallback},
                                          {Filter::Flagged, flagged}}) {
        if (applies) {
            m_filtered[static_cast<std::size_t>(filter)].push_back(row);
        }
    }
    for (std::size_t run = 0; run < m_runs.size() && disagreement; ++run) {
        m_disagreementsWon[run] += verdictOf(run) == Verdict::Correct ? 1 : 0;
    }
}

std::size_t Replay::witness(std::size_t row) const
{
    std::size_t run = 0;
    while (!handling(row, run).met()) {
        ++run;
    }
    return run;
}

const Decision& Replay::arrival(std::size_t row) const
{
    const std::size_t run = witness(row);
    return m_logs[run]->decisions[handling(row, run).first];
}

} // namespace netdojo
