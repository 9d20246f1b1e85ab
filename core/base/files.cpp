// SPDX-License-Identifier: MIT
#include "core/base/files.h"

#include "core/base/text.h"

#include <algorithm>
#include <fstream>

namespace netdojo {

Path toPath(std::string_view text)
{
    return std::u8string(text.begin(), text.end());
}

std::string fromPath(const Path& path)
{
    const auto text = path.u8string();
    return {text.begin(), text.end()};
}

bool isFile(const Path& path)
{
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

std::string readFile(const Path& path, std::uintmax_t maxBytes)
{
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) {
        throw InputError(tr("Cannot read the file: {}.", error.message()));
    }
    if (size > maxBytes) {
        throw InputError(tr("The file is larger than the limit of {} MB.", maxBytes / 1'000'000));
    }
    std::string content(size, '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.read(content.data(), static_cast<std::streamsize>(size))) {
        throw InputError(tr("Cannot read the file: {}.", std::generic_category().message(errno)));
    }
    return content;
}

std::vector<Path> filesIn(const Path& folder, std::string_view extension)
{
    std::vector<Path> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == extension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace netdojo
