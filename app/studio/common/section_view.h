// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"

#include <QScrollArea>
#include <QTimer>

#include <deque>

class QVBoxLayout;

namespace netdojo {

/// Shows a report Section as cards, or flat for a narrow dock.
class SectionView : public QScrollArea
{
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Cards, Flat };

    explicit SectionView(Look look = Look::Cards);

    void setSection(const Section& section);

    /// Says what to do next, in place of any content.
    void setHint(const QString& hint);

private:
    void restart();
    void addPendingLines();
    QWidget* newBlock(const Block& block) const;

    Look m_look;
    Section m_section;

    /// Lines are added a few at a time, so that a long report never holds up the window.
    std::deque<std::vector<const Block*>> m_pending;
    QTimer m_builder;
    QVBoxLayout* m_layout = nullptr;
};

/// A widget that only says what to do next.
QWidget* newHint(const QString& text);

} // namespace netdojo
