// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/error.h"
#include "core/base/language.h"

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace netdojo {

using Strings = std::vector<std::string>;

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);

/// The trimmed, non-empty parts between separators.
Strings split(std::string_view text, char separator);
std::string join(const Strings& parts, std::string_view separator = ", ");

/// Equal apart from letter case, outer spaces and the choice among '_', '-' and ' '.
bool sameName(std::string_view left, std::string_view right);

/// A finite number that fills the whole text, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// FNV-1a as 16 hexadecimal digits: an identity for content, not a defence against forgery.
std::string fingerprint(std::string_view content);

/// One member of each item, such as its name.
template <class Items, class Member>
Strings collect(const Items& items, Member member)
{
    Strings result;
    result.reserve(std::size(items));
    for (const auto& item : items) {
        result.emplace_back(std::invoke(member, item));
    }
    return result;
}

InputError unknownChoice(std::string_view kind, std::string_view given, const Strings& choices);

/// The position of `given` among `choices`, by sameName(). Throws an error that lists them.
std::size_t choose(std::string_view kind, std::string_view given, const Strings& choices);

} // namespace netdojo
