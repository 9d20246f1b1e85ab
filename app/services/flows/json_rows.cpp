// SPDX-License-Identifier: MIT
#include "app/services/flows/json_rows.h"

#include "core/base/json.h"

namespace netdojo::flows {
namespace {

/// Builds no tree: a log has millions of lines.
class Flattener final : public Json::json_sax_t
{
public:
    explicit Flattener(JsonRow& row) : m_row(row) {}

    bool null() override { return put(""); }
    bool boolean(bool value) override { return put(value ? "true" : "false"); }
    bool number_integer(Json::number_integer_t value) override { return put(std::to_string(value)); }
    bool number_unsigned(Json::number_unsigned_t value) override { return put(std::to_string(value)); }
    bool number_float(Json::number_float_t value, const std::string&) override { return put(fmt::format("{}", value)); }
    bool string(std::string& value) override { return put(value); }
    bool binary(Json::binary_t&) override { return false; }
    bool parse_error(std::size_t, const std::string&, const Json::exception&) override { return false; }

    bool start_object(std::size_t) override
    {
        m_prefixLengths.push_back(m_key.empty() ? 0 : m_key.size() + 1);
        m_key += m_key.empty() ? "" : ".";
        return m_prefixLengths.size() + m_openLists <= kMaxJsonDepth;
    }
    bool key(std::string& name) override
    {
        m_key.resize(m_prefixLengths.back());
        m_key += name;
        return m_key.size() <= kLongestKey;
    }
    bool end_object() override
    {
        m_key.resize(std::max<std::size_t>(m_prefixLengths.back(), 1) - 1);
        m_prefixLengths.pop_back();
        return true;
    }
    bool start_array(std::size_t) override
    {
        if (m_openLists++ == 0) {
            m_row.emplace_back(m_key, "");
        }
        return !m_prefixLengths.empty() && m_prefixLengths.size() + m_openLists <= kMaxJsonDepth;
    }
    bool end_array() override
    {
        --m_openLists;
        return true;
    }

private:
    static constexpr std::size_t kLongestKey = 1000;

    bool put(const std::string& text)
    {
        if (m_openLists == 0) {
            m_row.emplace_back(m_key, text);
        } else {
            m_row.back().second += m_row.back().second.empty() ? text : ',' + text;
        }
        return !m_prefixLengths.empty();
    }

    JsonRow& m_row;
    std::string m_key;
    std::vector<std::size_t> m_prefixLengths;
    std::size_t m_openLists = 0;
};

} // namespace

bool readJsonRow(std::string_view line, JsonRow& row)
{
    row.clear();
    Flattener flattener(row);
    return Json::sax_parse(line, &flattener);
}

} // namespace netdojo::flows
