// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run_queue.h"
#include "core/base/json_fwd.h"

#include <CLI/CLI.hpp>

namespace netdojo::cli {

enum ExitStatus : std::uint8_t { Done = 0, Failed = 1, WrongUsage = 2 };

/// A subcommand: its options, and the work to do once they are read.
struct Command {
    CLI::App* parser = nullptr;
    std::function<ExitStatus()> execute;
};

Command addTasksCommand(CLI::App& app);
Command addRunCommand(CLI::App& app);
Command addHistoryCommand(CLI::App& app);
Command addCompareCommand(CLI::App& app);
Command addReportCommand(CLI::App& app);
Command addAuditCommand(CLI::App& app);
Command addTrainCommand(CLI::App& app);
Command addRedTeamCommand(CLI::App& app);
Command addImportCommand(CLI::App& app);
Command addServeCommand(CLI::App& app);

/// Where the results of a queue go.
struct RunOutputs {
    Strings reports;
    std::string trace;
    bool logSteps = false;
    bool json = false;
};

ExitStatus playQueue(RunQueue& queue, const RunOutputs& outputs);

void addRunArguments(CLI::App& command, Strings& runs);
/// Reads numbers and ranges of stored runs, in the order given and each once.
RunIds parseRunIds(const Strings& arguments);

void addJsonFlag(CLI::App& command, bool& json);
void addHistoryFlag(CLI::App& command, bool& keepHistory);
void addTaskOptions(CLI::App& command, Strings& tasks, Strings& settings, std::size_t& threads);
void addModelOptions(CLI::App& command, ModelOverrides& model);

/// Results go to standard output, and messages to standard error.
void print(std::string_view text);
void printJson(const Json& json);
void printMessage(std::string_view text);
std::string progressBar(double share);

/// Runs `work` on another thread, so that Ctrl-C stops it in good order. A terminal is shown `status` meanwhile.
void runInterruptibly(const std::function<void(const Control&)>& work, const std::function<std::string()>& status);

} // namespace netdojo::cli
