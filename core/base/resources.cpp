// SPDX-License-Identifier: MIT
#include "core/base/resources.h"

#include <stdexcept>
#include <string>

namespace netdojo {

std::optional<std::string_view> findResource(std::string_view path)
{
    for (const Resource& entry : allResources()) {
        if (entry.path == path) {
            return entry.content;
        }
    }
    return std::nullopt;
}

std::string_view resource(std::string_view path)
{
    if (const auto content = findResource(path)) {
        return *content;
    }
    throw std::logic_error("Missing resource " + std::string(path));
}

} // namespace netdojo
