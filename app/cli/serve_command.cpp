// SPDX-License-Identifier: MIT
#include "app/cli/command.h"
#include "app/server/server.h"
#include "core/base/json.h"

#include <CLI/CLI.hpp>

#include <thread>

namespace netdojo::cli {
namespace {

struct ServeOptions {
    server::Options server;
    bool json = false;
};

ExitStatus executeServe(const ServeOptions& options)
{
    runInterruptibly(
        [&](const Control& control) {
            const server::Server server(options.server,
                                        [said = std::string()](const Runs&, const std::string& problem) mutable {
                                            if (!problem.empty() && std::exchange(said, problem) != problem) {
                                                printMessage(problem);
                                            }
                                        });
            printMessage(tr("Serving OpenEnv at {}. Ctrl-C stops it.", server.url()));
            if (options.json) {
                print(toText({{"url", server.url()}}) + '\n');
            }
            while (!control.stopped()) {
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
            }
        },
        [] { return std::string(); });
    return Done;
}

} // namespace

Command addServeCommand(CLI::App& app)
{
    auto options = std::make_shared<ServeOptions>();
    server::Options& server = options->server;
    CLI::App* command = app.add_subcommand("serve", tr("Let outside agents play over OpenEnv"));
    command
        ->add_option("--host", server.host,
                     tr("The address to listen on; other than loopback it needs --token or --public"))
        ->capture_default_str();
    command->add_option("--port", server.port, tr("0 takes any free one"))
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    command->add_option("--token", server.token, tr("A secret that clients must give"))->envname("NETDOJO_TOKEN");
    command->add_flag("--public", server.isPublic, tr("Let anyone in who can reach the address"));
    command->add_option("--max-sessions", server.mostSessions, tr("Environments open at once"))
        ->check(CLI::Range(1, 10'000))
        ->capture_default_str();
    command->add_option("--idle-seconds", server.idleSeconds, tr("After which a silent session is closed"))
        ->check(CLI::Range(1.0, 1e6))
        ->capture_default_str();
    addHistoryFlag(*command, server.keepHistory);
    addJsonFlag(*command, options->json);
    return {command, [options] { return executeServe(*options); }};
}

} // namespace netdojo::cli
