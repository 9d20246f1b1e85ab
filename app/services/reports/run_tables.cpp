// SPDX-License-Identifier: MIT
#include "app/services/reports/run_tables.h"

#include "app/services/reports/wording.h"
#include "core/base/json.h"

#include <algorithm>
#include <map>
#include <set>

namespace netdojo {
namespace {

constexpr std::size_t kMostDifferences = 30;

void addLeaves(std::map<std::string, std::string>& settings, const std::string& prefix, const Json& json)
{
    if (!json.is_structured() || (json.is_array() && !json.empty() && !json.front().is_structured())) {
        settings[prefix] = json.is_string() ? json.get<std::string>().substr(0, 80) : toText(json);
        return;
    }
    for (const auto& item : json.items()) {
        addLeaves(settings, prefix.empty() ? item.key() : prefix + '.' + item.key(), item.value());
    }
}

std::map<std::string, std::string> settingsOf(const Run& run, bool withTask)
{
    std::map<std::string, std::string> settings{{tr("seeds"), run.seeds},
                                                {tr("simulator version"), std::to_string(run.simulatorVersion)}};
    if (withTask) {
        const Json& task = *run.task->document;
        addLeaves(settings, "", task.at("parameters"));
        addLeaves(settings, "grading", task.at("grading"));
        addLeaves(settings, "traffic", task.at("traffic"));
        settings["actions"] = join(collect(run.task->allowedActions(),
                                           [&](Action action) { return run.task->description->actionName(action); }));
    }
    return settings;
}

/// Adds the agents' own settings, where all are of one kind and so have the same ones.
void addAgentSettings(const Runs& runs, std::vector<std::map<std::string, std::string>>& settings)
{
    std::vector<Json> definitions;
    std::set<std::string> kinds;
    for (const RunPtr& run : runs) {
        definitions.push_back(run->agent.definition.empty() ? Json::object() : parseJson(run->agent.definition));
        kinds.insert(definitions.back().value("format", "") + run->task->description->id);
    }
    for (std::size_t index = 0; index < runs.size() && kinds.size() == 1; ++index) {
        definitions[index].erase("name");
        // Policies differ in every weight, so they are compared by how they were trained.
        if (const Json training = definitions[index].value("training", Json());
            definitions[index].contains("weights")) {
            definitions[index] = training.is_object() ? training : Json::object();
            for (const char* outcome : {"curves", "reliance", "best", "heuristic", "oracle"}) {
                definitions[index].erase(outcome);
            }
        }
        addLeaves(settings[index], "agent", definitions[index]);
    }
}

} // namespace

void markBest(Row& row)
{
    const auto best = std::ranges::max(row, {}, &Cell::heat).heat;
    const bool contested = std::ranges::count_if(row, [](const Cell& cell) { return cell.heat.has_value(); }) > 1;
    for (Cell& cell : row) {
        cell.strong = contested && cell.heat == best;
    }
}

Table summaryTable(const Runs& runs)
{
    Table table{.title = tr("Results"), .textColumns = 4, .wide = true};
    table.header = {{tr("Run")},          {tr("Task")},  {tr("Agent")},  {tr("Result")},      {tr("Score")},
                    {tr("95% interval")}, {tr("Blind")}, {tr("Oracle")}, {tr("Seeds passed")}};
    for (const RunPtr& run : runs) {
        const Results& results = run->results;
        const Estimate score = results.score();
        const bool played = run->hasGrade();
        table.rows.push_back(
            {{run->id > 0 ? std::to_string(run->id) : "–"},
             {taskTitle(*run)},
             agentCell(*run),
             resultBadge(*run),
             {.text = played ? scoreText(score.mean) : "–", .strong = true},
             {played ? intervalText(score) : "–"},
             {run->marks ? scoreText(run->marks->blind) : "–"},
             {run->marks ? scoreText(run->marks->oracle) : "–"},
             {run->task->graded ? tr("{} of {}", countText(results.passCount()), countText(results.episodes()))
                                : "–"}});
    }
    return table;
}

Table breakdownTable(const Runs& runs, const std::string& title, std::string Situation::* group)
{
    Table table{
        .title = title, .note = tr("share of decisions that were right"), .header = {{}}, .wide = runs.size() > 3};
    for (const RunPtr& run : runs) {
        table.header.push_back(agentCell(*run));
    }
    const auto& situations = runs.front()->task->situations;
    Strings names;
    for (const Situation& situation : situations) {
        if (!(situation.*group).empty() && std::ranges::count(names, situation.*group) == 0) {
            names.push_back(situation.*group);
        }
    }
    for (const auto& name : names) {
        Row row{{translated(name)}};
        for (const RunPtr& run : runs) {
            double correct = 0;
            double settled = 0;
            for (std::size_t index = 0; index < situations.size(); ++index) {
                if (situations[index].*group == name) {
                    correct += static_cast<double>(run->results.tally.correct(index));
                    settled += static_cast<double>(run->results.tally.settled(index));
                }
            }
            row.push_back(settled > 0 ? Cell{.text = percentText(correct / settled), .heat = correct / settled}
                                      : Cell{"–"});
        }
        if (std::ranges::any_of(row, [](const Cell& cell) { return cell.heat.has_value(); })) {
            markBest(row);
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

Table costTable(const Runs& runs)
{
    Table table{.title = tr("Cost"), .header = {{}, {tr("Decisions")}, {tr("Time each")}}};
    const bool withModels = std::ranges::any_of(runs, [](const RunPtr& run) { return run->agent.asksModel(); });
    if (withModels) {
        table.header.insert(table.header.end(), {{tr("Calls")}, {tr("Wait per call")}, {tr("Tokens")}});
        table.wide = true;
    }
    for (const RunPtr& run : runs) {
        const auto decisions = run->results.tally.decisions();
        table.rows.push_back(
            {agentCell(*run),
             {countText(decisions)},
             {durationText(run->seconds / static_cast<double>(std::max<std::uint64_t>(1, decisions)))}});
        const Usage& usage = run->usage;
        const std::string tokens = countText(usage.promptTokens + usage.completionTokens);
        if (usage.calls > 0) {
            table.rows.back().insert(table.rows.back().end(),
                                     {{countText(usage.calls)},
                                      {durationText(usage.secondsWaited / static_cast<double>(usage.calls))},
                                      {usage.uncountedReplies > 0 ? tr("at least {}", tokens) : tokens}});
        }
        table.rows.back().resize(table.header.size(), {"–"});
    }
    return table;
}

Table differencesTable(const Runs& runs)
{
    // Between different tasks nearly everything differs, and their names already say so.
    const bool oneTask =
        std::ranges::all_of(runs, [&](const RunPtr& run) { return run->task->id == runs.front()->task->id; });
    Table table{.title = tr("Settings that differ"), .header = {{}}, .textColumns = runs.size() + 1, .wide = true};
    std::vector<std::map<std::string, std::string>> settings;
    for (const RunPtr& run : runs) {
        table.header.push_back(agentCell(*run));
        settings.push_back(settingsOf(*run, oneTask));
    }
    addAgentSettings(runs, settings);
    std::set<std::string> keys;
    for (const auto& own : settings) {
        std::ranges::for_each(own, [&](const auto& entry) { keys.insert(entry.first); });
    }
    for (const auto& key : keys) {
        Row row{{key}};
        std::set<std::string> values;
        for (auto& own : settings) {
            row.push_back({own.contains(key) ? own[key] : "–"});
            values.insert(row.back().text);
        }
        if (values.size() > 1) {
            table.rows.push_back(std::move(row));
        }
    }
    if (table.rows.size() > kMostDifferences) {
        table.note = tr("the first {} of {}", kMostDifferences, table.rows.size());
        table.rows.resize(kMostDifferences);
    }
    return table;
}

} // namespace netdojo
