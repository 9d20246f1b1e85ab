// SPDX-License-Identifier: MIT
#include "app/services/saving.h"

#include "app/services/application.h"

#include <QRegularExpression>

namespace netdojo {

SafeFile::SafeFile(const Path& path) : m_file(qstr(fromPath(path)))
{
    if (!m_file.open(QIODevice::WriteOnly)) {
        throw InputError(failure());
    }
}

void SafeFile::write(std::string_view content)
{
    const QByteArrayView bytes(content);
    if (m_file.write(bytes.data(), bytes.size()) != bytes.size()) {
        throw std::runtime_error(failure());
    }
}

void SafeFile::commit()
{
    // commit() alone misses an error in writing out the last buffer.
    if (!m_file.flush() || !m_file.commit()) {
        throw std::runtime_error(failure());
    }
}

std::string SafeFile::failure() const
{
    return tr("Cannot write {}: {}.", m_file.fileName().toStdString(), m_file.errorString().toStdString());
}

void saveFile(const Path& path, std::string_view content)
{
    SafeFile file(path);
    file.write(content);
    file.commit();
}

void ensureFolder(const Path& folder)
{
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw std::runtime_error(tr("Cannot create the folder {}: {}.", fromPath(folder), error.message()));
    }
}

void checkSavedName(std::string_view name, const Strings& builtInNames)
{
    if (std::ranges::any_of(builtInNames, [&](const auto& builtIn) { return sameName(builtIn, name); })) {
        throw InputError(tr("\"{}\" is a built-in name. Choose another.", name));
    }
    static const QRegularExpression allowed(R"(\A(?!(con|prn|aux|nul|com\d|lpt\d)(\.|\z))\w([\w .-]{0,62}\w)?\z)",
                                            QRegularExpression::UseUnicodePropertiesOption |
                                                QRegularExpression::CaseInsensitiveOption);
    if (!allowed.match(qstr(name)).hasMatch()) {
        throw InputError(tr("\"{}\" cannot be a name. Use up to 64 letters and digits, with spaces, dots or hyphens "
                            "between them.",
                            name));
    }
}

} // namespace netdojo
