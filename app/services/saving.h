// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/files.h"
#include "core/base/text.h"

#include <QSaveFile>

namespace netdojo {

/// Writes a file that replaces an earlier one only on commit(), so a failure leaves the earlier one intact.
class SafeFile
{
public:
    /// Throws InputError if the place cannot be written to.
    explicit SafeFile(const Path& path);

    void write(std::string_view content);
    void commit();

private:
    std::string failure() const;

    QSaveFile m_file;
};

void saveFile(const Path& path, std::string_view content);

/// Creates the folder, with its parents, unless it exists.
void ensureFolder(const Path& folder);

/// Throws unless `name` is a file name on every platform, and cannot be taken for a path, an option or a built-in name.
void checkSavedName(std::string_view name, const Strings& builtInNames);

} // namespace netdojo
