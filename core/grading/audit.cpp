// SPDX-License-Identifier: MIT
#include "core/grading/audit.h"

#include "core/agents/baselines.h"
#include "core/agents/built_in.h"
#include "core/grading/blind_policies.h"
#include "core/grading/comparison.h"
#include "core/grading/evaluation.h"

#include <algorithm>

#include <cmath>

namespace netdojo {
namespace {

constexpr std::size_t kAuditSeeds = 200;
constexpr std::size_t kAuditFittingTicks = 60'000;

/// Features are sampled from this many episodes at least, and until there are this many decisions.
constexpr std::size_t kFewestSampledEpisodes = 8;
constexpr std::size_t kSampledDecisions = 40'000;

std::vector<AgentSpec> auditedPolicies(const Task& task, std::size_t threads, const Control& control)
{
    std::vector<AgentSpec> agents = blindPolicies(task, kAuditFittingTicks, threads, control);

    // Where a round holds one decision, position in it is a constant, and the action list covers position in time.
    const Results sample = evaluate(task, oracleAgent(), seedRange(0, 1), 1, control);
    if (const auto perRound = sample.tally.decisions() / static_cast<std::size_t>(task.ticks); perRound > 1) {
        agents.push_back(positionAgent(task, perRound));
        agents.push_back(positionAgent(task, perRound / 2));
    }
    agents.push_back(heuristicAgent(task));
    agents.push_back(oracleAgent());
    return agents;
}

/// Values by column, then by class. They come from undefended traffic, which no policy has shaped.
using FeatureSample = std::vector<std::array<std::vector<double>, 2>>;

FeatureSample sampleFeatures(const Task& task, const Control& control)
{
    FeatureSample sample(task.description->featureCount);
    const AgentSpec undefended = constantAgent(task, task.description->passAction);
    Player player(task, undefended);
    EpisodeResult result;
    for (std::size_t seed = 1, taken = 0;
         task.blocks > 0 ? seed <= task.blocks : seed <= kFewestSampledEpisodes || taken < kSampledDecisions; ++seed) {
        EpisodeLog log;
        if (!player.play(seed, control, result, &log)) {
            break;
        }
        const std::size_t step = 1 + (log.decisions.size() * kFewestSampledEpisodes / kSampledDecisions);
        for (std::size_t index = 0; index < log.decisions.size(); index += step, ++taken) {
            for (std::size_t column = 0; column < sample.size(); ++column) {
                if (const float value = log.observation(index)[column]; !std::isnan(value)) {
                    sample[column][log.decisions[index].truth.malicious ? 1 : 0].push_back(value);
                }
            }
        }
    }
    return sample;
}

Audit::Feature examineFeature(std::size_t column, const std::vector<double>& benign, const std::vector<double>& attacks)
{
    const auto constant = [](const std::vector<double>& values) {
        return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
    };
    Audit::Feature feature{.column = column, .varies = !constant(benign) || !constant(attacks)};
    if (!benign.empty() && !attacks.empty()) {
        const double auc = probabilityOfImprovement(attacks, benign);
        feature.auc = std::max(auc, 1 - auc);
        feature.equalsLabel = !feature.varies && benign.front() != attacks.front();
        feature.varies |= feature.equalsLabel;
    }
    return feature;
}

} // namespace

const Audit::Policy& Audit::bestBlind() const
{
    return *std::ranges::max_element(policies, {},
                                     [](const Policy& policy) { return std::pair(policy.blind, policy.score); });
}

bool Audit::passed() const
{
    return std::ranges::count(findings, Finding::Level::Failed, &Finding::level) == 0;
}

std::optional<Audit> auditTask(const TaskPtr& task, std::size_t threads, const Control& control)
{
    if (!task->graded) {
        throw InputError(tr("{} has no labels, so it has no grade to audit.", task->id));
    }
    const auto seeds = task->distinctSeeds(seedRange(1, kAuditSeeds));
    Audit audit{task, seeds.size()};
    const auto agents = auditedPolicies(*task, threads, control);
    std::vector<double> scores;
    std::vector<double> rewards;
    for (const AgentSpec& agent : agents) {
        const Results results = evaluate(*task, agent, seeds, threads, control);
        // A recording is graded as a whole: doing nothing passes any block without an attack.
        const double passRate =
            task->blocks == 0 ? results.passRate()
                              : static_cast<double>(task->grader.passes(results.score().mean, results.meanMetrics()));
        scores.push_back(results.score().mean);
        rewards.push_back(results.curve.back().estimate(results.episodes()).mean);
        audit.policies.push_back(
            {agent.id, agent.name, audit.policies.size() + 2 < agents.size(), scores.back(), passRate, rewards.back()});
    }
    audit.rankCorrelation = rankCorrelation(rewards, scores);

    const FeatureSample sample = sampleFeatures(*task, control);
    audit.hasAttacks = std::ranges::any_of(sample, [](const auto& classes) { return !classes[1].empty(); });
    audit.features.resize(sample.size());
    forEachIndex(sample.size(), threads, [&](std::size_t column) {
        audit.features[column] = examineFeature(column, sample[column][0], sample[column][1]);
    });
    if (control.stopped()) {
        return std::nullopt;
    }
    audit.findings = judgeAudit(audit);
    return audit;
}

} // namespace netdojo
