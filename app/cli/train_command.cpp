// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/reports/plain_text.h"
#include "app/services/reports/run_json.h"
#include "app/services/reports/run_tables.h"
#include "app/services/reports/training_section.h"

#include <CLI/CLI.hpp>

namespace netdojo::cli {
namespace {

using learning::Trainer;

struct TrainOptions {
    TrainingPlan plan;
    bool json = false;
};

Json trainingJson(const TrainingState& state, const TrainingSession& session, const std::string& output)
{
    const auto& record = state.record;
    return {{"status", std::array{"complete", "stopped", "diverged"}[static_cast<std::size_t>(state.outcome.value())]},
            {"output", output},
            {"agent", session.agentId()},
            {"steps", state.steps},
            {"total_steps", record.stepsDone()},
            {"seconds", state.trainingSeconds},
            {"wall_seconds", state.wallSeconds},
            {"flop_per_step", state.flopsPerStep},
            {"seconds_to_overtake_heuristic", state.secondsToOvertake ? Json(*state.secondsToOvertake) : Json()},
            {"validation",
             {{"best", learning::TrainingRecord::bestJson(record.best)},
              {"heuristic", record.heuristic},
              {"oracle", record.oracle}}},
            {"results", resultsJson(state.grades, false)["results"]}};
}

ExitStatus executeTrain(const TrainOptions& options)
{
    if (options.plan.tasks.empty() && options.plan.resume.empty()) {
        throw InputError(tr("train needs --task, or --resume."));
    }
    TrainingSession session(options.plan);
    runInterruptibly([&](const Control& control) { session.execute(control); },
                     [&] {
                         const TrainingState state = session.state();
                         return progressBar(state.share()) + ' ' + trainingProgressText(state);
                     });
    const TrainingState state = session.state();
    if (options.json) {
        printJson(trainingJson(state, session, options.plan.output));
    } else {
        print(renderText(Section{.blocks = {summaryTable(state.grades), trainingNote(state, session.agentId())}}));
    }
    if (!state.storageProblem.empty()) {
        throw HistoryError(tr("The policy was saved, but its run was not stored. {}", state.storageProblem));
    }
    return state.outcome == Trainer::Outcome::Complete ? Done : Failed;
}

} // namespace

Command addTrainCommand(CLI::App& app)
{
    auto options = std::make_shared<TrainOptions>();
    TrainingPlan& plan = options->plan;
    CLI::App* command = app.add_subcommand("train", tr("Train a policy with PPO"));
    addTaskOptions(*command, plan.tasks, plan.settings, plan.threads);
    command->get_option("--task")->required(false);
    command->add_option("--output", plan.output, tr("The policy file to write"))->required()->type_name("FILE");
    command
        ->add_option("--steps", plan.steps,
                     tr("Decisions to learn from, rounded up to batches of {}", learning::Experience::kSize))
        ->check(CLI::Range(std::uint64_t{1}, learning::TrainingRecord::kMostSteps))
        ->default_str(std::to_string(learning::TrainingRecord::kDefaultSteps));
    command
        ->add_option("--seed", plan.seeds, tr("The training seed, or several such as 1-5, of which the best is kept"))
        ->default_str("1");
    command->add_option("--resume", plan.resume, tr("Go on with the training of this policy file"))->type_name("FILE");
    addHistoryFlag(*command, plan.keepHistory);
    addJsonFlag(*command, options->json);

    const learning::Hyperparameters defaults;
    CLI::App* advanced = command->add_option_group(tr("Advanced"));
    advanced
        ->add_option_function<std::string>(
            "--hidden", [&plan](const std::string& text) { plan.hyperparameters["hidden"] = text; },
            tr("The widths of the hidden layers"))
        ->default_str(defaults.hiddenText());
    for (const auto& spec : learning::Hyperparameters::specs()) {
        advanced
            ->add_option_function<double>(
                optionName(spec.name),
                [&plan, name = spec.name](double value) { plan.hyperparameters[name] = tidyNumber(value); }, spec.help)
            ->default_str(toText(tidyNumber(defaults.*spec.member)));
    }
    return {command, [options] { return executeTrain(*options); }};
}

} // namespace netdojo::cli
