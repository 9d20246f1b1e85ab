// SPDX-License-Identifier: MIT
#include "app/services/reports/import_section.h"

#include "app/services/reports/wording.h"
#include "core/flows/imports.h"
#include "core/sim/environment.h"

namespace netdojo {
namespace {

using flows::LabelKind;

Strings lackingFeatures(const flows::RecordingInfo& info)
{
    const Description& firewall = *findEnvironment("firewall").description;
    Strings names = collect(std::span(firewall.columns).first(firewall.featureCount), &FeatureSpec::name);
    std::erase_if(names, [&](const auto& name) { return std::ranges::count(info.features, name) > 0; });
    return names;
}

} // namespace

Section importSection(const flows::RecordingInfo& info, std::uint64_t unreadableCells)
{
    Note summary{.headline =
                     tr("{} flows, read as {}", countText(info.rows()), join(collect(info.formats, translated)))};
    if (!info.isLabelled()) {
        summary.lines.push_back(tr("There are no labels, so agents will give verdicts and get no grade."));
    } else if (info.intervals > 0) {
        summary.lines.push_back(
            tr("The first 70% will train and the last 30% grade. {} of those repeat a training flow's features.",
               percentText(info.repeats[0])));
    } else {
        summary.lines.push_back(
            tr("There are no times, so a random 30% will grade. {} of those repeat a training flow's features.",
               percentText(info.repeats[1])));
    }
    if (unreadableCells > 0) {
        summary.lines.push_back(tr("{} cells could not be read, and count as missing.", countText(unreadableCells)));
    }

    Table balance{.title = tr("Class balance")};
    for (const auto& [kind, name] : {std::pair(LabelKind::Benign, tr("Benign")),
                                     {LabelKind::Malicious, tr("Malicious")},
                                     {LabelKind::Unlabelled, tr("No label")}}) {
        const double share = static_cast<double>(info.count(kind)) / static_cast<double>(info.rows());
        balance.rows.push_back({{name}, {countText(info.count(kind))}, {percentText(share)}, {.bar = share}});
    }
    Table skipped{.title = tr("Skipped")};
    for (const auto& [reason, count] : info.skipped) {
        skipped.rows.push_back({{translated(reason)}, {countText(count)}});
    }
    const Strings lacking = lackingFeatures(info);
    const Note features{tr("{} of {} features", info.features.size(), info.features.size() + lacking.size()),
                        {tr("Supplied: {}.", join(info.features)), tr("Unavailable: {}.", join(lacking))}};
    Section section{tr("Import"), {summary, balance, skipped, features}};
    dropEmptyTables(section);
    return section;
}

Json importJson(const std::string& name, const flows::RecordingInfo& info, std::uint64_t unreadableCells)
{
    std::uint64_t skipped = 0;
    std::ranges::for_each(info.skipped, [&](const auto& entry) { skipped += entry.second; });
    const std::string task = std::string(flows::kImportPrefix) + name;
    return {{"task", task},
            {"iot_task", info.intervals > 0 ? Json(task + "/iot") : Json()},
            {"rows", info.rows()},
            {"benign", info.count(LabelKind::Benign)},
            {"malicious", info.count(LabelKind::Malicious)},
            {"unlabelled", info.count(LabelKind::Unlabelled)},
            {"skipped", skipped},
            {"skipped_by_reason", info.skipped},
            {"unreadable_cells", unreadableCells},
            {"formats", info.formats},
            {"features", info.features},
            {"unavailable", lackingFeatures(info)},
            {"labels", info.toJson()["labels"]},
            {"test_repeats_training", info.repeats[info.intervals > 0 ? 0 : 1]},
            {"hash", info.hash}};
}

} // namespace netdojo
