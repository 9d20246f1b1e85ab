// SPDX-License-Identifier: MIT
#include "tests/support/playing.h"

#include "core/agents/baselines.h"
#include "core/agents/built_in.h"
#include "core/grading/evaluation.h"
#include "core/sim/task_catalog.h"

#include <QString>

#include <bit>

namespace netdojo::test {

TaskPtr loadTask(std::string_view name, const Strings& settings)
{
    return withSettings(TaskCatalog(toPath(qEnvironmentVariable("NETDOJO_HOME").toStdString()) / "tasks").load(name),
                        settings);
}

Results grade(const Task& task, std::string_view agent, std::size_t seedCount)
{
    return evaluate(task, builtInAgent(agent, task).value(), seedRange(1, seedCount));
}

double metric(const Task& task, const Results& results, std::string_view name)
{
    return results.meanMetrics()[task.description->metric(name)];
}

double metric(const Episode& episode, std::string_view name)
{
    std::vector<double> metrics(episode.task().description->metrics.size());
    episode.measure(metrics);
    return metrics[episode.task().description->metric(name)];
}

void playRound(Episode& episode, const Script& script)
{
    for (std::size_t row = 0; row < episode.round().size(); ++row) {
        episode.act(row, script(episode, row));
    }
    episode.advance();
}

Means playScript(const Task& task, std::size_t seedCount, const Script& script)
{
    Means means;
    const auto count = static_cast<double>(seedCount);
    const auto episode = task.newEpisode();
    std::vector<double> metrics(task.description->metrics.size());
    for (const Seed seed : seedRange(1, seedCount)) {
        for (episode->reset(seed); !episode->done();) {
            playRound(*episode, script);
        }
        episode->measure(metrics);
        const double score = task.grader.score(metrics);
        means.score += score / count;
        means.reward += episode->totalReward() / count;
        means.passRate += task.grader.passes(score, metrics) ? 1 / count : 0;
    }
    return means;
}

EpisodeLog record(const Task& task, const AgentSpec& agent, Seed seed)
{
    EpisodeLog log;
    EpisodeResult result;
    Player(task, agent).play(seed, {}, result, &log);
    return log;
}

EpisodeLog always(const Task& task, std::string_view action, Seed seed)
{
    return record(task, constantAgent(task, task.description->action(action)), seed);
}

std::string hashOf(const EpisodeLog& log)
{
    std::string bits;
    const auto add = [&](std::uint64_t value) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            bits += static_cast<char>(value >> shift);
        }
    };
    for (const float value : log.observations) {
        add(std::bit_cast<std::uint32_t>(value));
    }
    for (const Decision& decision : log.decisions) {
        add(decision.truth.key + decision.truth.situation + decision.outcome.played + decision.id);
        add(std::bit_cast<std::uint64_t>(decision.outcome.reward.total()));
    }
    add(std::bit_cast<std::uint64_t>(log.score));
    return fingerprint(bits);
}

} // namespace netdojo::test
