// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/application.h"
#include "app/services/reports/plain_text.h"
#include "core/base/json.h"

namespace netdojo::cli {
namespace {

struct TasksOptions {
    std::string shown;
    Strings settings;
    bool json = false;
};

void listTasks(bool asJson)
{
    const TaskCatalog catalog = taskCatalog();
    Table table{.header = {{tr("Task")}, {tr("Name")}, {tr("About")}, {tr("Ticks")}, {tr("Pass mark")}},
                .textColumns = 3};
    Json list = Json::array();
    for (const auto& id : catalog.ids()) {
        try {
            const TaskPtr task = catalog.load(id);
            table.rows.push_back({{id},
                                  {translated(task->name)},
                                  {translated(task->summary)},
                                  {std::to_string(task->ticks)},
                                  {localised("{:.2f}", task->grader.passMark)}});
            list.push_back({{"id", id},
                            {"name", task->name},
                            {"summary", task->summary},
                            {"environment", task->description->id},
                            {"ticks", task->ticks},
                            {"pass_mark", task->grader.passMark},
                            {"hash", task->hash}});
        } catch (const InputError& error) {
            printMessage(error.what());
        }
    }
    if (asJson) {
        printJson({{"tasks", list}});
    } else {
        print(renderText(table));
    }
}

} // namespace

Command addTasksCommand(CLI::App& app)
{
    auto options = std::make_shared<TasksOptions>();
    CLI::App* command = app.add_subcommand("tasks", tr("List the tasks, or print one as a file"));
    addJsonFlag(*command, options->json);
    CLI::App* show = command->add_subcommand("show", tr("Print a task as a file that --task accepts"))->fallthrough();
    show->add_option("TASK", options->shown, tr("A task's id or file"))->required();
    show->add_option("--set", options->settings, tr("Change a parameter first"))->type_name("KEY=VALUE");

    return {command, [options, show] {
                if (show->parsed()) {
                    printJson(*withSettings(taskCatalog().load(options->shown), options->settings)->document);
                } else {
                    listTasks(options->json);
                }
                return Done;
            }};
}

} // namespace netdojo::cli
