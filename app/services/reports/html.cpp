// SPDX-License-Identifier: MIT
#include "app/services/reports/html.h"

#include "app/services/language/languages.h"
#include "app/services/reports/paper_colours.h"
#include "app/services/reports/svg.h"
#include "core/base/resources.h"

namespace netdojo {
namespace {

std::string styleSheet()
{
    return fmt::format(":root {{ --text: #{:06x}; --muted: #{:06x}; --line: #{:06x}; --good: #{:06x}; --bad: #{:06x}; "
                       "--caution: #{:06x}; }}\n{}",
                       paper::kText, paper::kMuted, paper::kLine, paper::kInks[1], paper::kInks[2], paper::kInks[3],
                       resource("report/report.css"));
}

std::string cellContent(const Cell& cell)
{
    constexpr std::array kTones{"", "good", "bad", "caution"};
    std::string html = escapeMarkup(cell.text);
    if (cell.tone != Tone::Plain) {
        html = fmt::format(R"(<span class="badge {}">{}</span>)", kTones[static_cast<std::size_t>(cell.tone)], html);
    }
    if (!cell.agentId.empty()) {
        html =
            fmt::format(R"(<span class="dot" style="background:{}"></span>{})", agentStyle(cell.agentId).colour, html);
    }
    return cell.strong ? "<b>" + html + "</b>" : html;
}

std::string rowHtml(const Row& row, std::string_view tag, std::size_t textColumns)
{
    std::string html = "<tr>";
    for (std::size_t column = 0; column < row.size(); ++column) {
        const Cell& cell = row[column];
        html += fmt::format("<{0}{1}{2}>{3}</{0}>", tag, column < textColumns ? "" : R"( class="figure")",
                            cell.heat ? fmt::format(R"( style="background:#{:06x}{:02x}")", paper::kAccent,
                                                    std::lround(255 * tintOf(*cell.heat)))
                                      : "",
                            cellContent(cell));
    }
    return html + "</tr>\n";
}

std::string caption(const std::string& title, const std::string& note)
{
    return fmt::format("<h3>{} <small>{}</small></h3>\n", escapeMarkup(title), escapeMarkup(note));
}

std::string blockHtml(const Note& note)
{
    std::string html =
        fmt::format(R"(<p class="headline">{} {}</p>)", escapeMarkup(note.headline), cellContent(note.badge));
    for (const auto& line : note.lines) {
        html += "<p>" + escapeMarkup(line) + "</p>\n";
    }
    return note.code.empty() ? html : html + "<pre>" + escapeMarkup(note.code) + "</pre>";
}

std::string blockHtml(const Table& table)
{
    std::string html = caption(table.title, table.note) + "<table>";
    html += table.header.empty() ? "" : rowHtml(table.header, "th", table.textColumns);
    for (const Row& row : table.rows) {
        html += rowHtml(row, "td", table.textColumns);
    }
    return html + "</table>";
}

std::string blockHtml(const Chart& chart)
{
    return caption(chart.title, chart.note) + renderSvg(chart).markup;
}

} // namespace

std::string renderHtml(const Report& report)
{
    std::string html = fmt::format(R"(<!doctype html>
<html lang="{3}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
<p class="subtitle">{2}</p>
)",
                                   escapeMarkup(report.title), styleSheet(), escapeMarkup(report.subtitle),
                                   textLanguage().replace('_', '-').toStdString());
    for (const Section& section : report.sections) {
        html += "<h2>" + escapeMarkup(section.title) + "</h2>\n<section>\n";
        for (const auto& line : linesOf(section)) {
            for (const Block* block : line) {
                html += fmt::format("<div class=\"card{}\">{}</div>\n", line.size() == 1 ? " wide" : "",
                                    std::visit([](const auto& content) { return blockHtml(content); }, *block));
            }
        }
        html += "</section>\n";
    }
    return html + "</body>\n</html>\n";
}

} // namespace netdojo
