// SPDX-License-Identifier: MIT
#include "app/services/redteam/red_team_session.h"

#include "app/services/application.h"
#include "app/services/reports/worst_case.h"
#include "app/services/runs/run_queue.h"
#include "app/services/saved_tasks.h"
#include "app/services/saving.h"

#include <algorithm>

namespace netdojo {
namespace {

using Stage = RedTeamState::Stage;

/// When hardening, the share of the time that each of the two full searches takes.
constexpr double kSearchShare = 0.1;

Strings savedWeakSpots(const Task& task)
{
    Strings names = savedTaskNames();
    std::erase_if(names, [&](const std::string& name) {
        try {
            return taskCatalog().load(name)->weakSpotOf() != task.hash;
        } catch (const InputError&) {
            return true;
        }
    });
    return names;
}

/// The name follows from the attack, so finding it again adds no second task.
TaskPtr saveWeakSpot(const Task& original, const redteam::WeakSpot& spot, const std::string& agentName)
{
    const Strings builtIn = TaskCatalog::builtInIds();
    const std::string name =
        fmt::format("{}-weak-{}", std::ranges::count(builtIn, original.id) > 0 ? original.id : original.description->id,
                    spot.task->hash.substr(0, 6));
    Json document = *spot.task->document;
    document["summary"] = trLater("Weak spot of {}. {}", agentName, spot.explanation);
    document["weak_spot"] = {{"of", original.hash}, {"hash", spot.task->hash}};
    saveTask(name, document);
    return taskCatalog().load(name);
}

} // namespace

RedTeamSession::RedTeamSession(RedTeamPlan plan)
    : m_plan(std::move(plan)), m_space(withSettings(taskCatalog().load(m_plan.task), m_plan.settings)),
      m_agent(makeAgent(m_plan.agent, m_space.task(), m_plan.model))
{
    parseSeeds(m_plan.gradingSeeds);
    if (m_agent.asksModel()) {
        m_spots = savedWeakSpots(m_space.task());
        if (m_plan.hardens()) {
            throw InputError(tr("A language model cannot be hardened. Choose rules or a policy."));
        }
        if (m_spots.empty()) {
            throw InputError(tr("A search would take millions of calls to a language model, so it is graded on saved "
                                "weak spots, and {} has none yet. First search against the heuristic or a policy.",
                                m_space.task().id));
        }
    }
    if (!m_plan.output.empty()) {
        const SafeFile writable(toPath(m_plan.output));
    }
    if (m_plan.hardens()) {
        m_hardenedFile = m_plan.hardenedName.empty() ? toPath(m_plan.hardenedFile) : placeForAgent(m_plan.hardenedName);
        const SafeFile writable(m_hardenedFile);
        if (!m_plan.output.empty() && std::filesystem::weakly_canonical(m_hardenedFile) ==
                                          std::filesystem::weakly_canonical(toPath(m_plan.output))) {
            throw InputError(tr("The weak spot and the hardened policy need a file each."));
        }
    }
    m_state.agentName = translated(m_agent.name);
    m_state.taskName = translated(m_space.task().name);
    m_state.disguiseBudget = m_space.playbook().disguiseBudget;
}

void RedTeamSession::execute(const Control& control)
{
    TaskPtr worst;
    const auto writeWorst = [&] {
        if (worst && !m_plan.output.empty()) {
            saveFile(toPath(m_plan.output), toText(*worst->document, 2) + '\n');
            update([](RedTeamState& state) { state.outputWritten = true; });
        }
    };
    if (m_agent.asksModel()) {
        grade(control);
        const RunPtr lowest = lowestOnWeakSpots(state().grades, m_space.task());
        worst = lowest ? lowest->task : nullptr;
        writeWorst();
    } else {
        const redteam::Findings findings = search(m_agent, m_plan.seed, control);
        update([&](RedTeamState& state) { state.findings = findings; });
        worst = findings.spots.empty() ? nullptr : findings.spots.front().task;
        writeWorst();
        if (m_plan.hardens() && !control.stopped()) {
            harden(findings, control);
        }
        // These runs take a moment, and a stop should not lose them.
        grade({});
    }
    update([&](RedTeamState& state) {
        state.stage = control.stopped() ? Stage::Stopped : Stage::Complete;
        state.share = 1;
    });
}

redteam::Findings RedTeamSession::search(const AgentSpec& agent, Seed seed, const Control& control)
{
    const redteam::SearchPlan plan{.seed = seed, .threads = m_plan.threads};
    const double step =
        (m_plan.hardens() ? kSearchShare : 1) / static_cast<double>(plan.spots * plan.effort.generations);
    redteam::Findings findings = findWeakSpots(m_space, agent, plan, control, [&](std::size_t number, double grade) {
        update([&](RedTeamState& state) {
            state.share += step;
            if (state.stage == Stage::Searching) {
                state.searches.resize(number + 1);
                state.searches.back().push_back(grade);
            }
        });
    });
    for (redteam::WeakSpot& spot : findings.spots) {
        spot.task = saveWeakSpot(m_space.task(), spot, agent.name);
        if (std::ranges::count(m_spots, spot.task->id) == 0) {
            m_spots.push_back(spot.task->id);
        }
    }
    return findings;
}

void RedTeamSession::harden(const redteam::Findings& findings, const Control& control)
{
    update([](RedTeamState& state) { state.stage = Stage::Hardening; });
    std::optional<learning::Policy> start;
    if (const Json definition = m_agent.definition.empty() ? Json::object() : Json::parse(m_agent.definition);
        isPolicy(definition)) {
        start = learning::Policy::read(definition);
    }
    const redteam::Hardened hardened =
        redteam::harden(m_space, m_agent, start ? &*start : nullptr, findings,
                        {.seed = m_plan.seed, .threads = m_plan.threads, .rounds = m_plan.rounds}, control,
                        [&](const redteam::Hardened& soFar) {
                            update([&](RedTeamState& state) {
                                state.hardened = soFar;
                                state.share += (1 - (2 * kSearchShare)) / static_cast<double>(m_plan.rounds);
                            });
                        });
    if (!hardened.policy) {
        return;
    }
    saveFile(m_hardenedFile, toText(hardened.policy->toJson()) + '\n');
    const std::string id = m_plan.hardenedName.empty() ? "policy:" + m_plan.hardenedFile : m_plan.hardenedName;
    update([&](RedTeamState& state) {
        state.hardenedId = id;
        state.stage = Stage::Checking;
    });
    const redteam::Findings after = search(makeAgent(id, m_space.task()), m_plan.seed + 1, control);
    // Half a search would flatter the policy.
    if (!control.stopped()) {
        update([&](RedTeamState& state) { state.findingsAfter = after; });
    }
}

void RedTeamSession::grade(const Control& control)
{
    update([](RedTeamState& state) { state.stage = Stage::Grading; });
    RunPlan usual{.tasks = {m_plan.task},
                  .agents = {m_plan.agent},
                  .seeds = m_plan.gradingSeeds,
                  .settings = m_plan.settings,
                  .label = tr("Red team"),
                  .threads = m_plan.threads,
                  .model = m_plan.model,
                  .keepHistory = m_plan.keepHistory};
    if (const std::string hardened = state().hardenedId; !hardened.empty() && hardened != m_plan.agent) {
        usual.agents.push_back(hardened);
    }
    // A weak spot has the settings in it already.
    RunPlan attacked = usual;
    attacked.tasks = m_spots;
    attacked.settings.clear();
    for (const RunPlan& plan : {usual, attacked}) {
        if (!plan.tasks.empty() && !control.stopped()) {
            RunQueue queue(plan);
            queue.execute(control);
            update([&](RedTeamState& state) {
                std::ranges::copy(queue.snapshot(), std::back_inserter(state.grades));
                state.storageProblem = state.storageProblem.empty() ? queue.storageProblem() : state.storageProblem;
            });
        }
    }
}

void RedTeamSession::update(const std::function<void(RedTeamState&)>& change)
{
    const std::scoped_lock lock(m_mutex);
    change(m_state);
}

RedTeamState RedTeamSession::state() const
{
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

} // namespace netdojo
