// SPDX-License-Identifier: MIT
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace netdojo {

using Path = std::filesystem::path;

/// The limit for tasks, rule sets and agents. The largest built-in one is 12 kB.
constexpr std::uintmax_t kMaxDocumentBytes = 4'000'000;

/// Text is UTF-8 throughout; std::filesystem would read it in the local code page on Windows.
Path toPath(std::string_view text);
std::string fromPath(const Path& path);

bool isFile(const Path& path);
std::string readFile(const Path& path, std::uintmax_t maxBytes = kMaxDocumentBytes);

/// The files with this extension in a folder, by name. A missing folder has none.
std::vector<Path> filesIn(const Path& folder, std::string_view extension = ".json");

} // namespace netdojo
