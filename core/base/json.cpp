// SPDX-License-Identifier: MIT
#include "core/base/json.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace netdojo {
namespace {

/// Builds a document, and refuses a hostile shape as soon as it appears.
class CheckedBuilder final : public Json::json_sax_t
{
public:
    explicit CheckedBuilder(Json& document) : m_slot(&document) {}

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(Json::number_integer_t value) override { return put(value); }
    bool number_unsigned(Json::number_unsigned_t value) override { return put(value); }
    bool number_float(Json::number_float_t value, const std::string&) override { return put(value); }
    bool string(std::string& value) override { return put(value); }
    bool binary(Json::binary_t&) override { return false; }
    bool start_object(std::size_t) override { return enter(Json::value_t::object); }
    bool end_object() override { return leave(); }
    bool start_array(std::size_t) override { return enter(Json::value_t::array); }
    bool end_array() override { return leave(); }

    bool key(std::string& name) override
    {
        Json& object = *m_open[m_depth - 1];
        const std::size_t before = object.size();
        // Growing copies every member, and most objects are small.
        object.get_ref<Json::object_t&>().reserve(4);
        m_slot = &object[name];
        if (object.size() == before) {
            throw InputError(tr("The key \"{}\" is given twice.", name));
        }
        if (object.size() > kMaxJsonKeys) {
            throw InputError(tr("An object has more than {} keys.", kMaxJsonKeys));
        }
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override
    {
        std::string_view reason = error.what();
        reason.remove_prefix(reason.find(']') + 2);
        throw InputError(tr("Not valid JSON: {}", reason.substr(0, 300)));
    }

private:
    bool put(Json value)
    {
        if (m_depth > 0 && m_open[m_depth - 1]->is_array()) {
            m_slot = &m_open[m_depth - 1]->emplace_back();
        }
        *m_slot = std::move(value);
        return true;
    }

    bool enter(Json::value_t kind)
    {
        if (m_depth == kMaxJsonDepth) {
            throw InputError(tr("The JSON is nested more than {} levels deep.", kMaxJsonDepth));
        }
        put(Json(kind));
        m_open[m_depth++] = m_slot;
        return true;
    }

    bool leave()
    {
        --m_depth;
        return true;
    }

    /// Where the next value goes, unless it joins a list.
    Json* m_slot;
    std::array<Json*, kMaxJsonDepth> m_open{};
    std::size_t m_depth = 0;
};

[[noreturn]] void refuse(std::string_view place, const std::string& expected, const Json& found)
{
    throw InputError(tr("{} must be {}, not {}.", place, expected, toText(found).substr(0, 60)));
}

std::string checkedText(const Json& value, std::string_view place)
{
    if (!value.is_string()) {
        refuse(place, tr("text"), value);
    }
    return value.get<std::string>();
}

} // namespace

Json parseJson(std::string_view text)
{
    constexpr bool kAllowComments = true;
    Json document;
    CheckedBuilder builder(document);
    Json::sax_parse(text, &builder, Json::input_format_t::json, true, kAllowComments);
    return document;
}

std::string toText(const Json& json, int indent)
{
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json tidyNumber(double number)
{
    return std::abs(number) < 1e15 && number == std::floor(number) ? Json(static_cast<std::int64_t>(number))
                                                                   : Json(number);
}

Json newDocument(std::string_view format, int version)
{
    return {{"format", format}, {"version", version}};
}

double checkedNumber(const Json& value, const Range& range, std::string_view place)
{
    const double number = value.is_number() ? value.get<double>() : NAN;
    const bool inside = number >= range.low && number <= range.high;
    if (!inside || (range.whole && number != std::floor(number))) {
        refuse(place,
               range.whole ? tr("a whole number from {} to {}", range.low, range.high)
                           : tr("a number from {} to {}", range.low, range.high),
               value);
    }
    return number;
}

JsonObject::JsonObject(const Json& json, std::string path) : m_json(&json), m_path(std::move(path))
{
    if (!json.is_object()) {
        refuse(m_path.empty() ? tr("The document") : m_path, tr("a JSON object"), json);
    }
}

bool JsonObject::has(std::string_view key) const
{
    const auto found = m_json->find(key);
    return found != m_json->end() && !found->is_null();
}

std::string JsonObject::place(std::string_view key) const
{
    return m_path.empty() ? std::string(key) : fmt::format("{}.{}", m_path, key);
}

Strings JsonObject::keys() const
{
    Strings names;
    for (const auto& item : m_json->items()) {
        names.push_back(item.key());
    }
    std::ranges::sort(names);
    return names;
}

void JsonObject::allowOnly(const Strings& known) const
{
    for (const auto& key : keys()) {
        if (std::ranges::find(known, key) == known.end()) {
            throw unknownChoice(tr("key"), place(key), known);
        }
    }
}

void JsonObject::expectFormat(std::string_view format, int newestVersion) const
{
    if (const auto found = text("format", format); found != format) {
        throw InputError(tr(R"(This is a "{}" file, not a "{}" file.)", found, format));
    }
    if (const auto version = number("version", {1, 1e6, true}, 1); version > newestVersion) {
        throw InputError(tr("The file has version {}, and this NetDojo reads up to version {}. Update NetDojo.",
                            version, newestVersion));
    }
}

const Json& JsonObject::value(std::string_view key) const
{
    if (!has(key)) {
        throw InputError(tr("{} is missing.", place(key)));
    }
    return *m_json->find(key);
}

double JsonObject::number(std::string_view key, const Range& range) const
{
    return checkedNumber(value(key), range, place(key));
}

double JsonObject::number(std::string_view key, const Range& range, double fallback) const
{
    return has(key) ? number(key, range) : fallback;
}

bool JsonObject::flag(std::string_view key, bool fallback) const
{
    if (!has(key)) {
        return fallback;
    }
    if (!value(key).is_boolean()) {
        refuse(place(key), tr("true or false"), value(key));
    }
    return value(key).get<bool>();
}

std::string JsonObject::text(std::string_view key) const
{
    return checkedText(value(key), place(key));
}

std::string JsonObject::text(std::string_view key, std::string_view fallback) const
{
    return has(key) ? text(key) : std::string(fallback);
}

JsonObject JsonObject::object(std::string_view key) const
{
    return JsonObject(value(key), place(key));
}

const Json& JsonObject::list(std::string_view key, std::size_t fewest, std::size_t most) const
{
    const Json& items = value(key);
    if (!items.is_array() || items.size() < fewest || items.size() > most) {
        refuse(place(key),
               fewest == most ? tr("a list of {} items", most) : tr("a list of {} to {} items", fewest, most), items);
    }
    return items;
}

std::vector<JsonObject> JsonObject::objects(std::string_view key, std::size_t fewest, std::size_t most) const
{
    std::vector<JsonObject> result;
    for (const Json& item : list(key, fewest, most)) {
        result.emplace_back(item, fmt::format("{}.{}", place(key), result.size()));
    }
    return result;
}

std::vector<double> JsonObject::numbers(std::string_view key, const Range& range, std::size_t most) const
{
    std::vector<double> result;
    for (const Json& item : list(key, 1, most)) {
        result.push_back(checkedNumber(item, range, place(key)));
    }
    return result;
}

Strings JsonObject::texts(std::string_view key) const
{
    return collect(list(key, 0, kMaxJsonKeys), [&](const Json& item) { return checkedText(item, place(key)); });
}

} // namespace netdojo
