// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/history/history.h"
#include "app/services/reports/export.h"
#include "app/services/reports/plain_text.h"
#include "app/services/reports/red_team_section.h"
#include "app/services/reports/run_json.h"

#include <algorithm>

namespace netdojo::cli {
namespace {

struct RedTeamOptions {
    RedTeamPlan plan;
    Strings tasks;
    bool json = false;
};

Json findingsJson(const std::optional<redteam::Findings>& findings)
{
    if (!findings) {
        return {};
    }
    Json spots = Json::array();
    for (const redteam::WeakSpot& spot : findings->spots) {
        spots.push_back({{"task", spot.task->id},
                         {"explanation", spot.explanation},
                         {"score", estimateJson(spot.grade)},
                         {"loss", estimateJson(spot.loss)}});
    }
    return {{"usual", findings->usual.mean},
            {"worst", findings->worst()},
            {"episodes", findings->seedCount},
            {"weak_spots", spots}};
}

Json redTeamJson(const RedTeamState& state)
{
    Json json{{"status", state.stage == RedTeamState::Stage::Complete ? "complete" : "stopped"},
              {"disguise_budget", state.disguiseBudget},
              {"search", findingsJson(state.findings)},
              {"hardened", nullptr}};
    if (!state.hardenedId.empty()) {
        Json rounds = Json::array();
        for (const redteam::HardeningRound& round : state.hardened.rounds) {
            rounds.push_back({{"usual", round.usual}, {"worst", round.worst}});
        }
        json["hardened"] = {{"agent", state.hardenedId},
                            {"rounds", rounds},
                            {"best_round", state.hardened.bestRound},
                            {"search", findingsJson(state.findingsAfter)}};
    }
    json["worst_cases"] = worstCasesJson(state.grades);
    json["results"] = resultsJson(state.grades, false)["results"];
    return json;
}

ExitStatus executeRedTeam(RedTeamOptions options)
{
    if (options.tasks.size() > 1) {
        throw InputError(tr("redteam takes one task at a time."));
    }
    options.plan.task = options.tasks.front();
    RedTeamSession session(options.plan);
    runInterruptibly([&](const Control& control) { session.execute(control); },
                     [&] {
                         const RedTeamState state = session.state();
                         return progressBar(std::min(1.0, state.share)) + ' ' + redTeamProgressText(state);
                     });
    const RedTeamState state = session.state();
    if (options.json) {
        printJson(redTeamJson(state));
    } else {
        print(renderText(redTeamSection(state)));
    }
    if (!state.storageProblem.empty()) {
        throw HistoryError(tr("The weak spots were saved, but their runs were not stored. {}", state.storageProblem));
    }
    if (!state.outputWritten && !options.plan.output.empty()) {
        printMessage(tr("{} was not written, since there is no weak spot to put in it.", options.plan.output));
    }
    const bool anyFailed =
        std::ranges::any_of(state.grades, [](const RunPtr& run) { return run->status == RunStatus::Failed; });
    const bool unhardened = options.plan.hardens() && state.hardenedId.empty();
    return state.stage == RedTeamState::Stage::Complete && !anyFailed && !unhardened ? Done : Failed;
}

} // namespace

Command addRedTeamCommand(CLI::App& app)
{
    auto options = std::make_shared<RedTeamOptions>();
    RedTeamPlan& plan = options->plan;
    CLI::App* command = app.add_subcommand("redteam", tr("Find the attacks that beat an agent, and train them away"));
    addTaskOptions(*command, options->tasks, plan.settings, plan.threads);
    command->add_option("--agent", plan.agent, tr("The agent to attack"))->required()->type_name("AGENT");
    command->add_option("--output", plan.output, tr("Write the worst weak spot here, as a task"))->type_name("FILE");
    CLI::Option* harden =
        command->add_option("--harden", plan.hardenedFile, tr("Train against the attacks, and write the policy here"))
            ->type_name("FILE");
    command->add_option("--rounds", plan.rounds, tr("Rounds of training and searching"))
        ->check(CLI::Range(std::size_t{1}, redteam::HardeningPlan::kMostRounds))
        ->needs(harden)
        ->capture_default_str();
    command->add_option("--seed", plan.seed, tr("The seed of the search"))
        ->check(CLI::Range(Seed{0}, kMaxSeed))
        ->capture_default_str();
    command->add_option("--seeds", plan.gradingSeeds, tr("The seeds of the stored runs"))->capture_default_str();
    addModelOptions(*command, plan.model);
    addHistoryFlag(*command, plan.keepHistory);
    addJsonFlag(*command, options->json);
    return {command, [options] { return executeRedTeam(*options); }};
}

} // namespace netdojo::cli
