// SPDX-License-Identifier: MIT
#include "app/services/language/stored_text.h"

#include "app/services/application.h"
#include "core/base/text.h"

#include <QFile>
#include <QTranslator>

#include <fmt/args.h>

namespace netdojo {
namespace {

// Longer and deeper text is not ours, and matching it would take long.
constexpr qsizetype kLongestText = 1000;
constexpr int kDeepestText = 24;
constexpr qsizetype kMostRemembered = 20'000;

const QRegularExpression& placeholder()
{
    static const QRegularExpression pattern(R"(\{(\d*)(:[^}]*)?\})");
    return pattern;
}

/// A placeholder with a format takes a number. The others take any text whose brackets are closed.
QRegularExpression recogniserOf(const QString& pattern)
{
    QString expression;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(pattern)) {
        expression += QRegularExpression::escape(pattern.mid(end, match.capturedStart() - end));
        expression += match.captured(2).isEmpty() ? R"(((?:[^()]|\((?:[^()]|\([^()]*\))*\))+?))" : R"(([-<>\d.e+]+))";
        end = match.capturedEnd();
    }
    return QRegularExpression(
        QRegularExpression::anchoredPattern(expression + QRegularExpression::escape(pattern.mid(end))));
}

} // namespace

StoredText::StoredText(const QTranslator& translator, QChar decimalPoint)
    : m_translator(translator), m_decimalPoint(decimalPoint)
{
    // The most particular pattern comes first in the file.
    QFile patterns(":/translations/stored-patterns.txt");
    const QByteArray lines = patterns.open(QIODevice::ReadOnly) ? patterns.readAll() : QByteArray();
    for (const QString& english : QString::fromUtf8(lines).split('\n', Qt::SkipEmptyParts)) {
        const QString translation = lookUp(english);
        m_patterns.push_back(
            {recogniserOf(english),
             QString(translation.isEmpty() ? english : translation).replace(placeholder(), R"({\1})").toStdString()});
    }
}

QString StoredText::translate(const QString& text) const
{
    if (text.size() > kLongestText) {
        return text;
    }
    const std::scoped_lock lock(m_mutex);
    if (!m_recent.contains(text)) {
        if (m_recent.size() >= kMostRemembered) {
            m_recent.clear();
        }
        m_recent.insert(text, translateWhole(text, 0));
    }
    return m_recent.value(text);
}

QString StoredText::lookUp(const QString& text) const
{
    return m_translator.translate("stored", text.toUtf8().constData());
}

QString StoredText::translateWhole(const QString& text, int depth) const
{
    if (QString whole = lookUp(text); !whole.isEmpty()) {
        return whole;
    }
    for (const Pattern& pattern : std::span(m_patterns).first(depth < kDeepestText ? m_patterns.size() : 0)) {
        if (const QRegularExpressionMatch match = pattern.english.match(text); match.hasMatch()) {
            fmt::dynamic_format_arg_store<fmt::format_context> values;
            for (const QString& value : match.capturedTexts().mid(1)) {
                values.push_back(translateValue(value, depth + 1).toStdString());
            }
            return qstr(fmt::vformat(pattern.translation, values));
        }
    }
    return text;
}

QString StoredText::translateValue(QString value, int depth) const
{
    static const QRegularExpression fraction(R"(\A[-<>]?\d+\.\d+%?\z)");
    return fraction.match(value).hasMatch() ? value.replace('.', m_decimalPoint) : translateWhole(value, depth);
}

} // namespace netdojo
