// SPDX-License-Identifier: MIT
#include "app/services/language/stored_text.h"

#include "app/services/application.h"
#include "core/base/text.h"

#include <QFile>
#include <QTranslator>

#include <fmt/args.h>

namespace netdojo {
namespace {

// Text that is longer or has more parts is not ours, and matching it would take long.
constexpr qsizetype kLongestText = 1000;
constexpr int kMostParts = 200;
constexpr int kFewestTellingLetters = 9;
constexpr qsizetype kMostRemembered = 20'000;

const QRegularExpression& placeholder()
{
    static const QRegularExpression pattern(R"(\{(\d*)(:[^}]*)?\})");
    return pattern;
}

/// {:s} takes a word, and any other format a number. A bare {} takes any text whose brackets are closed.
QRegularExpression recogniserOf(const QString& pattern)
{
    QString expression;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : placeholder().globalMatch(pattern)) {
        expression += QRegularExpression::escape(pattern.mid(end, match.capturedStart() - end));
        const char* formatted = match.captured(2) == ":s" ? R"((\S+))" : R"(([-<>\d.e+]+))";
        expression += match.captured(2).isEmpty() ? R"(((?:[^()]|\((?:[^()]|\([^()]*\))*\))+?))" : formatted;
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
        const auto letters = std::ranges::count_if(QString(english).remove(placeholder()),
                                                   [](QChar letter) { return letter.isLetter(); });
        const bool isTelling = letters >= kFewestTellingLetters || english.contains("{:s}");
        const qsizetype allValues = english.count(placeholder());
        const qsizetype unlessTelling = letters == 0 ? 1 : allValues;
        const qsizetype fewestKnown = isTelling ? 0 : unlessTelling;
        m_patterns.push_back(
            {recogniserOf(english),
             QString(translation.isEmpty() ? english : translation).replace(placeholder(), R"({\1})").toStdString(),
             fewestKnown});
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
        int partsSeen = 0;
        m_recent.insert(text, recognise(text, partsSeen).value_or(text));
    }
    return m_recent.value(text);
}

QString StoredText::lookUp(const QString& text) const
{
    return m_translator.translate("stored", text.toUtf8().constData());
}

std::optional<QString> StoredText::recognise(const QString& text, int& partsSeen) const
{
    static const QRegularExpression number(R"(\A[-<>]?\d+(\.\d+)?%?\z)");
    if (QString whole = lookUp(text); !whole.isEmpty()) {
        return whole;
    }
    if (partsSeen++ > 0 && number.match(text).hasMatch()) {
        return QString(text).replace('.', m_decimalPoint);
    }
    for (const Pattern& pattern : std::span(m_patterns).first(partsSeen < kMostParts ? m_patterns.size() : 0)) {
        const QRegularExpressionMatch match = pattern.english.match(text);
        qsizetype known = 0;
        fmt::dynamic_format_arg_store<fmt::format_context> values;
        for (int place = 1; place <= match.lastCapturedIndex(); ++place) {
            const auto value = recognise(match.captured(place), partsSeen);
            known += value ? 1 : 0;
            values.push_back(value.value_or(match.captured(place)).toStdString());
        }
        if (match.hasMatch() && known >= pattern.fewestKnown) {
            return qstr(fmt::vformat(pattern.translation, values));
        }
    }
    return std::nullopt;
}

} // namespace netdojo
