// SPDX-License-Identifier: MIT
#include "app/services/agents/agent_catalog.h"
#include "app/services/application.h"
#include "app/services/history/history.h"
#include "app/services/history/run_file.h"
#include "app/services/reports/csv.h"
#include "app/services/reports/decision_section.h"
#include "app/services/reports/export.h"
#include "app/services/reports/html.h"
#include "app/services/reports/run_json.h"
#include "app/services/reports/training_section.h"
#include "app/services/saving.h"
#include "core/base/json.h"
#include "core/grading/evaluation.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <fstream>

namespace netdojo {
namespace {

void playTask(const std::string& file)
{
    const TaskPtr task = TaskCatalog().load(file);
    const TaskPtr brief = task->ticks > 30 ? withSettings(task, {"ticks=30"}) : task;
    evaluate(*brief, makeAgent("random", *brief), seedRange(1, 1), 1);
}

void playAgent(const std::string& id, std::string_view text)
{
    static const TaskPtr firewall = withSettings(TaskCatalog().load("firewall-hard"), {"ticks=10"});
    static const TaskPtr gateway = TaskCatalog().load("iot-medium");
    const Task& task = text.find("\"iot\"") == std::string_view::npos ? *firewall : *gateway;
    const ReadyAgent agent = makeAgent(id, task);
    evaluate(task, agent, seedRange(1, 1), 1);
    policyBlocks(agent.definition, id);
}

void showRuns(const Path& file)
{
    std::filesystem::remove(dataFolder() / "history.sqlite");
    const RunIds ids = importRuns(file);
    const Runs runs = History().load(ids);
    History().list();
    renderHtml(buildReport(runs));
    renderCsv(runs);
    comparedResultsJson(runs);
    for (const RunPtr& run : runs) {
        // A seed whose decisions were not kept would be played again, at whatever length the file asks for.
        if (const PackedLogs logs = History().logs(run->id); !logs.empty()) {
            const Replay replay({run}, logs.begin()->first, {});
            for (const std::uint32_t row : replay.rows(Replay::Filter::All)) {
                decisionSection(replay, row, 0);
            }
        }
    }
}

} // namespace
} // namespace netdojo

/// A task, rule set, policy or file of runs is either refused with an InputError, or can be used.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace netdojo;
    static int noArguments = 0;
    [[maybe_unused]] static const auto* application = new QCoreApplication(noArguments, nullptr);
    static const QTemporaryDir home;
    qputenv("NETDOJO_HOME", home.path().toLocal8Bit());
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const Path file = dataFolder() / "document.json";
    std::ofstream(file, std::ios::binary) << text;
    const auto holds = [&](const char* format) { return text.substr(0, 40).find(format) != std::string_view::npos; };
    try {
        if (holds("-runs")) {
            showRuns(file);
        } else if (holds("-policy") || holds("-rules")) {
            playAgent((holds("-rules") ? "rules:" : "policy:") + fromPath(file), text);
        } else {
            playTask(fromPath(file));
        }
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
