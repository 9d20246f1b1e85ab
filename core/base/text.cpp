// SPDX-License-Identifier: MIT
#include "core/base/text.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace netdojo {
namespace {

char lowerAscii(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view kSpace = " \t\r\n";
    const auto first = text.find_first_not_of(kSpace);
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), lowerAscii);
    return result;
}

Strings split(std::string_view text, char separator)
{
    Strings parts;
    while (!text.empty()) {
        const auto end = std::min(text.find(separator), text.size());
        if (const auto part = trimmed(text.substr(0, end)); !part.empty()) {
            parts.emplace_back(part);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string join(const Strings& parts, std::string_view separator)
{
    return fmt::format("{}", fmt::join(parts, separator));
}

bool sameName(std::string_view left, std::string_view right)
{
    const auto plain = [](char letter) { return letter == '-' || letter == ' ' ? '_' : lowerAscii(letter); };
    return std::ranges::equal(trimmed(left), trimmed(right), {}, plain, plain);
}

std::optional<double> parseNumber(std::string_view text)
{
    text = trimmed(text);
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string fingerprint(std::string_view content)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : content) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return fmt::format("{:016x}", hash);
}

InputError unknownChoice(std::string_view kind, std::string_view given, const Strings& choices)
{
    InputError error(tr("Unknown {} \"{}\". Valid choices: {}.", kind, given, join(choices)));
    return error;
}

std::size_t choose(std::string_view kind, std::string_view given, const Strings& choices)
{
    const auto found = std::ranges::find_if(choices, [&](const auto& choice) { return sameName(choice, given); });
    if (found == choices.end()) {
        throw unknownChoice(kind, given, choices);
    }
    return static_cast<std::size_t>(found - choices.begin());
}

} // namespace netdojo
