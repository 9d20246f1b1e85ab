// SPDX-License-Identifier: MIT
#include "app/services/saved_tasks.h"

#include "app/services/application.h"
#include "app/services/flows/flow_import.h"
#include "app/services/saving.h"
#include "core/base/json.h"
#include "core/flows/imports.h"

namespace netdojo {

Strings savedTaskNames()
{
    const Strings all = taskCatalog().ids();
    return {all.begin() + std::ssize(TaskCatalog::builtInIds()), all.end()};
}

void saveTask(const std::string& name, const Json& document)
{
    checkSavedName(name, TaskCatalog::reservedNames());
    Json named = document;
    named["id"] = named["name"] = name;
    const Path file = taskCatalog().savedFile(name);
    const std::string text = toText(*compileTask(named)->document, 2) + '\n';
    ensureFolder(file.parent_path());
    saveFile(file, text);
}

void deleteSavedTask(const std::string& name)
{
    if (name.starts_with(flows::kImportPrefix)) {
        flows::deleteImport(split(name, '/').at(1));
    } else {
        std::filesystem::remove(taskCatalog().savedFile(name));
    }
}

} // namespace netdojo
