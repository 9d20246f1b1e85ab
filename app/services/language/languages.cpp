// SPDX-License-Identifier: MIT
#include "app/services/language/languages.h"

#include "app/services/application.h"
#include "app/services/language/stored_text.h"

#include <QCoreApplication>
#include <QSettings>
#include <QTranslator>

namespace netdojo {
namespace {

/// One catalogue serves all classes, and the core, which has no Qt and so no class names to give.
class Catalogue final : public QTranslator
{
public:
    explicit Catalogue(const QString& code) { std::ignore = load(":/translations/netdojo_" + code); }

    QString translate(const char* context, const char* text, const char* comment = nullptr,
                      int count = -1) const override
    {
        return QTranslator::translate(std::string_view(context) == "stored" ? context : "text", text, comment, count);
    }
};

class QtLanguage final : public Language
{
public:
    QtLanguage(const QString& code, const QLocale& locale)
        : m_catalogue(code), m_decimalPoint(locale.decimalPoint() == "," ? ',' : '.')
    {
        // Qt's own words, such as Cancel, are asked for first.
        QCoreApplication::installTranslator(&m_catalogue);
        if (m_qtCatalogue.load(":/translations/qtbase_" + code)) {
            QCoreApplication::installTranslator(&m_qtCatalogue);
        }
        if (code != "en" || m_decimalPoint != '.') {
            m_stored.emplace(m_catalogue, QChar(m_decimalPoint));
        }
    }

    std::string translate(const char* text) const override
    {
        const QString translation = m_catalogue.translate("text", text);
        return translation.isEmpty() ? text : translation.toStdString();
    }

    std::string translateStored(std::string_view text) const override
    {
        return m_stored ? m_stored->translate(qstr(text)).toStdString() : std::string(text);
    }

    char decimalPoint() const override { return m_decimalPoint; }

private:
    Catalogue m_catalogue;
    QTranslator m_qtCatalogue;
    char m_decimalPoint;
    std::optional<StoredText> m_stored;
};

QString languageInUse;

/// Takes tags such as "de-CH", the best first.
QString firstTranslated(const QStringList& tags)
{
    for (const QString& tag : tags) {
        for (const LanguageChoice& choice : languageChoices()) {
            const QLocale offered(choice.code);
            if (!choice.code.isEmpty() && offered.language() == QLocale(tag).language() &&
                offered.script() == QLocale(tag).script()) {
                return choice.code;
            }
        }
    }
    return "en";
}

} // namespace

std::vector<LanguageChoice> languageChoices()
{
    // A language is named in itself, so that its readers find it from any other.
    return {{"", qstr(tr("As the system"))}, {"en", "English"}, {"de", "Deutsch"}, {"zh_CN", "简体中文"}};
}

QString chosenLanguage()
{
    return qEnvironmentVariableIsSet("NETDOJO_LANGUAGE") ? qEnvironmentVariable("NETDOJO_LANGUAGE")
                                                         : openSettings()->value("language").toString();
}

void useLanguage(const QString& code)
{
    const QLocale system = QLocale::system();
    languageInUse = firstTranslated(code.isEmpty() ? system.uiLanguages() : QStringList(code));
    // The system knows the region, which decides between 1.000,5 and 1'000.5.
    const bool keepsRegion = code.isEmpty() || system.language() == QLocale(code).language();
    QLocale::setDefault(keepsRegion ? system : QLocale(code));
    setLanguage(std::make_unique<QtLanguage>(languageInUse, QLocale()));
}

QString textLanguage()
{
    return languageInUse;
}

QLocale screenLocale()
{
    return PlainText::isInForce() ? QLocale::c() : QLocale();
}

} // namespace netdojo
