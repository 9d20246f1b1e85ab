// SPDX-License-Identifier: MIT
#include "core/sim/task_catalog.h"

#include "core/base/json.h"
#include "core/base/resources.h"

namespace netdojo {
namespace {

constexpr int kMaxExtendsDepth = 8;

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

Strings TaskCatalog::ids() const
{
    Strings all = builtInIds();
    for (const Path& file : jsonFilesIn(m_savedFolder)) {
        all.push_back(fromPath(file.stem()));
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
    static const Json aliases = parseJson(resource("task-aliases.json"));
    for (const auto& alias : aliases.items()) {
        if (sameName(alias.key(), name)) {
            const JsonObject target(alias.value());
            return withSettings(load(target.text("task"), {}, depth), split(target.text("set", ""), ' '));
        }
    }

    const auto fromFile = [&](const Path& file) {
        return within(fromPath(file), [&] { return loadText(readFile(file), file, depth); });
    };
    const Strings known = ids();
    for (const auto& id : known) {
        if (sameName(id, name)) {
            const auto path = fmt::format("tasks/{}.json", id);
            const auto builtIn = findResource(path);
            return builtIn ? loadText(*builtIn, path, depth) : fromFile(savedFile(id));
        }
    }
    if (const Path file = folder / toPath(name); isFile(file)) {
        return fromFile(file);
    }
    throw InputError(tr("Unknown task \"{}\". Valid choices: {}, or the path of a task file.", name, join(known)));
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
