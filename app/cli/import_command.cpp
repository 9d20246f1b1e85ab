// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/reports/import_section.h"
#include "app/services/reports/plain_text.h"

#include <CLI/CLI.hpp>

namespace netdojo::cli {
namespace {

using flows::FlowFormat;

struct ImportOptions {
    Strings files;
    std::string name;
    std::string mapping;
    Strings columns;
    /// By the keys of a mapping file.
    Json units = Json::object();
    /// By LabelKind.
    std::array<Strings, 3> labels;
    std::string savedMapping;
    std::optional<double> interval;
    bool replace = false;
    bool remove = false;
    bool json = false;
};

/// The named mapping, or else the first file's own format, with the options laid over it.
std::optional<FlowFormat> mappingOf(const ImportOptions& options)
{
    if (options.mapping.empty() && options.columns.empty() && options.units.empty()) {
        return std::nullopt;
    }
    const FlowFormat base =
        options.mapping.empty()
            ? flows::previewLog(toPath(options.files.front())).format.value_or(FlowFormat{trLater("your mapping")})
            : flows::loadMapping(options.mapping);
    Json document = base.toJson();
    document.update(options.units);
    std::vector<flows::Field> needs = base.needs;
    for (const std::string_view entry : options.columns) {
        const auto equals = entry.find('=');
        if (equals == std::string_view::npos) {
            throw InputError(tr("Write \"{}\" as FIELD=COLUMN. The fields are: {}.", entry, join(flows::fieldNames())));
        }
        const std::size_t field = choose(tr("field"), entry.substr(0, equals), flows::fieldNames());
        document["columns"][flows::fieldNames()[field]] = entry.substr(equals + 1);
        needs.resize(needs.size() + (needs.empty() ? 0 : 1), static_cast<flows::Field>(field));
    }
    FlowFormat mapping = FlowFormat::read(document);
    mapping.needs = needs;
    return mapping;
}

ExitStatus executeImport(const ImportOptions& options)
{
    if (options.remove) {
        flows::deleteImport(options.name);
        return Done;
    }
    if (options.files.empty()) {
        throw InputError(tr("import needs at least one FILE."));
    }
    flows::checkImportName(options.name, options.replace);
    std::vector<Path> files;
    std::ranges::transform(options.files, std::back_inserter(files), toPath);
    flows::LabelChoices choices;
    for (std::size_t kind = 0; kind < options.labels.size(); ++kind) {
        std::ranges::for_each(options.labels[kind],
                              [&](const auto& value) { choices.emplace_back(value, flows::labelKindNames()[kind]); });
    }

    std::optional<flows::ParsedLogs> logs;
    flows::RecordingInfo info;
    std::atomic<double> share = 0;
    runInterruptibly(
        [&](const Control& control) {
            logs = flows::readLogs(files, mappingOf(options), control, [&](double done) { share = done; });
            info = logs ? flows::summarise(*logs, choices, options.interval) : info;
            if (control.stopped()) {
                throw std::runtime_error(tr("Stopped. Nothing was imported."));
            }
        },
        [&] { return progressBar(share) + tr(" reading"); });
    if (!options.savedMapping.empty()) {
        flows::saveMapping(options.savedMapping,
                           flows::mappingFor(flows::previewLog(files.front()).header, logs.value().format, choices));
    }
    flows::saveImport(options.name, logs.value(), info, options.replace);

    if (options.json) {
        printJson(importJson(options.name, info, logs->unreadableCells));
    } else {
        Section section = importSection(info, logs->unreadableCells);
        section.blocks.emplace_back(
            Note{.headline = tr("Imported"), .code = RunPlan{{"flows/" + options.name}, {"heuristic"}}.command()});
        print(renderText(section));
    }
    return Done;
}

} // namespace

Command addImportCommand(CLI::App& app)
{
    auto options = std::make_shared<ImportOptions>();
    CLI::App* command = app.add_subcommand("import", tr("Turn flow logs into the task flows/NAME"));
    command->add_option("FILE", options->files, tr("Flow logs, gzipped or not, with any ssl and dns logs of theirs"));
    command->add_option("--name", options->name, tr("The name of the import"))->required();
    command->add_flag("--replace", options->replace, tr("Replace an import of that name"));
    command->add_flag("--delete", options->remove, tr("Delete the import of that name instead"))->excludes("FILE");
    command->add_option("--interval", options->interval, tr("Seconds per tick when it is played as an IoT task"))
        ->check(CLI::Range(1e-3, 1e6));
    addJsonFlag(*command, options->json);

    CLI::App* group = command->add_option_group(tr("Mapping"));
    group->add_option("--mapping", options->mapping, tr("A saved mapping, a built-in format or a file"));
    const Strings fields = flows::fieldNames();
    group->add_option("--map", options->columns, join({fields.begin(), fields.begin() + flows::kCommonFieldCount}))
        ->type_name("FIELD=COLUMN")
        ->allow_extra_args(false);
    for (const auto& [key, help] : {std::pair("duration_unit", tr("s, ms, us or ns")),
                                    {"time_unit", tr("The same, for times that are plain numbers")},
                                    {"date_order", tr("day-first or month-first, for dates such as 3/7/2017")}}) {
        group->add_option_function<std::string>(
            optionName(key), [own = options.get(), name = key](const std::string& value) { own->units[name] = value; },
            help);
    }
    for (std::size_t kind = 0; kind < options->labels.size(); ++kind) {
        const std::string name = flows::labelKindNames()[kind];
        group->add_option("--" + name, options->labels[kind], tr("Count this label as {}", name))
            ->type_name("LABEL")
            ->allow_extra_args(false);
    }
    group
        ->add_option("--save-mapping", options->savedMapping,
                     tr("Keep the mapping, so that such files are recognised from now on"))
        ->type_name("NAME");
    return {command, [options] { return executeImport(*options); }};
}

} // namespace netdojo::cli
