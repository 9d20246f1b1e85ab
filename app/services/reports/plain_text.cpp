// SPDX-License-Identifier: MIT
#include "app/services/reports/plain_text.h"

#include "app/services/application.h"

#include <QRegularExpression>

namespace netdojo {
namespace {

std::string titleOf(const Table& table)
{
    return table.note.empty() ? table.title : fmt::format("{} ({})", table.title, table.note);
}

std::string tableText(const Table& table)
{
    std::vector<Row> rows = table.rows;
    if (!table.header.empty()) {
        rows.insert(rows.begin(), table.header);
    }
    std::vector<std::ptrdiff_t> widths;
    for (Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column].text = printable(row[column].text);
            widths[column] = std::max(widths[column], widthInLetters(row[column].text));
        }
    }
    std::string text = table.title.empty() ? "" : printable(titleOf(table)) + '\n';
    for (const Row& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string& cell = row[column].text;
            const std::string padding(static_cast<std::size_t>(widths[column] - widthInLetters(cell)), ' ');
            line += (column < table.textColumns ? cell + padding : padding + cell) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string escapeMarkdown(std::string_view text)
{
    static const QRegularExpression special(R"(([\\`*\[\]|~$#]|(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])))");
    return qstr(printable(text)).replace('&', "&amp;").replace('<', "&lt;").replace(special, R"(\\1)").toStdString();
}

std::string markdownRow(const Row& row)
{
    std::string line = "|";
    for (const Cell& cell : row) {
        line += fmt::format(" {0}{1}{0} |", cell.strong && !cell.text.empty() ? "**" : "", escapeMarkdown(cell.text));
    }
    return line + '\n';
}

std::string tableMarkdown(const Table& table)
{
    const std::size_t columns = table.rows.front().size();
    std::string text = table.title.empty() ? "" : fmt::format("**{}**\n\n", escapeMarkdown(titleOf(table)));
    text += markdownRow(table.header.empty() ? Row(columns) : table.header) + "|";
    for (std::size_t column = 0; column < columns; ++column) {
        text += column < table.textColumns ? "---|" : "--:|";
    }
    text += '\n';
    for (const Row& row : table.rows) {
        text += markdownRow(row);
    }
    return text;
}

std::string headlineOf(const Note& note)
{
    return note.badge.text.empty() ? note.headline : fmt::format("{}  ({})", note.headline, note.badge.text);
}

} // namespace

std::ptrdiff_t widthInLetters(const std::string& text)
{
    const QString letters = qstr(text);
    return letters.size() + std::ranges::count_if(letters, [](QChar letter) {
               const char16_t code = letter.unicode();
               return (code >= 0x2e80 && code <= 0xd7a3) || (code >= 0xff01 && code <= 0xff60);
           });
}

std::string printable(std::string_view text)
{
    static const QRegularExpression control(R"([\x00-\x1f\x7f-\x9f]+)");
    return qstr(text).replace(control, " ").toStdString();
}

std::string renderText(const Block& block)
{
    if (const auto* note = std::get_if<Note>(&block)) {
        std::string text = printable(headlineOf(*note)) + '\n';
        for (const auto& line : note->lines) {
            text += "  " + printable(line) + '\n';
        }
        return note->code.empty() ? text : text + "  " + printable(note->code) + '\n';
    }
    const auto* table = std::get_if<Table>(&block);
    return table ? tableText(*table) : "";
}

std::string renderText(const Section& section)
{
    Strings parts = collect(section.blocks, [](const Block& block) { return renderText(block); });
    std::erase(parts, "");
    return join(parts, "\n");
}

std::string renderMarkdown(const Block& block)
{
    if (const auto* note = std::get_if<Note>(&block)) {
        std::string text = "### " + escapeMarkdown(headlineOf(*note)) + '\n';
        for (const auto& line : note->lines) {
            text += '\n' + escapeMarkdown(line) + '\n';
        }
        return note->code.empty() ? text : text + "\n    " + printable(note->code) + '\n';
    }
    const auto* table = std::get_if<Table>(&block);
    return table ? tableMarkdown(*table) : "";
}

std::string renderMarkdown(const Report& report)
{
    Strings parts{fmt::format("# {}\n\n{}\n", escapeMarkdown(report.title), escapeMarkdown(report.subtitle))};
    for (const Section& section : report.sections) {
        parts.push_back("## " + escapeMarkdown(section.title) + '\n');
        for (const Block& block : section.blocks) {
            parts.push_back(renderMarkdown(block));
        }
    }
    std::erase(parts, "");
    return join(parts, "\n");
}

} // namespace netdojo
