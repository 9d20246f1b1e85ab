// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json_fwd.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace netdojo {

constexpr std::size_t kMaxJsonDepth = 32;
constexpr std::size_t kMaxJsonKeys = 500;

/// Parses untrusted text. Refuses deep nesting, huge objects and keys given twice.
Json parseJson(std::string_view text);

/// Never throws: bytes that are not UTF-8 become replacement characters.
std::string toText(const Json& json, int indent = -1);

/// Without a decimal point if it is whole.
Json tidyNumber(double number);

/// The start of every stored document.
Json newDocument(std::string_view format, int version);

struct Range {
    double low = 0;
    double high = 1;
    bool whole = false;
};

/// Throws an error naming `place` unless `value` is a number in `range`.
double checkedNumber(const Json& value, const Range& range, std::string_view place);

/// A view of a JSON object whose getters throw errors that name the faulty field.
class JsonObject
{
public:
    explicit JsonObject(const Json& json, std::string path = {});
    JsonObject(Json&& json, std::string path = {}) = delete;

    const Json& json() const { return *m_json; }
    bool has(std::string_view key) const;
    std::string place(std::string_view key) const;

    /// In alphabetical order, so that nothing depends on how a tool ordered the file.
    Strings keys() const;
    void allowOnly(const Strings& known) const;

    /// Checks "format" and "version" where they are given.
    void expectFormat(std::string_view format, int newestVersion) const;

    const Json& value(std::string_view key) const;
    double number(std::string_view key, const Range& range) const;
    double number(std::string_view key, const Range& range, double fallback) const;
    bool flag(std::string_view key, bool fallback) const;
    std::string text(std::string_view key) const;
    std::string text(std::string_view key, std::string_view fallback) const;
    JsonObject object(std::string_view key) const;
    std::vector<JsonObject> objects(std::string_view key, std::size_t fewest, std::size_t most) const;
    std::vector<double> numbers(std::string_view key, const Range& range, std::size_t most) const;
    Strings texts(std::string_view key) const;

private:
    const Json& list(std::string_view key, std::size_t fewest, std::size_t most) const;

    const Json* m_json;
    std::string m_path;
};

} // namespace netdojo
