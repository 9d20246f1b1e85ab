// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "app/services/history/history.h"
#include "app/services/llm/model_settings.h"
#include "app/studio/redteam/red_team_page.h"
#include "app/studio/train/train_page.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/command_line.h"
#include "tests/support/logs.h"
#include "tests/support/mock_server.h"
#include "tests/support/services.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QDoubleSpinBox>
#include <QSettings>
#include <QTableView>

namespace netdojo::benchmark {
namespace {

using test::Home;
using test::Studio;
using Timing = std::function<double(const Home& home, int size)>;

/// One feature at a small size and at ten times the usual one, through the command line and through the studio.
struct Feature {
    std::string name;
    std::array<int, 2> sizes;
    Timing commandLine;
    Timing studio;
};

double secondsUntil(const std::function<void()>& start, const std::function<bool()>& done)
{
    return secondsOf([&] {
        start();
        longestStall(done);
    });
}

double secondsToShow(const Studio& studio, const std::function<void()>& start, const std::string& text)
{
    return secondsUntil(start, [&] { return studio.visibleText().find(text) != std::string::npos; });
}

std::unique_ptr<Studio> studioWith(const std::string& task, const std::string& agent, int seeds,
                                   const std::string& setting = {})
{
    const auto settings = openSettings();
    settings->setValue("setup/tasks", qstr(task));
    settings->setValue("setup/agents", qstr(agent));
    settings->setValue("setup/seeds", QString("1-%1").arg(seeds));
    settings->setValue("setup/settings", qstr(setting).split(' ', Qt::SkipEmptyParts));
    auto studio = std::make_unique<Studio>();
    studio->shows(agent.starts_with("llm") ? "model calls" : "episode");
    return studio;
}

/// Until the run is stored and, in the studio, its first episode's decisions are on show.
Feature grading(const std::string& name, std::array<int, 2> seeds, const std::string& task, const std::string& agent)
{
    return {name, seeds,
            [=](const Home&, int size) {
                return commandSeconds(fmt::format(R"(run --task {} --agent "{}" --seeds 1-{})", task, agent, size));
            },
            [=](const Home&, int size) {
                const auto studio = studioWith(task, agent, size);
                return secondsOf([&] { studio->runToEnd(); });
            }};
}

Feature auditing()
{
    return {"Audit firewall-hard, ticks",
            {100, 10'000},
            [](const Home& home, int size) {
                const std::string task = fmt::format(R"({{"extends": "hard", "parameters": {{"ticks": {}}}}})", size);
                home.write("tasks/own.json", task);
                return secondsOf([] { test::netdojoLine("audit --task own"); });
            },
            [](const Home&, int) {
                const auto studio = studioWith("own", "heuristic", 1);
                return secondsToShow(*studio, [&] { studio->click("Audit or change"); }, "Each feature alone");
            }};
}

Feature trainingAPolicy()
{
    return {"Train on firewall-hard, steps",
            {300'000, 31'000'000},
            [](const Home& home, int size) {
                return commandSeconds(fmt::format("train --task hard --steps {} --output {}", size, home.quoted("p")),
                                      1);
            },
            [](const Home&, int size) {
                const auto studio = studioWith("firewall-hard", "heuristic", 20);
                studio->openTab("Train");
                studio->find<QDoubleSpinBox>("steps")->setValue(size);
                return secondsUntil([&] { studio->click("▶ Train"); },
                                    [&] { return !studio->find<TrainPage>()->isTraining(); });
            }};
}

Feature redTeaming()
{
    return {"Red team on firewall-medium, ticks",
            {100, 5000},
            [](const Home&, int size) {
                return commandSeconds(fmt::format("redteam --task medium --agent heuristic --set ticks={}", size), 1);
            },
            [](const Home&, int size) {
                const auto studio = studioWith("firewall-medium", "heuristic", 20, fmt::format("ticks={}", size));
                studio->openTab("Red team");
                return secondsUntil([&] { studio->click("▶ Find weak spots"); },
                                    [&] { return !studio->find<RedTeamPage>()->isWorking(); });
            }};
}

Feature importing()
{
    return {"Import a log, flows",
            {10'000, 2'000'000},
            [](const Home& home, int size) {
                home.write("log.csv", test::madeUpLog(static_cast<std::size_t>(size)));
                return commandSeconds("import --replace --name big " + home.quoted("log.csv"));
            },
            [](const Home& home, int) {
                const Studio studio;
                studio.command("import");
                const auto import = [&] {
                    studio.chooseFile(home.path("log.csv"));
                    studio.click("Add as task");
                };
                return secondsToShow(studio, import, "Imported as");
            }};
}

Feature gradingAnImport()
{
    const Feature plain = grading("", {}, "flows/big", "heuristic");
    return {"Grade the heuristic on an import, flows", importing().sizes,
            [plain](const Home& home, int size) {
                test::importLog(home, "big", test::madeUpLog(static_cast<std::size_t>(size)));
                return plain.commandLine(home, 20);
            },
            [plain](const Home& home, int) { return plain.studio(home, 20); }};
}

/// `command` takes the range of runs and `file`. `work` starts with all runs selected, and ends once `shown` is.
Feature withStoredRuns(const std::string& name, const std::string& command, const std::string& file,
                       const std::function<void(const Studio&)>& work, const std::string& shown)
{
    return {name + ", runs",
            {2, 40},
            [=](const Home& home, int size) {
                const Strings coins = collect(seedRange(1, static_cast<std::size_t>(size)),
                                              [](Seed percent) { return fmt::format("coin:0.{:02}", percent); });
                test::runPlan({.tasks = {"firewall-hard"}, .agents = coins});
                return commandSeconds(
                    fmt::format("{} 1-{} {}", command, size, file.empty() ? "" : "--output " + home.quoted(file)));
            },
            [=](const Home& home, int size) {
                const Studio studio;
                studio.selectRun(0);
                const auto start = [&] {
                    studio.selectRun(size - 1, Qt::ShiftModifier);
                    longestStall([&] { return std::ssize(studio.window.workspace().runs()) == size; });
                    work(studio);
                    if (!file.empty()) {
                        studio.chooseFile(home.path("studio-" + file));
                    }
                };
                return secondsToShow(studio, start, shown);
            }};
}

} // namespace

void features()
{
    const Home shelf;
    const std::string policy = shelf.path("policy.json");
    test::netdojoCommand({"train", "--task", "hard", "--output", policy});
    const test::MockServer model(
        [](const test::MockRequest& request) { return says(request, R"({"action": "monitor"})"); });

    const std::string chain =
        shelf.write("model.json", toText(ModelSettings{.tiers = {{.url = model.url(), .model = "mock"}}}.toJson()));
    const auto exportReport = [](const Studio& studio) { studio.command("export"); };
    for (const Feature& feature : {
             grading("Grade the heuristic on firewall-hard, seeds", {20, 200}, "firewall-hard", "heuristic"),
             grading("Grade the heuristic on iot-hard, seeds", {20, 200}, "iot-hard", "heuristic"),
             grading("Grade a policy on firewall-hard, seeds", {20, 200}, "firewall-hard", "policy:" + policy),
             grading("Grade a mock model on iot-hard, seeds", {20, 200}, "iot-hard", "llm:" + chain),
             auditing(),
             trainingAPolicy(),
             redTeaming(),
             importing(),
             gradingAnImport(),
             withStoredRuns(
                 "Compare", "compare", "", [](const Studio& studio) { studio.openTab("Compare"); }, "Lead of"),
             withStoredRuns("Report as HTML", "report", "r.html", exportReport, "Exported"),
             withStoredRuns("Report as PDF", "report", "r.pdf", exportReport, "Exported"),
             withStoredRuns(
                 "Export", "history export", "runs.json", [](const Studio& studio) { studio.command("exportRuns"); },
                 "Exported"),
         }) {
        for (const int size : feature.sizes) {
            const Home home;
            figure(fmt::format("{}: {}", feature.name, size), feature.commandLine(home, size), "s, command line");
            figure("", feature.studio(home, size), "s, studio");
        }
    }
}

} // namespace netdojo::benchmark
