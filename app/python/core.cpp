// SPDX-License-Identifier: MIT
#include "core/flows/imports.h"
#include "core/grading/evaluation.h"
#include "core/grading/marks.h"
#include "core/sim/cursor.h"
#include "core/sim/random.h"
#include "core/sim/task_catalog.h"

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

namespace netdojo::python {
namespace {

namespace nb = nanobind;

template <class Value, int kDimensions>
using Array = nb::ndarray<Value, nb::ndim<kDimensions>, nb::c_contig, nb::device::cpu>;

Path importFolder;

/// A task, and how much of each round an agent is shown.
struct View {
    View(const std::string& name, const Strings& settings, bool context, const std::string& home)
    {
        importFolder = toPath(home) / "imports";
        task = withSettings(TaskCatalog(toPath(home) / "tasks").load(name), settings);
        columns = std::span(task->description->columns)
                      .first(context ? task->description->columns.size() : task->description->featureCount);
    }

    void write(const Round& round, std::size_t row, float* out) const
    {
        for (std::size_t column = 0; column < columns.size(); ++column) {
            out[column] = columns[column].asInput(round.value(row, column));
        }
    }

    Action checked(std::int64_t action) const
    {
        return action >= 0 && action < std::ssize(task->playedAs) ? static_cast<Action>(action)
                                                                  : task->description->readAction(action);
    }

    std::map<std::string, double> named(const std::vector<double>& metrics) const
    {
        std::map<std::string, double> byName;
        for (std::size_t metric = 0; metric < metrics.size() && task->graded; ++metric) {
            byName[task->description->metrics[metric].name] = metrics[metric];
        }
        return byName;
    }

    TaskPtr task;
    std::span<const FeatureSpec> columns;
};

/// Episodes side by side, a decision of each per step. One that has ended begins again at its next step.
class Batch
{
public:
    Batch(View view, std::size_t size) : m_view(std::move(view)), m_seeds(size), m_shown(size * m_view.columns.size())
    {
        while (m_cursors.size() < size) {
            m_cursors.emplace_back(*m_view.task);
        }
    }

    void reset(const std::vector<std::optional<Seed>>& seeds, const Array<float, 2>& observations)
    {
        const std::scoped_lock lock(m_mutex);
        checkSizes(seeds.size() == m_cursors.size() && observations.size() == m_shown.size());
        for (std::size_t index = 0; index < seeds.size(); ++index) {
            begin(index, seeds[index]);
        }
        std::ranges::copy(m_shown, observations.data());
        m_begun = true;
    }

    /// Returns whether any episode ended.
    bool step(const Array<const std::int64_t, 1>& actions, const Array<float, 2>& observations,
              const Array<double, 1>& rewards, const Array<bool, 1>& ended)
    {
        const std::scoped_lock lock(m_mutex);
        const std::size_t size = m_cursors.size();
        checkSizes(actions.size() == size && rewards.size() == size && ended.size() == size &&
                   observations.size() == m_shown.size());
        if (!m_begun) {
            throw InputError(tr("No episode is running. Reset first."));
        }
        std::for_each_n(actions.data(), size, [this](std::int64_t action) { m_view.checked(action); });
        bool anyEnded = false;
        for (std::size_t index = 0; index < size; ++index) {
            rewards.data()[index] = 0;
            if (m_cursors[index].episode().done()) {
                begin(index, std::nullopt);
            } else {
                rewards.data()[index] = play(index, static_cast<Action>(actions.data()[index]));
            }
            anyEnded |= ended.data()[index] = m_cursors[index].episode().done();
        }
        std::ranges::copy(m_shown, observations.data());
        return anyEnded;
    }

    /// For a batch of one, which does not begin again by itself. Returns the reward and whether the episode ended.
    nb::tuple stepOne(std::int64_t action, const Array<float, 1>& observation)
    {
        const std::scoped_lock lock(m_mutex);
        checkSizes(observation.size() == m_shown.size());
        const double reward = play(0, m_view.checked(action));
        std::ranges::copy(m_shown, observation.data());
        return nb::make_tuple(reward, m_cursors[0].episode().done());
    }

    nb::dict outcome(std::size_t index) const
    {
        const EpisodeResult& result = m_cursors.at(index).result();
        nb::dict info;
        if (m_view.task->graded) {
            info["score"] = result.score;
            info["passed"] = result.passed;
            info["metrics"] = m_view.named(result.metrics);
        }
        return info;
    }

private:
    static void checkSizes(bool fit)
    {
        if (!fit) {
            throw InputError(tr("There must be one action or seed for each environment."));
        }
    }

    /// Without a seed, the next of a sequence that the last seed fixes, and that holds no grading seed.
    void begin(std::size_t index, std::optional<Seed> seed)
    {
        m_seeds[index] = seed.value_or(trainingSeed(Random(m_seeds[index]).next()));
        m_cursors[index].reset(m_seeds[index]);
        show(index);
    }

    double play(std::size_t index, Action action)
    {
        const double reward = m_cursors[index].step(action).reward;
        show(index);
        return reward;
    }

    /// After the end, the last observation stays.
    void show(std::size_t index)
    {
        if (const Cursor& cursor = m_cursors[index]; !cursor.episode().done()) {
            m_view.write(cursor.episode().round(), cursor.focus(), &m_shown[index * m_view.columns.size()]);
        }
    }

    View m_view;
    std::vector<Cursor> m_cursors;
    std::vector<Seed> m_seeds;
    std::vector<float> m_shown;
    bool m_begun = false;
    std::mutex m_mutex;
};

/// Hands each round to Python as a matrix.
class CallbackAgent final : public Agent
{
public:
    CallbackAgent(const View& view, nb::callable decide) : m_view(view), m_decide(std::move(decide)) {}

    void decide(const Round& round, std::span<Answer> answers, const Control& /*control*/) override
    {
        std::vector<float> rows(answers.size() * m_view.columns.size());
        for (std::size_t row = 0; row < answers.size(); ++row) {
            m_view.write(round, row, &rows[row * m_view.columns.size()]);
        }
        const auto matrix = nb::ndarray<nb::numpy, float>(rows.data(), {answers.size(), m_view.columns.size()})
                                .cast(nb::rv_policy::copy);
        const auto actions = nb::cast<std::vector<std::int64_t>>(m_decide(matrix));
        if (actions.size() != answers.size()) {
            throw InputError(tr("The agent gave {} actions for {} observations.", actions.size(), answers.size()));
        }
        std::ranges::transform(actions, answers.begin(),
                               [this](std::int64_t action) { return Answer{m_view.checked(action)}; });
    }

private:
    const View& m_view;
    nb::callable m_decide;
};

nb::dict grade(const View& view, const nb::callable& decide, const std::string& seedText)
{
    const Task& task = *view.task;
    if (!task.graded) {
        throw InputError(tr("{} has no labels, so there is no grade.", task.id));
    }
    AgentSpec agent;
    agent.reasons = {{}};
    agent.create = [&] { return std::make_unique<CallbackAgent>(view, decide); };
    const auto seeds = task.distinctSeeds(parseSeeds(seedText));
    const Results results = evaluate(task, agent, seeds, 1);
    const Marks marks = measureMarks(task, seeds, coreCount(), {}).value();
    const Estimate score = results.score();

    std::map<Seed, double> bySeed;
    std::ranges::for_each(results.seeds, [&](const SeedResult& each) { bySeed[each.seed] = each.score; });
    nb::dict fields;
    fields["score"] = score.mean;
    fields["interval"] =
        score.interval ? nb::object(nb::make_tuple(score.interval->low, score.interval->high)) : nb::none();
    fields["passed"] = task.grader.passes(score.mean, results.meanMetrics());
    fields["pass_rate"] = results.passRate();
    fields["blind"] = marks.blind;
    fields["oracle"] = marks.oracle;
    fields["metrics"] = view.named(results.meanMetrics());
    fields["per_seed"] = bySeed;
    return fields;
}

void define(nb::module_& module)
{
    flows::setImportFolder([] { return importFolder; });
    const nb::exception<InputError> inputError(module, "InputError", PyExc_ValueError);
    module.def("task_ids", [](const std::string& home) {
        importFolder = toPath(home) / "imports";
        return TaskCatalog(toPath(home) / "tasks").ids();
    });
    module.def("grade", &grade);
    nb::class_<View>(module, "View")
        .def(nb::init<const std::string&, const Strings&, bool, const std::string&>())
        .def_prop_ro("columns", [](const View& view) { return collect(view.columns, &FeatureSpec::name); })
        .def_prop_ro("actions",
                     [](const View& view) { return collect(view.task->description->actions, &ActionSpec::name); });
    nb::class_<Batch>(module, "Batch")
        .def(nb::init<const View&, std::size_t>())
        .def("reset", &Batch::reset, nb::call_guard<nb::gil_scoped_release>())
        .def("step", &Batch::step, nb::call_guard<nb::gil_scoped_release>())
        .def("step_one", &Batch::stepOne)
        .def("outcome", &Batch::outcome);
}

} // namespace
} // namespace netdojo::python

NB_MODULE(_core, module)
{
    netdojo::python::define(module);
}
