// SPDX-License-Identifier: MIT
#include "core/flows/imports.h"

#include "core/base/resources.h"
#include "core/flows/selection.h"

namespace netdojo::flows {
namespace {

constexpr std::string_view kGatewaySuffix = "/iot";
constexpr std::string_view kExtension = ".flows";
/// Episodes up to this long have their decisions kept.
constexpr std::uint64_t kUsualMostTicks = 2000;

Path (*importFolder)() = nullptr;

} // namespace

void setImportFolder(Path (*folder)())
{
    importFolder = folder;
}

Path importFile(std::string_view name)
{
    return (importFolder ? importFolder() : Path()) / toPath(fmt::format("{}{}", name, kExtension));
}

Strings importNames()
{
    return collect(filesIn(importFile("").parent_path(), kExtension),
                   [](const Path& file) { return fromPath(file.stem()); });
}

Strings importedTaskIds()
{
    Strings ids;
    for (const auto& name : importNames()) {
        ids.push_back(fmt::format("{}{}", kImportPrefix, name));
        try {
            if (Recording(importFile(name)).info().intervals > 0) {
                ids.push_back(ids.back() + std::string(kGatewaySuffix));
            }
        } catch (const InputError&) {
            // Loading the first id gives the reason.
            continue;
        }
    }
    return ids;
}

Json importedTask(std::string_view id)
{
    std::string_view name = id.substr(kImportPrefix.size());
    const bool isGateway = name.ends_with(kGatewaySuffix);
    name.remove_suffix(isGateway ? kGatewaySuffix.size() : 0);
    const RecordingInfo info = Recording(importFile(name)).info();

    Json document = parseJson(resource(isGateway ? "flows/iot-task.json" : "flows/firewall-task.json"));
    document["id"] = id;
    document["name"] = isGateway ? trLater("{} as IoT traffic", name) : std::string(name);
    const std::string size = isGateway ? trLater("{} intervals", info.intervals) : trLater("{} flows", info.rows());
    document["summary"] = info.isLabelled() ? size : trLater("{} · no labels", size);
    document["traffic"] = {{"recording", {{"name", name}, {"rows", info.rows()}, {"hash", info.hash}}},
                           {"split", info.isLabelled() ? "test" : "all"},
                           {"split_by", info.intervals > 0 ? "order" : "random"}};
    if (!isGateway) {
        document["parameters"]["flows_per_tick"] =
            std::max<std::uint64_t>(10, 1 + (info.rows() / (kMostBlocks * kUsualMostTicks)));
    }
    return document;
}

std::shared_ptr<const Recording> openRecording(const JsonObject& reference)
{
    // Every task of one import shares its flows.
    static std::mutex mutex;
    static std::map<std::pair<Path, std::string>, std::weak_ptr<const Recording>> open;

    const Strings names = importNames();
    const Path file = importFile(names[choose(tr("import"), reference.text("name"), names)]);
    auto recording = std::make_shared<const Recording>(file);
    if (recording->info().hash != reference.text("hash")) {
        throw InputError(
            tr("The import \"{}\" now holds other flows than this task was made for.", reference.text("name")));
    }
    const std::scoped_lock lock(mutex);
    std::erase_if(open, [](const auto& entry) { return entry.second.expired(); });
    auto& shared = open[{file, toText(recording->info().toJson())}];
    if (auto earlier = shared.lock()) {
        return earlier;
    }
    shared = recording;
    return recording;
}

} // namespace netdojo::flows
