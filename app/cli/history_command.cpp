// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/application.h"
#include "app/services/history/run_file.h"
#include "app/services/reports/grade_section.h"
#include "app/services/reports/plain_text.h"
#include "app/services/reports/run_json.h"
#include "core/base/json.h"

#include <CLI/CLI.hpp>

namespace netdojo::cli {
namespace {

struct HistoryOptions {
    Strings runs;
    std::string text;
    std::string file;
    std::size_t limit = 0;
    ModelOverrides model;
    bool json = false;

    RunIds ids() const { return parseRunIds(runs); }
};

void printRuns(const std::vector<RunSummary>& summaries, bool json)
{
    if (json) {
        RunIds ids(summaries.size());
        std::ranges::transform(summaries, ids.begin(), &RunSummary::id);
        printJson(resultsJson(History().load(ids), false));
        return;
    }
    if (summaries.empty()) {
        printMessage(tr("No runs. \"netdojo run\" adds some."));
        return;
    }
    Table table{.rows = std::vector<Row>(summaries.size()), .textColumns = RunSummary::ColumnCount};
    for (std::uint8_t index = 0; index < RunSummary::Notes; ++index) {
        const auto column = static_cast<RunSummary::Column>(index);
        table.header.push_back(RunSummary::heading(column));
        for (std::size_t row = 0; row < summaries.size(); ++row) {
            table.rows[row].push_back(summaries[row].cell(column));
        }
    }
    print(renderText(table));
}

void listRuns(const HistoryOptions& options)
{
    auto summaries = History().list();
    const QStringList words = qstr(options.text).split(' ', Qt::SkipEmptyParts);
    std::erase_if(summaries, [&](const RunSummary& summary) { return !summary.matches(words); });
    if (options.limit > 0 && summaries.size() > options.limit) {
        summaries.resize(options.limit);
    }
    printRuns(summaries, options.json);
}

void listOnly(const RunIds& ids, bool json)
{
    auto summaries = History().list();
    std::erase_if(summaries, [&](const RunSummary& summary) { return std::ranges::count(ids, summary.id) == 0; });
    printRuns(summaries, json);
}

void showRuns(const HistoryOptions& options)
{
    const Runs runs = History().load(options.ids());
    if (options.json) {
        printJson(resultsJson(runs));
    } else {
        print(join(collect(runs, [](const RunPtr& run) { return renderText(gradeSection(run)); }), "\n"));
    }
}

void deleteRuns(const HistoryOptions& options)
{
    History().remove(options.ids());
    printMessage(tr("Deleted. For {} days, \"netdojo history restore {}\" undoes it.", History::kDaysInBin,
                    join(options.runs, " ")));
    if (options.json) {
        printJson({{"deleted", options.ids()}});
    }
}

void pinRuns(const HistoryOptions& options, bool pinned)
{
    std::ranges::for_each(options.ids(), [&](std::int64_t id) { History().setPinned(id, pinned); });
}

} // namespace

Command addHistoryCommand(CLI::App& app)
{
    const auto shared = std::make_shared<HistoryOptions>();
    HistoryOptions& options = *shared;
    CLI::App* command =
        app.add_subcommand("history", tr("List, show and manage the stored runs"))->require_subcommand(0, 1);
    addJsonFlag(*command, options.json);

    std::vector<Command> actions;
    const auto add = [&](const char* name, const std::string& help, const std::function<void()>& work) {
        CLI::App* action = command->add_subcommand(name, help)->fallthrough();
        actions.push_back({action, [work] {
                               work();
                               return Done;
                           }});
        return action;
    };
    // These change some runs, and then list them.
    const auto addChange = [&](const char* name, const std::string& help, const std::function<void()>& work) {
        CLI::App* action = add(name, help, [&options, work] {
            work();
            listOnly(options.ids(), options.json);
        });
        addRunArguments(*action, options.runs);
        return action;
    };

    CLI::App* list = add("list", tr("List the runs, newest first"), [&options] { listRuns(options); });
    list->add_option("--search", options.text, tr("Only runs with all these words"));
    list->add_option("--limit", options.limit, tr("At most this many"));
    addRunArguments(*add("show", tr("Show runs in full"), [&options] { showRuns(options); }), options.runs);
    addRunArguments(*add("delete", tr("Delete runs"), [&options] { deleteRuns(options); }), options.runs);
    addChange("restore", tr("Bring deleted runs back"), [&options] { History().restore(options.ids()); });
    addChange("pin", tr("Make a run the baseline of its task"), [&options] { pinRuns(options, true); });
    addChange("unpin", tr("Make a run an ordinary one again"), [&options] { pinRuns(options, false); });
    addChange("label", tr("Change the label of runs"), [&options] { History().setLabel(options.ids(), options.text); })
        ->add_option("--text", options.text, tr("The new label"))
        ->required();
    addChange("note", tr("Change the note on runs"), [&options] { History().setNote(options.ids(), options.text); })
        ->add_option("--text", options.text, tr("The new note"))
        ->required();
    addChange("export", tr("Write runs to a file for another history"),
              [&options] { exportRuns(options.ids(), toPath(options.file)); })
        ->add_option("--output", options.file, tr("The file to write"))
        ->required()
        ->type_name("FILE");
    add("import", tr("Add the runs of such a file"),
        [&options] { listOnly(importRuns(toPath(options.file)), options.json); })
        ->add_option("FILE", options.file, tr("The file to read"))
        ->required();

    CLI::App* resume =
        command->add_subcommand("resume", tr("Play the seeds that interrupted runs lack"))->fallthrough();
    addRunArguments(*resume, options.runs);
    addModelOptions(*resume, options.model);
    actions.push_back({resume, [&options] {
                           RunQueue queue(options.ids(), options.model);
                           return playQueue(queue, {.json = options.json});
                       }});

    return {command, [shared, actions] {
                const auto chosen =
                    std::ranges::find_if(actions, [](const Command& action) { return action.parser->parsed(); });
                return (chosen == actions.end() ? actions.front() : *chosen).execute();
            }};
}

} // namespace netdojo::cli
