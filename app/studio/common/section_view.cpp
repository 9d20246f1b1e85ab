// SPDX-License-Identifier: MIT
#include "app/studio/common/section_view.h"

#include "app/studio/common/chart_view.h"
#include "app/studio/common/table_view.h"
#include "app/studio/common/widgets.h"

#include <QElapsedTimer>

namespace netdojo {
namespace {

constexpr int kBuildSliceMs = 6;

void addCaption(QVBoxLayout* layout, const std::string& title, const std::string& note, bool flat)
{
    auto* noteLabel = new ElidedLabel(TextRole::Muted);
    noteLabel->setText(qstr(note));
    noteLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* titleLabel = new ElidedLabel(flat ? TextRole::Heading : TextRole::Title);
    titleLabel->setText(qstr(title));
    QHBoxLayout* row = newRow({titleLabel, noteLabel});
    row->setStretch(1, 1);
    layout->addLayout(row);
}

void addContent(QVBoxLayout* layout, const Note& note, bool flat)
{
    const bool plain = flat && note.badge.text.empty();
    QLabel* headline = newParagraph(qstr(note.headline), plain ? TextRole::Heading : TextRole::Headline);
    QHBoxLayout* row = newRow({headline});
    row->setStretch(0, 1);
    if (!note.badge.text.empty()) {
        row->addWidget(new CellLabel(note.badge));
    }
    layout->addLayout(row);
    for (const auto& line : note.lines) {
        layout->addWidget(newParagraph(qstr(line), plain ? TextRole::Body : TextRole::Muted));
    }
    if (!note.code.empty()) {
        layout->addWidget(newParagraph(qstr(note.code), TextRole::Code));
    }
}

void addContent(QVBoxLayout* layout, const Table& table, bool flat)
{
    addCaption(layout, table.title, table.note, flat);
    layout->addWidget(new TableView(table));
    layout->addStretch();
}

void addContent(QVBoxLayout* layout, const Chart& chart, bool flat)
{
    addCaption(layout, chart.title, chart.note, flat);
    auto* view = new ChartView;
    view->setChart(chart);
    const int line = view->fontMetrics().height();
    view->setMinimumHeight(line * (chart.rows.empty() ? 12 : 4 + (2 * static_cast<int>(chart.rows.size()))));
    layout->addWidget(view, 1);
}

} // namespace

SectionView::SectionView(Look look) : m_look(look)
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&m_builder, &QTimer::timeout, this, &SectionView::addPendingLines);
}

void SectionView::restart()
{
    m_pending.clear();
    auto* content = new QWidget;
    m_layout = m_look == Look::Cards ? makeCanvas(content) : new QVBoxLayout(content);
    m_layout->setSpacing(m_look == Look::Cards ? 8 : 12);
    setWidget(content);
}

void SectionView::setSection(const Section& section)
{
    restart();
    m_layout->addStretch(1);
    m_section = section;
    for (const auto& line : linesOf(m_section)) {
        if (m_look == Look::Cards) {
            m_pending.push_back(line);
        } else {
            std::ranges::for_each(line, [this](const Block* block) { m_pending.push_back({block}); });
        }
    }
    m_builder.start();
    addPendingLines();
}

void SectionView::setHint(const QString& hint)
{
    restart();
    m_layout->addWidget(newHint(hint));
}

void SectionView::addPendingLines()
{
    QElapsedTimer spent;
    spent.start();
    for (; !m_pending.empty() && spent.elapsed() < kBuildSliceMs; m_pending.pop_front()) {
        auto* row = new QHBoxLayout;
        m_layout->insertLayout(m_layout->count() - 1, row);
        for (const Block* block : m_pending.front()) {
            QWidget* card = newBlock(*block);
            row->addWidget(card, 1);
            card->show();
        }
    }
    if (m_pending.empty()) {
        m_builder.stop();
    }
}

QWidget* SectionView::newBlock(const Block& block) const
{
    auto* frame = new QFrame;
    QVBoxLayout* layout = makeCard(frame);
    if (m_look == Look::Flat) {
        frame->setObjectName({});
        layout->setContentsMargins({});
    }
    frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    std::visit([&](const auto& content) { addContent(layout, content, m_look == Look::Flat); }, block);
    return frame;
}

QWidget* newHint(const QString& text)
{
    QLabel* label = newParagraph(text, TextRole::Muted);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(16);
    return label;
}

} // namespace netdojo
