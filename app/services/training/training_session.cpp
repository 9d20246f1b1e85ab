// SPDX-License-Identifier: MIT
#include "app/services/training/training_session.h"

#include "app/services/application.h"
#include "app/services/runs/run_queue.h"
#include "app/services/saving.h"

#include <QElapsedTimer>

namespace netdojo {
namespace {

using learning::TrainingRecord;

/// A crash or a power cut loses no more training than this.
constexpr int kAutosaveMs = 30'000;

TrainingRecord recordToResume(const Json& file, const TrainingPlan& plan)
{
    learning::Policy::read(file);
    const JsonObject root(file);
    if (!root.has("resume")) {
        throw InputError(tr("The file holds a policy, but not the state that its training needs to go on."));
    }
    TrainingRecord record = TrainingRecord::read(root.object("training"));
    const Json settings = record.settings.toJson();
    Json wanted = settings;
    wanted.update(plan.hyperparameters);
    if (learning::Hyperparameters::read(JsonObject(wanted)).toJson() != settings ||
        (!plan.seeds.empty() && parseSeeds(plan.seeds) != record.seeds)) {
        throw InputError(tr("Resuming keeps the settings and seeds of the file. It was trained as: {}",
                            trainingCommand(record, "FILE")));
    }
    if (plan.steps.value_or(record.steps) != record.steps && record.curves.size() > 1) {
        throw InputError(tr("The steps cannot change, since some of the training seeds have ended."));
    }
    return record;
}

} // namespace

double TrainingState::share() const
{
    return std::min(1.0,
                    static_cast<double>(record.stepsDone()) / static_cast<double>(record.steps * record.seeds.size()));
}

TrainingSession::TrainingSession(const TrainingPlan& plan)
    : m_plan(plan), m_file(plan.savedName.empty() ? toPath(plan.output) : placeForAgent(plan.savedName)),
      m_agentId(plan.savedName.empty() ? "policy:" + plan.output : plan.savedName)
{
    Json file;
    TrainingRecord record;
    if (plan.resume.empty()) {
        record.settings = learning::Hyperparameters::read(JsonObject(plan.hyperparameters));
        record.seeds = plan.seeds.empty() ? record.seeds : parseSeeds(plan.seeds);
        for (const auto& taken : plan.savedName.empty() ? Strings() : savedAgentNames()) {
            if (sameName(taken, plan.savedName)) {
                throw InputError(tr("The name \"{}\" is taken. Choose another.", taken));
            }
        }
    } else {
        within(plan.resume, [&] {
            file = readAgentFile(toPath(plan.resume));
            record = recordToResume(file, plan);
        });
        m_plan.settings = plan.settings.empty() ? record.changes : plan.settings;
        m_plan.tasks = plan.tasks.empty() ? collect(record.tasks, &TrainingRecord::TaskEntry::argument) : plan.tasks;
    }
    record.steps = plan.steps.value_or(record.steps);
    record.changes = m_plan.settings;

    const Strings hashes = collect(std::exchange(record.tasks, {}), &TrainingRecord::TaskEntry::hash);
    std::vector<TaskPtr> tasks;
    for (const auto& argument : m_plan.tasks) {
        const TaskPtr task = tasks.emplace_back(withSettings(taskCatalog().load(argument), m_plan.settings));
        record.tasks.push_back({argument, task->name, task->hash});
    }
    if (!plan.resume.empty() && hashes != collect(record.tasks, &TrainingRecord::TaskEntry::hash)) {
        throw InputError(tr("{} was trained on other tasks, or on other versions of these.", plan.resume));
    }
    const SafeFile writable(m_file);

    m_trainer = std::make_unique<learning::Trainer>(tasks, record, plan.threads);
    if (!plan.resume.empty()) {
        within(plan.resume, [&] { m_trainer->restore(JsonObject(file).object("resume")); });
    }
    m_state.record = m_trainer->record();
}

void TrainingSession::execute(const Control& control)
{
    QElapsedTimer clock;
    clock.start();
    QElapsedTimer sinceSaved = clock;
    const auto save = [&] {
        const Json document = m_trainer->document();
        saveFile(m_file, toText(document) + '\n');
        sinceSaved.restart();
        return TrainingRecord::read(JsonObject(document).object("training"));
    };
    const auto wallSeconds = [&] { return static_cast<double>(clock.nsecsElapsed()) / 1e9; };

    const auto outcome = m_trainer->run(control, [&] {
        publish(m_trainer->record(), wallSeconds());
        if (sinceSaved.hasExpired(kAutosaveMs)) {
            save();
        }
    });
    const TrainingRecord record = save();
    publish(record, wallSeconds());
    grade();
    const std::scoped_lock lock(m_mutex);
    m_state.outcome = outcome;
}

void TrainingSession::publish(const TrainingRecord& record, double wallSeconds)
{
    const std::scoped_lock lock(m_mutex);
    const auto done = static_cast<double>(record.stepsDone());
    if (m_trainer->stepsTaken() > m_state.steps) {
        const double speed = static_cast<double>(m_trainer->stepsTaken() - m_state.steps) /
                             (m_trainer->seconds() - m_state.trainingSeconds);
        m_state.speeds.emplace_back(done, speed);
        // From the time spent training, which leaves pauses out. Validation adds about a tenth.
        m_state.secondsLeft =
            1.1 * std::max(0.0, static_cast<double>(record.steps * record.seeds.size()) - done) / speed;
    }
    if (!m_state.secondsToOvertake && record.best.score > record.heuristic) {
        m_state.secondsToOvertake = wallSeconds;
    }
    m_state.record = record;
    m_state.steps = m_trainer->stepsTaken();
    m_state.trainingSeconds = m_trainer->seconds();
    m_state.wallSeconds = wallSeconds;
    m_state.flopsPerStep = m_trainer->flopsPerStep();
}

void TrainingSession::grade()
{
    for (const bool isPolicy : {true, false}) {
        RunQueue queue(RunPlan{.tasks = m_plan.tasks,
                               .agents = {isPolicy ? m_agentId : "heuristic"},
                               .settings = m_plan.settings,
                               .label = isPolicy ? tr("Training") : "",
                               .threads = m_plan.threads,
                               .keepHistory = isPolicy && m_plan.keepHistory});
        queue.execute({});
        const std::scoped_lock lock(m_mutex);
        std::ranges::copy(queue.snapshot(), std::back_inserter(m_state.grades));
        m_state.storageProblem += queue.storageProblem();
    }
}

TrainingState TrainingSession::state() const
{
    const std::scoped_lock lock(m_mutex);
    return m_state;
}

} // namespace netdojo
