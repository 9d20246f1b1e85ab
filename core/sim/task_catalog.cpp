// SPDX-License-Identifier: MIT
#include "core/sim/task_catalog.h"

#include "core/base/json.h"
#include "core/base/resources.h"
#include "core/flows/imports.h"

namespace netdojo {
namespace {

constexpr int kMaxExtendsDepth = 8;

JsonObject taskAliases()
{
    static const Json aliases = parseJson(resource("task-aliases.json"));
    return JsonObject(aliases);
}

} // namespace

TaskCatalog::TaskCatalog(Path savedFolder) : m_savedFolder(std::move(savedFolder)) {}

Strings TaskCatalog::builtInIds()
{
    Strings ids;
    for (const Resource& entry : allResources()) {
        if (entry.path.starts_with("tasks/")) {
            ids.push_back(fromPath(toPath(entry.path).stem()));
        }
    }
    return ids;
}

Strings TaskCatalog::reservedNames()
{
    Strings names = builtInIds();
    std::ranges::copy(taskAliases().keys(), std::back_inserter(names));
    return names;
}

Strings TaskCatalog::ids() const
{
    Strings all = builtInIds();
    for (const Path& file : filesIn(m_savedFolder)) {
        all.push_back(fromPath(file.stem()));
    }
    if (!m_savedFolder.empty()) {
        std::ranges::copy(flows::importedTaskIds(), std::back_inserter(all));
    }
    return all;
}

Path TaskCatalog::savedFile(std::string_view id) const
{
    return m_savedFolder / toPath(fmt::format("{}.json", id));
}

TaskPtr TaskCatalog::load(std::string_view name) const
{
    return load(name, {}, 0);
}

TaskPtr TaskCatalog::load(std::string_view name, const Path& folder, int depth) const
{
    if (depth > kMaxExtendsDepth) {
        throw InputError(tr("Tasks extend each other in a circle, or more than {} deep.", kMaxExtendsDepth));
    }
    for (const auto& alias : taskAliases().keys()) {
        if (sameName(alias, name)) {
            const JsonObject target = taskAliases().object(alias);
            TaskPtr task = load(target.text("task"), {}, depth);
            if (!target.has("ticks")) {
                return task;
            }
            const Json& ticks = target.value("ticks");
            return compileTask(extendTask(*task, {{"name", trLater("{}, {} ticks", task->name, toText(ticks))},
                                                  {"parameters", {{"ticks", ticks}}}}));
        }
    }
    const Strings known = ids();
    for (const auto& id : known) {
        if (sameName(id, name)) {
            if (id.starts_with(flows::kImportPrefix)) {
                return within(id, [&] { return compileTask(flows::importedTask(id)); });
            }
            const auto path = fmt::format("tasks/{}.json", id);
            const auto builtIn = findResource(path);
            return builtIn ? loadText(*builtIn, path, depth) : loadFile(savedFile(id), depth);
        }
    }
    if (const Path file = folder / toPath(name); isFile(file)) {
        return loadFile(file, depth);
    }
    throw InputError(tr("Unknown task \"{}\". Valid choices: {}, or the path of a task file.", name, join(known)));
}

TaskPtr TaskCatalog::loadFile(const Path& file, int depth) const
{
    TaskPtr task = within(fromPath(file), [&] { return loadText(readFile(file), file, depth); });
    if (std::ranges::count(builtInIds(), task->id) == 0 || load(task->id)->hash == task->hash) {
        return task;
    }
    // An edited copy of a built-in task must not pass for it.
    const std::string fileName = fromPath(file.filename());
    return compileTask(extendTask(*task, {{"id", fileName}, {"name", fmt::format("{} ({})", task->name, fileName)}}));
}

TaskPtr TaskCatalog::loadText(std::string_view text, const Path& file, int depth) const
{
    Json document = parseJson(text);
    JsonObject(document).expectFormat(kTaskFormat, kTaskVersion);

    // A task never takes its parent's identity: its results would pass for the parent's.
    Json own = newDocument(kTaskFormat, kTaskVersion);
    own["id"] = JsonObject(document).text("id", fromPath(file.stem()));
    own["name"] = own["id"];
    own["summary"] = "";
    own.update(document);

    const JsonObject root(own);
    if (!root.has("extends")) {
        return compileTask(own);
    }
    return compileTask(extendTask(*load(root.text("extends"), file.parent_path(), depth + 1), own));
}

} // namespace netdojo
