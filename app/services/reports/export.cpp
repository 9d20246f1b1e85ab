// SPDX-License-Identifier: MIT
#include "app/services/reports/export.h"

#include "app/services/reports/comparison_section.h"
#include "app/services/reports/csv.h"
#include "app/services/reports/grade_section.h"
#include "app/services/reports/html.h"
#include "app/services/reports/pdf.h"
#include "app/services/reports/plain_text.h"
#include "app/services/reports/run_charts.h"
#include "app/services/reports/run_json.h"
#include "app/services/reports/wording.h"
#include "app/services/saving.h"
#include "core/base/json.h"

#include <set>

namespace netdojo {
namespace {

struct Format {
    const char* extension;
    std::string (*render)(const Runs&);
};

const Format& formatOf(const Path& path)
{
    static const std::vector<Format> formats{
        {".html", [](const Runs& runs) { return renderHtml(buildReport(runs)); }},
        {".pdf", [](const Runs& runs) { return renderPdf(buildReport(runs)); }},
        {".json", [](const Runs& runs) { return toText(comparedResultsJson(runs), 2) + '\n'; }},
        {".csv", [](const Runs& runs) { return renderCsv(runs); }},
        {".md", [](const Runs& runs) { return renderMarkdown(buildReport(runs)); }},
    };
    return formats[choose(tr("report format"), fromPath(path.extension()), collect(formats, &Format::extension))];
}

} // namespace

Report buildReport(const Runs& runs)
{
    std::set<std::string> labels;
    for (const RunPtr& run : runs) {
        labels.insert(run->label);
    }
    labels.erase("");
    Report report{labels.empty() ? tr("NetDojo report") : join({labels.begin(), labels.end()}),
                  tr("NetDojo {} · run on {}", productVersion(), dateText(runs.front()->startedAt))};
    if (Section comparison = comparisonSection(runs); !comparison.blocks.empty()) {
        report.sections.push_back(std::move(comparison));
    }
    for (const RunPtr& run : runs) {
        report.sections.push_back(gradeSection(run));
    }
    if (runs.size() == 1 && runs.front()->hasGrade()) {
        auto& blocks = report.sections.front().blocks;
        const auto score =
            std::ranges::find_if(blocks, [](const Block& block) { return std::holds_alternative<Chart>(block); });
        blocks.insert(score + 1, rewardChart(runs));
    }
    return report;
}

void checkReportPath(const Path& path)
{
    formatOf(path);
    const SafeFile discarded(path);
}

void exportReport(const Runs& runs, const Path& path)
{
    saveFile(path, formatOf(path).render(runs));
}

} // namespace netdojo
