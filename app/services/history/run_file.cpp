// SPDX-License-Identifier: MIT
#include "app/services/history/run_file.h"

#include "app/services/history/packed_episodes.h"
#include "app/services/history/packing.h"
#include "app/services/history/snapshots.h"
#include "app/services/saving.h"
#include "core/base/json.h"

namespace netdojo {
namespace {

constexpr std::string_view kRunsFormat = "netdojo-runs";
constexpr int kRunsVersion = 1;
constexpr std::uintmax_t kMostRunFileBytes = 1'000'000'000;

std::string toBase64(const std::string& bytes)
{
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64().toStdString();
}

std::string fromBase64(const std::string& text)
{
    return QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text))).toStdString();
}

std::pair<Run, PackedLogs> readExportedRun(const JsonObject& entry)
{
    Run run = readRunHead(entry.value("run"));
    run.task = readTaskSnapshot(entry.value("task"));
    run.agent = readAgentSnapshot(entry.value("agent"));
    run.results = unpackResults(fromBase64(entry.text("results")), run);
    run.status = run.isActive() ? RunStatus::Stopped : run.status;
    if (run.uid.empty() || parseSeeds(run.seeds).size() != run.plannedEpisodes) {
        throw damagedRun();
    }
    PackedLogs logs;
    for (const JsonObject& log : entry.objects("logs", 0, kMaxSeedCount)) {
        std::string bytes = fromBase64(log.text("decisions"));
        const Seed seed = unpackLog(bytes, run)->seed;
        logs[seed] = std::move(bytes);
    }
    return {std::move(run), std::move(logs)};
}

} // namespace

void exportRuns(const RunIds& ids, const Path& path)
{
    History history;
    Json document = newDocument(kRunsFormat, kRunsVersion);
    for (const RunPtr& run : history.load(ids)) {
        Json logs = Json::array();
        for (const auto& [seed, bytes] : history.logs(run->id)) {
            logs.push_back({{"seed", seed}, {"decisions", toBase64(bytes)}});
        }
        document["runs"].push_back({{"run", runHead(*run)},
                                    {"task", taskSnapshot(*run->task)},
                                    {"agent", agentSnapshot(run->agent)},
                                    {"results", toBase64(packResults(run->results))},
                                    {"logs", std::move(logs)}});
    }
    const std::string text = toText(document) + '\n';
    if (text.size() > kMostRunFileBytes) {
        throw InputError(tr("These runs are more than the limit of {} MB in one file. Export fewer at a time.",
                            kMostRunFileBytes / 1'000'000));
    }
    saveFile(path, text);
}

RunIds importRuns(const Path& path)
{
    std::vector<std::pair<Run, PackedLogs>> runs;
    within(fromPath(path), [&] {
        const Json document = parseJson(readFile(path, kMostRunFileBytes));
        const JsonObject root(document);
        root.expectFormat(kRunsFormat, kRunsVersion);
        std::ranges::transform(root.objects("runs", 1, 100'000), std::back_inserter(runs), readExportedRun);
    });

    History history(Database::Access::Create);
    RunIds ids;
    for (const auto& [run, logs] : runs) {
        const auto known = history.find(run.uid);
        if (known) {
            history.restore({*known});
        }
        // The copy with more episodes is the later one.
        const RunPtr own = known ? history.load({*known}).front() : nullptr;
        const bool isNews = !own || (own->results.episodes() < run.results.episodes() && !own->isActive() &&
                                     taskSnapshot(*own->task) == taskSnapshot(*run.task) &&
                                     agentSnapshot(own->agent) == agentSnapshot(run.agent));
        ids.push_back(isNews ? history.save(run, logs) : own->id);
    }
    return ids;
}

} // namespace netdojo
