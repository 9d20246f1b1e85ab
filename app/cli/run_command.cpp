// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/reports/comparison_section.h"
#include "app/services/reports/export.h"
#include "app/services/reports/grade_section.h"
#include "app/services/reports/plain_text.h"
#include "app/services/reports/run_json.h"
#include "app/services/reports/run_tables.h"
#include "app/services/reports/wording.h"
#include "app/services/runs/step_log.h"
#include "app/services/runs/trace.h"
#include "app/services/saving.h"

#include "core/base/json.h"

namespace netdojo::cli {
namespace {

struct RunOptions {
    RunPlan plan;
    RunOutputs outputs;
    bool trial = false;
};

std::string resultsText(const Runs& runs)
{
    Table summary = summaryTable(runs);
    summary.title.clear();
    Section section{.blocks = {summary}};
    if (const Standings standings(runs); standings.entrants().size() > 1) {
        section.blocks.emplace_back(verdictNote(standings));
    } else if (runs.size() == 1) {
        section.blocks.emplace_back(gradeNote(*runs.front()));
    }
    std::set<std::string> explained;
    for (const RunPtr& run : runs) {
        if (!run->task->facts.empty() && explained.insert(run->gameKey()).second) {
            section.blocks.emplace_back(Note{tr("About {}", taskTitle(*run)), collect(run->task->facts, translated)});
        }
    }
    return renderText(section);
}

ExitStatus executeRun(const RunOptions& options)
{
    RunQueue queue(options.trial ? options.plan.asTrial() : options.plan);
    if (options.plan.keepHistory) {
        try {
            History(Database::Access::Create).checkWritable();
        } catch (const std::runtime_error& error) {
            throw HistoryError(tr("{} To run without storing, add --no-history.", error.what()));
        }
    }
    return playQueue(queue, options.outputs);
}

} // namespace

ExitStatus playQueue(RunQueue& queue, const RunOutputs& outputs)
{
    for (const auto& report : outputs.reports) {
        checkReportPath(toPath(report));
    }
    std::optional<SafeFile> trace;
    if (!outputs.trace.empty()) {
        trace.emplace(toPath(outputs.trace));
    }
    RunQueue::LogSink logSink;
    if (trace || outputs.logSteps) {
        logSink = [&](const Run& run, const EpisodeLog& log) {
            if (trace) {
                trace->write(traceLines(run, log));
            }
            // With --json, standard output holds that one object and nothing else.
            if (outputs.logSteps) {
                (outputs.json ? std::cerr : std::cout) << stepLogLines(run, log) << std::flush;
            }
        };
    }
    if (std::ranges::any_of(queue.snapshot(), [](const RunPtr& run) { return run->agent.asksModel(); })) {
        printMessage(forecastText(queue.forecast({})));
    }

    runInterruptibly([&](const Control& control) { queue.execute(control, logSink); },
                     [&] { return progressText(queue.progress()); });

    const Runs runs = queue.snapshot();
    if (outputs.json) {
        printJson(resultsJson(runs));
    } else if (outputs.logSteps) {
        std::cerr << resultsText(runs);
    } else {
        print(resultsText(runs));
    }
    ExitStatus status = Done;
    for (const RunPtr& run : runs) {
        if (run->status == RunStatus::Failed || run->status == RunStatus::Stopped) {
            printMessage(tr("{} on {}: {}", agentTitle(*run), run->task->id, gradeNote(*run).lines.front()));
            if (run->id > 0) {
                printMessage(tr("\"netdojo history resume {}\" plays the rest.", run->id));
            }
            status = Failed;
        } else if (run->status == RunStatus::Degraded) {
            printMessage(degradedText(*run));
        }
    }
    for (const auto& report : outputs.reports) {
        exportReport(runs, toPath(report));
    }
    if (trace) {
        trace->commit();
    }
    if (const std::string problem = queue.storageProblem(); !problem.empty()) {
        throw HistoryError(tr("Not every run was stored. {}", problem));
    }
    return status;
}

Command addRunCommand(CLI::App& app)
{
    auto options = std::make_shared<RunOptions>();
    RunPlan& plan = options->plan;
    CLI::App* command = app.add_subcommand("run", tr("Grade agents on tasks"));
    addTaskOptions(*command, plan.tasks, plan.settings, plan.threads);
    command->add_option("--agent", plan.agents, join(agentForms()))->required()->type_name("AGENT");
    command->add_option("--seeds", plan.seeds, tr("Numbers and ranges"))->capture_default_str();

    command->add_option("--report", options->outputs.reports, tr("Write a report; the extension chooses the format"))
        ->type_name("FILE");
    command->add_option("--trace", options->outputs.trace, tr("Write a line of JSON per decision"))->type_name("FILE");
    command->add_option("--label", plan.label, tr("A name for these runs"));
    command->add_flag("--log-steps", options->outputs.logSteps,
                      tr("Print the original projects' [START], [STEP] and [END] lines"));
    command->add_flag("--trial", options->trial, tr("A short trial: 3 seeds of 10 ticks"));
    addHistoryFlag(*command, plan.keepHistory);
    addModelOptions(*command, plan.model);
    addJsonFlag(*command, options->outputs.json);
    return {command, [options] { return executeRun(*options); }};
}

} // namespace netdojo::cli
