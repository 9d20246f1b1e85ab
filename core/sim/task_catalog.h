// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/files.h"
#include "core/sim/task.h"

namespace netdojo {

/// Finds tasks: the built-in ones, those saved in a folder, and files.
class TaskCatalog
{
public:
    explicit TaskCatalog(Path savedFolder = {});

    static Strings builtInIds();

    /// Those, and the original environments' names for them.
    static Strings reservedNames();

    /// Built-in tasks, then saved ones, then imports.
    Strings ids() const;
    Path savedFile(std::string_view id) const;

    /// Takes an id, an original environment's name for a task, or the path of a file.
    TaskPtr load(std::string_view name) const;

private:
    /// Relative paths start from `folder`, which is that of the extending file.
    TaskPtr load(std::string_view name, const Path& folder, int depth) const;
    TaskPtr loadFile(const Path& file, int depth) const;
    TaskPtr loadText(std::string_view text, const Path& file, int depth) const;

    Path m_savedFolder;
};

} // namespace netdojo
