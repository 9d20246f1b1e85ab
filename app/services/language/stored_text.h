// SPDX-License-Identifier: MIT
#pragma once

#include <QHash>
#include <QRegularExpression>

#include <mutex>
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
    };

    QString lookUp(const QString& text) const;
    QString translateWhole(const QString& text, int depth) const;
    QString translateValue(QString value, int depth) const;

    const QTranslator& m_translator;
    QChar m_decimalPoint;
    std::vector<Pattern> m_patterns;
    mutable std::mutex m_mutex;
    mutable QHash<QString, QString> m_recent;
};

} // namespace netdojo
