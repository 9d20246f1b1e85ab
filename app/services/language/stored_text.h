// SPDX-License-Identifier: MIT
#pragma once

#include <QHash>
#include <QRegularExpression>

#include <mutex>
#include <optional>
#include <vector>

class QTranslator;

namespace netdojo {

/// Translates English text that trLater() once filled in, by finding the pattern that it came from.
class StoredText
{
public:
    StoredText(const QTranslator& translator, QChar decimalPoint);

    /// Any thread may call it.
    QString translate(const QString& text) const;

private:
    struct Pattern {
        QRegularExpression english;
        /// With bare placeholders, since the values are text by now.
        std::string translation;
        /// How many of its values must be ours. Users write "{} and {}" too, so there it is all; in "{}: {}", one.
        qsizetype fewestKnown = 0;
    };

    QString lookUp(const QString& text) const;
    std::optional<QString> recognise(const QString& text, int& partsSeen) const;

    const QTranslator& m_translator;
    QChar m_decimalPoint;
    std::vector<Pattern> m_patterns;
    mutable std::mutex m_mutex;
    mutable QHash<QString, QString> m_recent;
};

} // namespace netdojo
