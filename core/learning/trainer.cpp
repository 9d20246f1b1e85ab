// SPDX-License-Identifier: MIT
#include "core/learning/trainer.h"

#include "core/agents/baselines.h"
#include "core/agents/built_in.h"
#include "core/base/version.h"
#include "core/grading/evaluation.h"
#include "core/learning/observations.h"

#include <bit>
#include <chrono>

namespace netdojo::learning {
namespace {

constexpr std::size_t kValidationTicks = 12'000;
constexpr std::size_t kLeastValidationTicks = 3'000;
constexpr std::size_t kMostValidationEpisodes = 400;

/// Often at first, then every 8 updates, and ever more rarely in very long training. Stopping adds no checkpoint
/// here, which is why a resumed run picks the same best one as a run that never stopped.
bool isCheckpoint(std::uint64_t steps)
{
    const std::uint64_t updates = steps / Experience::kSize;
    return std::has_single_bit(updates) || updates % std::max<std::uint64_t>(8, std::bit_floor(updates) / 32) == 0;
}

} // namespace

Trainer::Trainer(std::vector<TaskPtr> tasks, TrainingRecord plan, std::size_t threads)
    : m_tasks(std::move(tasks)), m_record(std::move(plan)), m_threads(threads)
{
    if (m_tasks.empty() || m_tasks.size() > TrainingRecord::kMostTasks ||
        m_record.seeds.size() > TrainingRecord::kMostSeeds) {
        throw InputError(tr("Training takes 1 to {} tasks and at most {} training seeds.", TrainingRecord::kMostTasks,
                            TrainingRecord::kMostSeeds));
    }
    for (const TaskPtr& task : m_tasks) {
        if (!task->graded) {
            throw InputError(tr("{} has no labels, so there is nothing to learn from.", task->id));
        }
        if (task->description->id != m_tasks.front()->description->id) {
            throw InputError(tr("One policy plays one environment, but {} belongs to {} and {} to {}.",
                                m_tasks.front()->id, m_tasks.front()->description->id, task->id,
                                task->description->id));
        }
    }
    m_record.reliance.clear();
}

void Trainer::restore(const JsonObject& resume)
{
    if (resume.number("simulator_version", {1, 1e6, true}) != kSimulatorVersion) {
        throw InputError(
            tr("The policy was trained with another version of the simulator, so its training cannot go on."));
    }
    m_learner =
        std::make_unique<Learner>(m_tasks, m_record.settings, m_record.seeds[m_record.curves.size() - 1], m_threads);
    m_learner->restore(resume.object("learner"));
    m_best = std::make_shared<const Policy>(Policy::read(resume.value("best_policy")));
    m_record.best = TrainingRecord::readBest(resume.object("best"));

    auto& curve = m_record.curves.back();
    m_lastUpdate = {curve.back().reward, curve.back().entropy, curve.back().policyLoss, curve.back().valueLoss};
    if (curve.size() > 1 && !isCheckpoint(m_learner->steps())) {
        curve.pop_back();
    }
}

double Trainer::validate(const std::function<AgentSpec(const Task&)>& agentFor) const
{
    const std::size_t ticks = std::max(kLeastValidationTicks, kValidationTicks / m_tasks.size());
    double sum = 0;
    for (const TaskPtr& task : m_tasks) {
        const std::size_t episodes = task->episodesFor(ticks, 1, kMostValidationEpisodes);
        sum += evaluate(*task, agentFor(*task),
                        seedRange(validationSeed(0), task->blocks > 0 ? task->blocks : episodes), m_threads)
                   .score()
                   .mean;
    }
    return sum / static_cast<double>(m_tasks.size());
}

void Trainer::beginSeed()
{
    m_learner =
        std::make_unique<Learner>(m_tasks, m_record.settings, m_record.seeds[m_record.curves.size()], m_threads);
    m_lastUpdate = {};
    m_record.curves.emplace_back();
    addCheckpoint(m_record, m_best);
}

void Trainer::addCheckpoint(TrainingRecord& record, std::shared_ptr<const Policy>& best) const
{
    const auto steps = static_cast<double>(m_learner->steps());
    auto& curve = record.curves.back();
    if (!curve.empty() && curve.back().steps == steps) {
        return;
    }
    const auto policy = std::make_shared<const Policy>(m_learner->policy());
    const double score = validate([&](const Task& task) { return policyAgent(policy, task); });
    curve.push_back({steps, score, m_lastUpdate.rewardPerDecision, m_lastUpdate.entropy, m_lastUpdate.policyLoss,
                     m_lastUpdate.valueLoss});
    if (!best || score >= record.best.score) {
        record.best = {record.seeds[record.curves.size() - 1], steps, score};
        best = policy;
    }
}

Trainer::Outcome Trainer::run(const Control& control, const std::function<void()>& checkpointed)
{
    if (!m_learner) {
        m_record.heuristic = validate(heuristicAgent);
        m_record.oracle = validate([](const Task&) { return oracleAgent(); });
        beginSeed();
    }
    while (m_learner->steps() < m_record.steps || m_record.curves.size() < m_record.seeds.size()) {
        if (!control.proceed()) {
            return Outcome::Stopped;
        }
        if (m_learner->steps() >= m_record.steps) {
            addCheckpoint(m_record, m_best);
            beginSeed();
        }
        const auto started = std::chrono::steady_clock::now();
        const auto update = m_learner->update();
        m_seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
        if (!update) {
            m_diverged = true;
            return Outcome::Diverged;
        }
        m_lastUpdate = *update;
        m_stepsTaken += Experience::kSize;
        if (isCheckpoint(m_learner->steps())) {
            addCheckpoint(m_record, m_best);
            if (checkpointed) {
                checkpointed();
            }
        }
    }
    return Outcome::Complete;
}

Json Trainer::document() const
{
    TrainingRecord record = m_record;
    auto best = m_best;
    if (!m_diverged) {
        addCheckpoint(record, best);
    }
    const std::vector<double> reliance = measureReliance(best, m_tasks);
    for (std::size_t column = 0; column < reliance.size(); ++column) {
        record.reliance.emplace_back(best->description->columns[column].label, reliance[column]);
    }
    std::ranges::stable_sort(record.reliance, std::greater(), [](const auto& entry) { return entry.second; });

    Json file = best->toJson();
    file["training"] = record.toJson();
    if (!m_diverged) {
        file["resume"] = {{"simulator_version", kSimulatorVersion},
                          {"best", TrainingRecord::bestJson(m_record.best)},
                          {"best_policy", m_best->toJson()},
                          {"learner", m_learner->state()}};
    }
    return file;
}

} // namespace netdojo::learning
