// SPDX-License-Identifier: MIT
#include "app/services/history/history.h"
#include "app/services/application.h"
#include "app/studio/decisions/decision_panel.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/command_line.h"
#include "tests/support/playing.h"
#include "tests/support/services.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QScrollBar>
#include <QTableView>

namespace netdojo::benchmark {
namespace {

void storingAndComparing()
{
    const test::Home home;
    std::string line = "run --seeds 1-1000";
    for (const auto& task : TaskCatalog::builtInIds()) {
        line += " --task " + task;
    }
    test::netdojoLine(
        line + " --agent heuristic oracle random allow-all block-all coin:0.1 coin:0.2 coin:0.3 coin:0.4 coin:0.5");
    atMost("netdojo compare: 10 agents x 8 tasks x 1,000 seeds", commandSeconds("compare 1-80"), 1, "s");
    figure("netdojo report of those 80 runs as HTML", commandSeconds("report 1-80 --output " + home.quoted("r.html")),
           "s");

    for (const std::string task : {"firewall-hard", "firewall-easy", "iot-medium"}) {
        const std::string run = "run --agent heuristic --seeds 1-1000 --task " + task;
        atMost("Storing 1,000 seeds of " + task + ", against --no-history",
               commandSeconds(run) / commandSeconds(run + " --no-history"), 2, "x");
    }
}

void manyRuns()
{
    const test::Home home;
    Run run = *test::runPlan({.tasks = {"iot-medium"}, .agents = {"heuristic"}, .keepHistory = false}).front();
    History history(Database::Access::Create);
    for (int copy = 0; copy < 10'000; ++copy) {
        run.uid = run.label = fmt::format("copy {}", copy);
        history.save(run, {});
    }
    std::unique_ptr<test::Studio> studio;
    atMost("Studio: from start to a list of 10,000 runs",
           1e3 * secondsOf([&] {
               studio = std::make_unique<test::Studio>();
               longestStall([&] { return studio->find<QTableView>("runs")->model()->rowCount() == 10'000; });
               studio->window.repaint();
           }),
           300, "ms");
    figure("  a key press in its search", 1e3 * secondsOf([&] { studio->type("search", "7"); }), "ms");
    atMost("netdojo history with 10,000 runs", 1e3 * commandSeconds("history"), 300, "ms");
}

} // namespace

void decisionTable()
{
    const test::Home home;
    const test::Studio studio;
    studio.toggle("agents", "Oracle");
    studio.type("seeds", "1");
    studio.type("settings", "ticks=100000 traffic_lambda=12");
    studio.runToEnd();
    auto* table = studio.find<QTableView>("decisions");
    figure("Decisions in the table", table->model()->rowCount() / 1e6, "million");

    double slowest = 0;
    for (const auto filter : {Replay::Filter::Missed, Replay::Filter::Disagreements, Replay::Filter::All}) {
        slowest = std::max(slowest, secondsOf([&] {
                               studio.find<DecisionPanel>()->setFilter(filter);
                               table->viewport()->repaint();
                           }));
    }
    atMost("  slowest change of filter", 1e3 * slowest, 200, "ms");
    slowest = 0;
    for (int step = 0; step < 100; ++step) {
        slowest = std::max(slowest, secondsOf([&] {
                               table->verticalScrollBar()->setValue(step * 9973);
                               table->viewport()->repaint();
                           }));
    }
    atMost("  slowest frame in scrolling", 1e3 * slowest, 16, "ms");
}

void history()
{
    storingAndComparing();
    manyRuns();
}

} // namespace netdojo::benchmark
