// SPDX-License-Identifier: MIT
#include "app/cli/command.h"

#include "app/services/llm/model_settings.h"
#include "app/services/reports/plain_text.h"
#include "core/base/json.h"

#include <QCoreApplication>

#include <csignal>
#include <future>
#include <iostream>
#include <set>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace netdojo::cli {
namespace {

Control interruption;

extern "C" void interrupt(int signal)
{
    // A second Ctrl-C ends the program at once.
    static_cast<void>(std::signal(signal, SIG_DFL));
    interruption.stop();
}

} // namespace

void addJsonFlag(CLI::App& command, bool& json)
{
    command.add_flag("--json", json, tr("Print one JSON object instead of a table"));
}

void addHistoryFlag(CLI::App& command, bool& keepHistory)
{
    command.add_flag_callback(
        "--no-history", [&keepHistory] { keepHistory = false; }, tr("Store nothing in the history"));
}

void addTaskOptions(CLI::App& command, Strings& tasks, Strings& settings, std::size_t& threads)
{
    command.add_option("--task", tasks, tr("A task's id or file; see netdojo tasks"))->required()->type_name("TASK");
    command.add_option("--set", settings, tr("Change a task parameter"))->type_name("KEY=VALUE");
    command.add_option("--threads", threads, tr("Threads to use; all cores by default"))->check(CLI::Range(1, 1024));
}

void addRunArguments(CLI::App& command, Strings& runs)
{
    command.add_option("RUN", runs, tr("Numbers from the history, or ranges such as 3-7"))->required();
}

RunIds parseRunIds(const Strings& arguments)
{
    RunIds ids;
    std::set<Seed> seen;
    for (const auto& argument : arguments) {
        try {
            std::ranges::copy_if(parseSeeds(argument), std::back_inserter(ids),
                                 [&](Seed id) { return seen.insert(id).second; });
        } catch (const InputError&) {
            throw InputError(
                tr(R"("{}" is not a run. Give numbers from "netdojo history", or ranges such as 3-7.)", argument));
        }
    }
    return ids;
}

void addModelOptions(CLI::App& command, ModelOverrides& model)
{
    CLI::App* group = command.add_option_group(tr("Language models"));
    group
        ->add_option("--env-file", model.envFile,
                     tr("Read API_BASE_URL, MODEL_NAME, API_KEY and the others from a file"))
        ->type_name("FILE");
    group->add_option("--llm-concurrency", model.concurrency, tr("Requests under way at once"))
        ->check(CLI::Range(1, ModelSettings::kMostConcurrency));
    group->add_option("--llm-deadline", model.deadlineSeconds, tr("Seconds allowed for one reply"))
        ->check(CLI::Range(0.1, 3600.0));
    group->add_option("--llm-max-calls", model.maxCalls, tr("Cap per server and run; 0 for none"))
        ->check(CLI::Range(0, 2'000'000'000));
    group->add_option("--llm-max-tokens", model.maxTokens, tr("Cap per server and run; 0 for none"))
        ->check(CLI::Range(0, 2'000'000'000));
    group->add_flag("--llm-cache", model.cache, tr("Keep replies on disk, so that a rerun is free"));
    group->add_flag("--strict", model.strict, tr("Fail at the first fallback"));
}

void print(std::string_view text)
{
    if (!(std::cout << text << std::flush)) {
        throw std::runtime_error(tr("Cannot write to standard output."));
    }
}

void printJson(const Json& json)
{
    print(toText(json, 2));
    print("\n");
}

void printMessage(std::string_view text)
{
    std::cerr << printable(text) << '\n';
}

std::string progressBar(double share)
{
    constexpr std::size_t kWidth = 10;
    return fmt::format("[{:<{}}]", std::string(static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * kWidth), '#'),
                       kWidth);
}

void runInterruptibly(const std::function<void(const Control&)>& work, const std::function<std::string()>& status)
{
    static_cast<void>(std::signal(SIGINT, interrupt));
    static_cast<void>(std::signal(SIGTERM, interrupt));
    auto finished = std::async(std::launch::async, [&] { work(interruption); });
    const bool terminal = isatty(fileno(stderr)) != 0;
    std::size_t shown = 0;
    for (int turn = 1; finished.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready; ++turn) {
        // The keychain answers through this thread's events.
        QCoreApplication::processEvents();
        if (terminal && turn % 10 == 0) {
            const std::string line = status();
            shown = std::max(shown, line.size());
            std::cerr << fmt::format("{:<{}}\r", line, shown);
        }
    }
    if (shown > 0) {
        std::cerr << std::string(shown, ' ') << '\r';
    }
    finished.get();
}

} // namespace netdojo::cli
