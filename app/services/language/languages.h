// SPDX-License-Identifier: MIT
#pragma once

#include <QLocale>

#include <vector>

namespace netdojo {

struct LanguageChoice {
    /// Empty for "as the system".
    QString code;
    QString name;
};

std::vector<LanguageChoice> languageChoices();

/// NETDOJO_LANGUAGE, or else the studio's setting.
QString chosenLanguage();

/// Translates all text from here on, and sets the locale of numbers and dates. Call it before any thread starts.
void useLanguage(const QString& code);

/// The code of the language that text is in, which is English where the system's has no translation.
QString textLanguage();

/// How to write counts and dates on this thread.
QLocale screenLocale();

} // namespace netdojo
