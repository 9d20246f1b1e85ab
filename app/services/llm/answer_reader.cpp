// SPDX-License-Identifier: MIT
#include "app/services/llm/answer_reader.h"

#include "core/base/json.h"

#include <algorithm>

namespace netdojo {
namespace {

/// Drafts inside a model's thinking are not decisions. Some servers leave the opening tag out.
std::string_view afterThinking(std::string_view text)
{
    for (const std::string_view closing : {"</think>", "</thinking>"}) {
        if (const auto end = text.rfind(closing); end != std::string_view::npos) {
            text.remove_prefix(end + closing.size());
        }
    }
    return text.find("<think") == std::string_view::npos ? trimmed(text) : std::string_view();
}

std::optional<std::size_t> positionOf(std::string_view name, const Strings& names)
{
    const auto found = std::ranges::find_if(names, [&](const auto& known) { return sameName(known, name); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - names.begin()));
}

/// The outermost brace pairs. Nothing if one is left open.
std::vector<std::string_view> objectsIn(std::string_view text)
{
    std::vector<std::string_view> objects;
    std::size_t start = 0;
    int depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (inString) {
            at += letter == '\\' ? 1 : 0;
            inString = letter != '"';
        } else if (letter == '{') {
            start = depth++ == 0 ? at : start;
        } else if (depth > 0 && letter == '}') {
            if (--depth == 0) {
                objects.push_back(text.substr(start, at + 1 - start));
            }
        } else {
            inString = depth > 0 && letter == '"';
        }
    }
    return depth == 0 ? objects : std::vector<std::string_view>();
}

std::optional<ReadAnswer> readObject(std::string_view text, const Strings& names)
{
    Json object;
    try {
        object = parseJson(text);
    } catch (const InputError&) {
        return std::nullopt;
    }
    std::vector<std::optional<std::size_t>> choices;
    std::string reason;
    for (const auto& item : object.items()) {
        const std::string value = item.value().is_string() ? item.value().get<std::string>() : "";
        if (sameName(item.key(), "action")) {
            choices.push_back(positionOf(value, names));
        } else if (sameName(item.key(), "reason") || sameName(item.key(), "reasoning")) {
            reason = value;
        }
    }
    return choices.size() == 1 && choices[0] ? std::optional(ReadAnswer{*choices[0], reason}) : std::nullopt;
}

} // namespace

std::optional<ReadAnswer> readAnswer(std::string_view text, const Strings& actionNames, bool cutOff)
{
    text = afterThinking(text);
    const auto objects = objectsIn(text);
    if (cutOff && (objects.size() != 1 || objects[0] != text)) {
        return std::nullopt;
    }
    if (objects.empty()) {
        constexpr std::string_view kDecoration = "*_`\"'.! \r\n";
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(kDecoration)));
        const auto choice = positionOf(text.substr(0, text.find_last_not_of(kDecoration) + 1), actionNames);
        return choice ? std::optional(ReadAnswer{*choice}) : std::nullopt;
    }
    std::optional<ReadAnswer> answer;
    for (const auto object : objects) {
        const auto next = readObject(object, actionNames);
        if (!next || (answer && answer->choice != next->choice)) {
            return std::nullopt;
        }
        answer = next;
    }
    return answer;
}

} // namespace netdojo
