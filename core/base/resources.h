// SPDX-License-Identifier: MIT
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace netdojo {

/// A file of resources/, compiled into the program.
struct Resource {
    std::string_view path;
    std::string_view content;
};

/// In the order of resources/CMakeLists.txt.
std::span<const Resource> allResources();

std::optional<std::string_view> findResource(std::string_view path);

/// For a file that the build guarantees.
std::string_view resource(std::string_view path);

} // namespace netdojo
