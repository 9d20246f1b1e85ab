// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/services/application.h"

#include <QCoreApplication>

namespace netdojo::cli {
namespace {

int dispatch(const QStringList& arguments)
{
    CLI::App app(tr("Grade and compare network-defence agents."), "netdojo");
    app.set_version_flag("--version", std::string(productVersion()));
    app.require_subcommand(0, 1);
    const std::vector<Command> commands{addTasksCommand(app), addRunCommand(app), addAuditCommand(app)};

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
    const QCoreApplication application(argc, argv);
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
