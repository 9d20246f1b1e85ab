// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/reports/comparison_section.h"
#include "app/services/reports/plain_text.h"
#include "app/services/reports/run_json.h"
#include "core/base/json.h"

#include <CLI/CLI.hpp>

namespace netdojo::cli {
namespace {

struct CompareOptions {
    Strings runs;
    bool json = false;
};

ExitStatus executeCompare(const CompareOptions& options)
{
    History history;
    Runs runs = history.load(parseRunIds(options.runs));
    if (runs.size() == 1) {
        runs = history.withBaselines(runs);
    }
    if (std::ranges::count_if(runs, &Run::hasGrade) < 2) {
        throw InputError(tr("A comparison needs two graded runs, or one whose task has a pinned baseline."));
    }
    if (options.json) {
        printJson(comparedResultsJson(runs, false));
    } else {
        print(renderText(comparisonSection(runs)));
    }
    return Done;
}

} // namespace

Command addCompareCommand(CLI::App& app)
{
    auto options = std::make_shared<CompareOptions>();
    CLI::App* command =
        app.add_subcommand("compare", tr("Say which of some stored runs is better, and whether that is real"));
    addRunArguments(*command, options->runs);
    addJsonFlag(*command, options->json);
    return {command, [options] { return executeCompare(*options); }};
}

} // namespace netdojo::cli
