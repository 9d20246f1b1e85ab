// SPDX-License-Identifier: MIT
#include "app/studio/help/manual_window.h"

#include "app/studio/common/theme.h"
#include "app/studio/common/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>

namespace netdojo {
namespace {

enum PageRole : std::uint16_t { FileRole = Qt::UserRole, MarkdownRole };

QString manualFile(const QString& name)
{
    QFile file(":/manual/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As web views of Markdown name a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_pages(new QListWidget), m_text(new QTextBrowser)
{
    setWindowTitle(tr("NetDojo manual"));
    m_search->setObjectName("searchManual");
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(tr("Search the manual"));
    m_search->setClearButtonEnabled(true);
    m_pages->setAccessibleName(tr("Pages"));
    m_text->setAccessibleName(tr("Page"));
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(16);

    auto* side = new QVBoxLayout;
    side->addWidget(m_search);
    side->addWidget(m_pages);
    side->addWidget(newParagraph(tr("The manual is in English."), TextRole::Muted));
    auto* columns = new QHBoxLayout(this);
    columns->addLayout(side, 1);
    columns->addWidget(m_text, 4);
    resizeInLines(this, 66, 44);

    listPages();
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualWindow::showPage);
    connect(m_pages, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* page) { showPage(page->data(FileRole).toString()); });
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_text->find(m_search->text())) {
            search();
        }
    });
}

void ManualWindow::listPages()
{
    // The README's table is the one list of the pages, in reading order.
    static const QRegularExpression link(R"(\[([^\]]+)\]\(docs/([\w-]+\.md)\))");
    const QString contents = manualFile("README.md").section("## Manual", 1).section("\n## ", 0, 0);
    for (const QRegularExpressionMatch& match : link.globalMatch(contents)) {
        auto* page = new QListWidgetItem(match.captured(1), m_pages);
        page->setData(FileRole, match.captured(2));
        page->setData(MarkdownRole, manualFile("docs/" + match.captured(2)));
    }
}

void ManualWindow::showPage(const QUrl& link)
{
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(FileRole) == link.path()) {
            const QSignalBlocker quiet(m_pages);
            m_pages->setCurrentRow(row);
            m_text->setMarkdown(m_pages->item(row)->data(MarkdownRole).toString());
            layOutPage();
        }
    }
    scrollToHeading(link.fragment());
}

void ManualWindow::layOutPage()
{
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setNonBreakableLines(false);
            format.setBackground(theme().canvas);
        } else if (format.headingLevel() > 1) {
            format.setTopMargin(18);
            format.setBottomMargin(6);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : m_text->document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderBrush(theme().line);
            format.setBorderCollapse(true);
            format.setCellPadding(4);
            format.setTopMargin(8);
            format.setBottomMargin(12);
            table->setFormat(format);
        }
    }
}

void ManualWindow::scrollToHeading(const QString& anchor)
{
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor) {
            m_text->setTextCursor(QTextCursor(block));
            m_text->verticalScrollBar()->setValue(
                static_cast<int>(m_text->document()->documentLayout()->blockBoundingRect(block).top()));
        }
    }
}

void ManualWindow::search()
{
    QListWidgetItem* best = nullptr;
    for (int row = 0; row < m_pages->count(); ++row) {
        QListWidgetItem* page = m_pages->item(row);
        page->setHidden(!page->data(MarkdownRole).toString().contains(m_search->text(), Qt::CaseInsensitive));
        best = !page->isHidden() && (!best || page == m_pages->currentItem()) ? page : best;
    }
    if (best) {
        m_pages->setCurrentItem(best);
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(m_search->text());
    }
}

} // namespace netdojo
