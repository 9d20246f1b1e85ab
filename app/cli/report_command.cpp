// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/reports/export.h"
#include "core/base/json.h"

#include <CLI/CLI.hpp>

namespace netdojo::cli {

Command addReportCommand(CLI::App& app)
{
    struct Options {
        Strings runs;
        std::string output;
        bool json = false;
    };
    auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand("report", tr("Write a report on stored runs"));
    addRunArguments(*command, options->runs);
    command->add_option("--output", options->output, tr("A .html, .pdf, .json, .csv or .md file"))
        ->required()
        ->type_name("FILE");
    addJsonFlag(*command, options->json);
    return {command, [options] {
                exportReport(History().load(parseRunIds(options->runs)), toPath(options->output));
                if (options->json) {
                    printJson({{"output", options->output}});
                }
                return Done;
            }};
}

} // namespace netdojo::cli
