// SPDX-License-Identifier: MIT
#include "app/services/reports/csv.h"

#include "app/services/reports/flagged_flows.h"
#include "app/services/reports/grade_section.h"
#include "app/services/reports/wording.h"

namespace netdojo {
namespace {

std::string csvText(std::string_view text)
{
    std::string field = "\"";
    if (trimmed(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0) {
        field += '\'';
    }
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return field + '"';
}

std::string flaggedCsv(const Runs& runs)
{
    const auto line = [](const Row& row) {
        return join(collect(row, [](const Cell& cell) { return csvText(cell.text); }), ",") + "\r\n";
    };
    std::string csv;
    std::string header;
    for (const RunPtr& run : runs) {
        const Table table = flaggedTable(*run, SIZE_MAX);
        if (std::string own = "task,agent," + line(table.header); own != header) {
            csv += header = std::move(own);
        }
        const std::string start = fmt::format("{},{},", csvText(run->task->id), csvText(agentTitle(*run)));
        std::ranges::for_each(table.rows, [&](const Row& row) { csv += start + line(row); });
    }
    return csv;
}

} // namespace

std::string renderCsv(const Runs& runs)
{
    const PlainText plain;
    if (std::ranges::none_of(runs, [](const RunPtr& run) { return run->task->graded; })) {
        return flaggedCsv(runs);
    }
    std::string csv = "run_id,task,agent,label,status,seed,score,passed,total_reward,run_score,run_low,run_high,"
                      "decided_by,explanation,command\r\n";
    for (const RunPtr& run : runs) {
        const std::string start =
            fmt::format("{},{},{},{},{}", run->id > 0 ? std::to_string(run->id) : "", csvText(run->task->id),
                        csvText(agentTitle(*run)), csvText(run->label), statusKey(run->status));
        const Estimate score = run->results.score();
        const Strings sources = collect(
            run->decidedBy(), [](const auto& entry) { return fmt::format("{}: {}", entry.first, entry.second); });
        const std::string summary =
            fmt::format("{},{}", score.mean,
                        score.interval ? fmt::format("{},{}", score.interval->low, score.interval->high) : ",");

        // The long texts stand once per run, in its first row.
        std::string texts =
            join({csvText(join(sources)), csvText(join(gradeNote(*run).lines, " ")), csvText(run->command())}, ",");
        if (!run->hasGrade()) {
            csv += fmt::format("{},,,,,,,,{}\r\n", start, texts);
            continue;
        }
        for (const SeedResult& seed : run->results.seeds) {
            csv += fmt::format("{},{},{},{},{},{},{}\r\n", start, seed.seed, seed.score, seed.passed, seed.totalReward,
                               summary, texts);
            texts = ",,";
        }
    }
    return csv;
}

std::string renderCsv(const Chart& chart)
{
    std::string csv = chart.rows.empty()
                          ? fmt::format("series,{},{},low,high\r\n", csvText(chart.xTitle), csvText(chart.yTitle))
                          : fmt::format("series,{},low,high\r\n", csvText(chart.xTitle));
    for (const Series& series : chart.series) {
        const auto& points = series.points;
        if (series.kind == Series::Kind::Estimate) {
            csv += fmt::format("{},{},{},{}\r\n", csvText(series.name), points[1].x, points[0].x, points[2].x);
        }
        for (std::size_t index = 0; index < points.size() && series.kind == Series::Kind::Line; ++index) {
            const std::string band =
                series.low.empty() ? "," : fmt::format("{},{}", series.low[index].y, series.high[index].y);
            csv += fmt::format("{},{},{},{}\r\n", csvText(series.name), points[index].x, points[index].y, band);
        }
    }
    return csv;
}

} // namespace netdojo
