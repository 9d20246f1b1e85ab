// SPDX-License-Identifier: MIT
#include "app/services/reports/pdf.h"

#include "app/services/application.h"
#include "app/services/reports/paper_colours.h"
#include "app/services/reports/plain_text.h"
#include "app/services/reports/svg.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgRenderer>

#include <numeric>

namespace netdojo {
namespace {

// Lengths are in the units of a page of this resolution.
constexpr int kDotsPerInch = 288;
constexpr double kGap = 44;
constexpr double kCellGap = 14;
constexpr double kDotRoomOnPage = 34;
constexpr double kWidestChart = 1250;

/// A piece of a block that is never split between pages.
struct Strip {
    double height = 0;
    /// Paints it with its top left corner at the origin.
    std::function<void()> paint;
    /// It may not be the last on a page.
    bool leads = false;
};
using Strips = std::vector<Strip>;

double heightOf(std::span<const Strip> strips)
{
    return std::accumulate(strips.begin(), strips.end(), 0.0,
                           [](double sum, const Strip& strip) { return sum + strip.height; });
}

QFont pageFont(double points, bool bold = false)
{
    QFont font;
    font.setPointSizeF(points);
    font.setBold(bold);
    return font;
}

QRgb inkOf(Tone tone)
{
    return paper::kInks[static_cast<std::size_t>(tone)];
}

class PdfPages
{
public:
    explicit PdfPages(QPdfWriter& writer) : m_writer(writer), m_painter(&writer), m_bottom(writer.height() - (2 * kGap))
    {
    }

    void write(const Report& report)
    {
        const double width = m_writer.width();
        flow({text(report.title, pageFont(17, true), paper::kText, width),
              text(report.subtitle, pageFont(8.5), paper::kMuted, width)});
        for (const Section& section : report.sections) {
            m_top = m_top > 0.6 * m_bottom ? turnPage() : m_top + kGap;
            flow({text(section.title, pageFont(12.5, true), paper::kText, width)});
            for (const auto& line : linesOf(section)) {
                writeLine(line, width);
            }
        }
        numberPage();
    }

private:
    void writeLine(const std::vector<const Block*>& line, double width)
    {
        const auto stripsOf = [this](const Block* block, double room) {
            return std::visit([&](const auto& content) { return strips(content, room); }, *block);
        };
        const double half = (width - (2 * kGap)) / 2;
        const Strips left = stripsOf(line.front(), half);
        const Strips right = stripsOf(line.back(), half);
        const double height = std::max(heightOf(left), heightOf(right));
        if (line.size() == 1 || height > m_bottom / 2) {
            std::ranges::for_each(line, [&](const Block* block) { flow(stripsOf(block, width)); });
            return;
        }
        const double top = m_top + height > m_bottom ? turnPage() : m_top;
        flow(left);
        m_top = top;
        flow(right, width - half);
        m_top = top + height + kGap;
    }

    void flow(const Strips& pieces, double left = 0)
    {
        // A short block moves to the next page whole.
        if (const double height = heightOf(pieces); height < m_bottom / 4 && m_top + height > m_bottom) {
            turnPage();
        }
        for (auto strip = pieces.begin(); strip != pieces.end(); ++strip) {
            const auto last = std::find_if_not(strip, pieces.end() - 1, std::mem_fn(&Strip::leads));
            if (m_top > 0 && m_top + heightOf({strip, last + 1}) > m_bottom) {
                turnPage();
            }
            m_painter.save();
            m_painter.translate(left, m_top);
            strip->paint();
            m_painter.restore();
            m_top += strip->height;
        }
        m_top += kGap;
    }

    double turnPage()
    {
        numberPage();
        m_writer.newPage();
        return m_top = 0;
    }

    void numberPage()
    {
        m_painter.setFont(pageFont(8));
        m_painter.setPen(QColor(paper::kMuted));
        m_painter.drawText(QRectF(0, 0, m_writer.width(), m_writer.height()), Qt::AlignHCenter | Qt::AlignBottom,
                           QString::number(++m_page));
    }

    QSizeF measure(const QString& content, const QFont& font, double width, const QTextOption& option)
    {
        m_painter.setFont(font);
        return m_painter.boundingRect(QRectF(0, 0, width, 1e6), content, option).size();
    }

    Strip text(const std::string& content, const QFont& font, QRgb ink, double width,
               Qt::Alignment alignment = Qt::AlignLeft)
    {
        QTextOption option(alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        const QString line = qstr(printable(content));
        const double height = measure(line, font, width, option).height();
        return {height + 6, [=, this] {
                    m_painter.setFont(font);
                    m_painter.setPen(QColor(ink));
                    m_painter.drawText(QRectF(0, 3, width, height), line, option);
                }};
    }

    Strip caption(const std::string& title, const std::string& note, double width)
    {
        const Strip first = text(title, pageFont(9, true), paper::kText, width);
        const Strip second = text(note, pageFont(7), paper::kMuted, width);
        const auto paint = [=, this] {
            first.paint();
            m_painter.translate(0, first.height - 6);
            second.paint();
        };
        return {first.height + (note.empty() ? 0 : second.height), paint, true};
    }

    Strips strips(const Note& note, double width)
    {
        Strips pieces{text(note.headline, pageFont(10.5, true), paper::kText, width)};
        if (!note.badge.text.empty()) {
            pieces.push_back(text(note.badge.text, pageFont(9, true), inkOf(note.badge.tone), width));
        }
        for (const auto& line : note.lines) {
            pieces.push_back(text(line, pageFont(8.5), paper::kText, width));
        }
        QFont fixed = pageFont(8);
        fixed.setFamily("monospace");
        fixed.setStyleHint(QFont::TypeWriter);
        for (const auto& line : split(note.code, '\n')) {
            pieces.push_back(text(line, fixed, paper::kMuted, width));
        }
        return pieces;
    }

    Strips strips(const Chart& chart, double width)
    {
        const SvgImage image = renderSvg(chart);
        const QSizeF size = QSizeF(image.width, image.height) * (std::min(width, kWidestChart) / image.width);
        return {caption(chart.title, chart.note, width),
                {size.height(), [=, this] {
                     m_painter.setFont(pageFont(8));
                     QSvgRenderer(QByteArray::fromStdString(image.markup)).render(&m_painter, QRectF({}, size));
                 }}};
    }

    Strips strips(const Table& table, double width)
    {
        const std::vector<double> widths = columnWidths(table, width);
        Strips pieces{caption(table.title, table.note, width)};
        if (!table.header.empty()) {
            pieces.push_back(rowStrip(table.header, widths, table.textColumns, true));
        }
        for (const Row& row : table.rows) {
            pieces.push_back(rowStrip(row, widths, table.textColumns, false));
        }
        return pieces;
    }

    std::vector<double> columnWidths(const Table& table, double width)
    {
        std::vector<int> widths(table.rows.front().size());
        const auto widen = [&](const Row& row) {
            for (std::size_t column = 0; column < row.size(); ++column) {
                const Cell& cell = row[column];
                const double wanted = measure(qstr(cell.text), cellFont(cell), 1e6, {}).width() + 2 + (2 * kCellGap) +
                                      (cell.agentId.empty() ? 0 : kDotRoomOnPage);
                widths[column] = std::max(widths[column], static_cast<int>(std::ceil(std::min(wanted, width))));
            }
        };
        widen(table.header);
        std::ranges::for_each(table.rows, widen);
        const std::vector<int> shared = shareWidth(widths, static_cast<int>(width));
        return {shared.begin(), shared.end()};
    }

    static QFont cellFont(const Cell& cell) { return pageFont(7.5, cell.strong || cell.tone != Tone::Plain); }

    Strip rowStrip(const Row& row, const std::vector<double>& widths, std::size_t textColumns, bool isHeader)
    {
        Strips texts;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Cell& cell = row[column];
            texts.push_back(text(cell.text, cellFont(cell), isHeader ? paper::kMuted : inkOf(cell.tone),
                                 widths[column] - (2 * kCellGap) - (cell.agentId.empty() ? 0 : kDotRoomOnPage),
                                 column < textColumns ? Qt::AlignLeft : Qt::AlignRight));
        }
        const double height = std::ranges::max(texts, {}, &Strip::height).height + 6;
        const auto paint = [=, this] {
            for (std::size_t column = 0; column < row.size(); ++column) {
                paintCell(row[column], texts[column], {widths[column], height}, column >= textColumns);
                m_painter.translate(widths[column], 0);
            }
        };
        return {height, paint, isHeader};
    }

    void paintCell(const Cell& cell, const Strip& content, QSizeF size, bool alignedRight)
    {
        m_painter.save();
        if (cell.heat) {
            QColor tint(paper::kAccent);
            tint.setAlphaF(static_cast<float>(tintOf(*cell.heat)));
            m_painter.fillRect(QRectF({}, size), tint);
        }
        m_painter.fillRect(QRectF(0, size.height() - 1.5, size.width(), 1.5), QColor(paper::kLine));
        m_painter.translate(kCellGap, 3);
        if (!cell.agentId.empty()) {
            const double room = size.width() - (2 * kCellGap) - kDotRoomOnPage;
            const double indent =
                alignedRight ? std::max(0.0, room - measure(qstr(cell.text), cellFont(cell), 1e6, {}).width()) : 0;
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(QColor(qstr(agentStyle(cell.agentId).colour)));
            m_painter.drawEllipse(QPointF(indent + 11, 21), 11, 11);
            m_painter.translate(kDotRoomOnPage, 0);
        }
        content.paint();
        m_painter.restore();
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    double m_bottom;
    double m_top = 0;
    int m_page = 0;
};

} // namespace

std::string renderPdf(const Report& report)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(qstr(report.title));
    writer.setCreator("NetDojo");
    writer.setResolution(kDotsPerInch);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {18, 18, 18, 12}, QPageLayout::Millimeter});
    PdfPages(writer).write(report);
    return buffer.data().toStdString();
}

} // namespace netdojo
