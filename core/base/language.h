// SPDX-License-Identifier: MIT
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <string>

namespace netdojo {

/// How text and numbers are put for the person at the screen. The application supplies it; without one, all is English.
class Language
{
public:
    virtual ~Language() = default;
    virtual std::string translate(const char* text) const = 0;
    virtual std::string translateStored(std::string_view text) const = 0;
    virtual char decimalPoint() const = 0;
};

/// Call it before any thread starts.
void setLanguage(std::unique_ptr<const Language> language);

/// While one lives, this thread writes English and plain numbers, for programs and models to read.
class PlainText
{
public:
    PlainText();
    ~PlainText();
    PlainText(const PlainText&) = delete;
    PlainText& operator=(const PlainText&) = delete;

    static bool isInForce();
};

char decimalPoint();

/// A number that is formatted as usual, but with the user's decimal point.
template <class Real>
struct LocalNumber {
    Real value = 0;
};

/// Fills the {} placeholders of a pattern that needs no translation, with numbers as the user writes them.
template <class... Values>
std::string localised(std::string_view pattern, const Values&... values)
{
    const auto adapted = []<class Value>(const Value& value) -> decltype(auto) {
        if constexpr (std::is_floating_point_v<Value>) {
            return LocalNumber<Value>{value};
        } else {
            return (value);
        }
    };
    return [pattern](const auto&... ready) {
        return fmt::vformat(pattern, fmt::make_format_args(ready...));
    }(adapted(values)...);
}

std::string tr(const char* text);

/// Translates `text`, then fills its {} placeholders.
template <class First, class... Rest>
std::string tr(const char* text, const First& first, const Rest&... rest)
{
    return localised(tr(text), first, rest...);
}

/// For text that is stored, exported or sent to a model. It stays English, so that no result depends on the language.
template <class... Values>
std::string trLater(const char* text, const Values&... values)
{
    return fmt::vformat(text, fmt::make_format_args(values...));
}

/// What to show for text from trLater(), or for a name in a built-in file. Any other text comes back as it is.
std::string translated(std::string_view text);

} // namespace netdojo

template <class Real>
struct fmt::formatter<netdojo::LocalNumber<Real>> : fmt::formatter<Real> {
    auto format(netdojo::LocalNumber<Real> number, fmt::format_context& context) const
    {
        fmt::memory_buffer digits;
        fmt::format_context own(fmt::appender(digits), context.args());
        fmt::formatter<Real>::format(number.value, own);
        std::ranges::replace(digits, '.', netdojo::decimalPoint());
        return fmt::format_to(context.out(), "{}", std::string_view(digits.data(), digits.size()));
    }
};
