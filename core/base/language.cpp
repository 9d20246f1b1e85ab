// SPDX-License-Identifier: MIT
#include "core/base/language.h"

namespace netdojo {
namespace {

std::unique_ptr<const Language> installedLanguage;
thread_local int plainScopes = 0;

const Language* languageInForce()
{
    return PlainText::isInForce() ? nullptr : installedLanguage.get();
}

} // namespace

void setLanguage(std::unique_ptr<const Language> language)
{
    installedLanguage = std::move(language);
}

PlainText::PlainText()
{
    ++plainScopes;
}

PlainText::~PlainText()
{
    --plainScopes;
}

bool PlainText::isInForce()
{
    return plainScopes > 0;
}

char decimalPoint()
{
    return languageInForce() ? languageInForce()->decimalPoint() : '.';
}

std::string tr(const char* text)
{
    return languageInForce() ? languageInForce()->translate(text) : text;
}

std::string translated(std::string_view text)
{
    return languageInForce() ? languageInForce()->translateStored(text) : std::string(text);
}

} // namespace netdojo
