// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/cli/usage_errors.h"
#include "app/services/application.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace netdojo::cli {
namespace {

/// A PDF needs fonts, and so the application class that takes longer to start.
std::unique_ptr<QCoreApplication> newApplication(int& argc, char** argv)
{
    if (std::none_of(argv, argv + argc, [](const char* word) { return lowered(trimmed(word)).ends_with(".pdf"); })) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
#ifndef Q_OS_WIN // where the offscreen platform finds no fonts, and the usual one needs no display
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // Qt would remark on the lack of a desktop session.
    QLoggingCategory::setFilterRules("*.warning=false");
    return std::make_unique<QGuiApplication>(argc, argv);
}

/// CLI11 makes each command's help flag before it passes on the translated heading.
void groupHelpFlags(CLI::App& command)
{
    if (CLI::Option* help = command.get_help_ptr()) {
        help->group(tr("Options"));
    }
    std::ranges::for_each(command.get_subcommands([](CLI::App*) { return true; }),
                          [](CLI::App* inner) { groupHelpFlags(*inner); });
}

int dispatch(const QStringList& arguments)
{
    CLI::App app(tr("Train, grade and compare network-defence agents."), "netdojo");
    app.option_defaults()->group(tr("Options"));
    app.group(tr("Commands"));
    app.get_formatter()->label("Usage", tr("Usage"));
    app.get_formatter()->label("Positionals", tr("Arguments"));
    app.get_formatter()->label("REQUIRED", tr("REQUIRED"));
    app.set_help_flag("-h,--help", tr("Print this help"));
    app.set_version_flag("--version", std::string(productVersion()), tr("Print the version"));
    app.failure_message([](const CLI::App*, const CLI::Error& error) { return usageErrorText(error.what()); });
    app.require_subcommand(0, 1);
    const std::vector<Command> commands{addTasksCommand(app),   addRunCommand(app),     addHistoryCommand(app),
                                        addCompareCommand(app), addReportCommand(app),  addAuditCommand(app),
                                        addTrainCommand(app),   addRedTeamCommand(app), addImportCommand(app),
                                        addServeCommand(app)};

    groupHelpFlags(app);

    // Qt has the arguments in Unicode on every platform. CLI11 wants them last first.
    Strings words = collect(arguments.mid(1), &QString::toStdString);
    std::ranges::reverse(words);
    try {
        app.parse(words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Done : WrongUsage;
    }
    for (const Command& command : commands) {
        if (command.parser->parsed()) {
            return command.execute();
        }
    }
    std::cerr << app.help();
    return WrongUsage;
}

} // namespace
} // namespace netdojo::cli

int main(int argc, char* argv[])
{
    using namespace netdojo;
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#endif

    const auto application = cli::newApplication(argc, argv);
    initialiseApplication();
    try {
        return cli::dispatch(QCoreApplication::arguments());
    } catch (const InputError& error) {
        cli::printMessage(std::string("netdojo: ") + error.what());
        return cli::WrongUsage;
    } catch (const std::exception& error) {
        cli::printMessage(std::string("netdojo: ") + error.what());
        return cli::Failed;
    }
}
