// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/application.h"
#include "app/services/reports/audit_section.h"
#include "app/services/reports/plain_text.h"
#include "core/base/json.h"

namespace netdojo::cli {
namespace {

struct AuditOptions {
    Strings tasks;
    Strings settings;
    std::size_t threads = coreCount();
    bool json = false;
};

ExitStatus executeAudit(const AuditOptions& options)
{
    std::vector<TaskPtr> tasks;
    for (const auto& name : options.tasks) {
        tasks.push_back(withSettings(taskCatalog().load(name), options.settings));
    }
    std::vector<Audit> audits;
    std::atomic<std::size_t> done = 0;
    runInterruptibly(
        [&](const Control& control) {
            for (const TaskPtr& task : tasks) {
                if (auto audit = auditTask(task, options.threads, control)) {
                    audits.push_back(*std::move(audit));
                    ++done;
                }
            }
        },
        [&] { return tr("{} of {} tasks audited", done.load(), tasks.size()); });

    const bool passed = audits.size() == tasks.size() && std::ranges::all_of(audits, &Audit::passed);
    if (options.json) {
        Json list = Json::array();
        std::ranges::transform(audits, std::back_inserter(list), auditJson);
        printJson({{"passed", passed}, {"tasks", list}});
    } else {
        print(join(collect(audits, [](const Audit& audit) { return renderText(auditSection(audit)); }), "\n"));
    }
    return passed ? Done : Failed;
}

} // namespace

Command addAuditCommand(CLI::App& app)
{
    auto options = std::make_shared<AuditOptions>();
    CLI::App* command = app.add_subcommand("audit", tr("Check that tasks separate good agents from bad ones"));
    addTaskOptions(*command, options->tasks, options->settings, options->threads);
    addJsonFlag(*command, options->json);
    return {command, [options] { return executeAudit(*options); }};
}

} // namespace netdojo::cli
