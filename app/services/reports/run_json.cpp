// SPDX-License-Identifier: MIT
#include "app/services/reports/run_json.h"

#include "app/services/reports/comparison_section.h"
#include "app/services/reports/flagged_flows.h"
#include "app/services/reports/grade_section.h"
#include "app/services/reports/wording.h"
#include "app/services/reports/worst_case.h"
#include "core/base/json.h"

namespace netdojo {
namespace {

constexpr int kResultsVersion = 1;

Json runJson(const Run& run, bool perSeed)
{
    const Results& results = run.results;
    const bool played = run.hasGrade();
    Json json{{"run_id", run.id > 0 ? Json(run.id) : Json()},
              {"task", run.task->id},
              {"agent", run.agent.id},
              {"agent_title", agentTitle(run)},
              {"label", run.label},
              {"note", run.note},
              {"started_at", run.startedAt},
              {"status", statusKey(run.status)},
              {"episodes", results.episodes()},
              {"decisions", results.tally.decisions()},
              {"seconds", run.seconds},
              {"pass_rate", results.passRate()},
              {"passed", run.passed()},
              {"pass_mark", run.task->grader.passMark},
              {"score", estimateJson(results.score())},
              {"explanation", join(gradeNote(run).lines, " ")}};
    if (!played) {
        json["score"] = {{"mean", nullptr}, {"low", nullptr}, {"high", nullptr}};
    }
    if (!run.task->graded) {
        json.update({{"pass_rate", nullptr}, {"passed", nullptr}, {"flagged", flaggedCount(run)}});
    }
    if (run.task->blocks > 0) {
        json["recording"] = run.task->document->at("traffic");
        json["facts"] = run.task->facts;
    }
    if (!run.error.empty()) {
        json["error"] = run.error;
    }
    if (run.marks) {
        json["marks"] = {{"blind", run.marks->blind},
                         {"blind_policy", run.marks->blindName},
                         {"oracle", run.marks->oracle},
                         {"seeds", run.marks->seedCount}};
    }
    json["metrics"] = Json::object();
    const auto metrics = results.meanMetrics();
    for (std::size_t metric = 0; metric < metrics.size() && played; ++metric) {
        json["metrics"][run.task->description->metrics[metric].name] = metrics[metric];
    }
    for (const auto& [source, count] : run.decidedBy()) {
        json["decided_by"][source] = count;
    }
    if (const Usage& usage = run.usage; run.agent.asksModel()) {
        json["model"] = {{"calls", usage.calls},
                         {"cached_replies", usage.cachedReplies},
                         {"prompt_tokens", usage.promptTokens},
                         {"completion_tokens", usage.completionTokens},
                         {"replies_without_token_counts", usage.uncountedReplies},
                         {"seconds_waited", usage.secondsWaited},
                         {"answered_by", usage.answeredBy},
                         {"problems", usage.problems},
                         {"settings", parseJson(run.agent.definition)},
                         {"system_prompt", run.agent.instructions}};
    }
    json["seeds"] = run.seeds;
    json["task_hash"] = run.task->hash;
    json["simulator_version"] = run.simulatorVersion;
    json["command"] = run.command();
    if (perSeed) {
        Json& seeds = json["per_seed"] = Json::array();
        for (const SeedResult& seed : std::span(results.seeds).first(played ? results.episodes() : 0)) {
            seeds.push_back({{"seed", seed.seed},
                             {"score", seed.score},
                             {"passed", seed.passed},
                             {"total_reward", seed.totalReward}});
        }
    }
    return json;
}

} // namespace

Json resultsJson(const Runs& runs, bool perSeed)
{
    const PlainText plain;
    Json json = newDocument("netdojo-results", kResultsVersion);
    Json& results = json["results"] = Json::array();
    for (const RunPtr& run : runs) {
        results.push_back(runJson(*run, perSeed));
    }
    return json;
}

Json estimateJson(const Estimate& estimate)
{
    return {{"mean", estimate.mean},
            {"low", estimate.interval ? Json(estimate.interval->low) : Json()},
            {"high", estimate.interval ? Json(estimate.interval->high) : Json()}};
}

Json worstCasesJson(const Runs& runs)
{
    Json list = Json::array();
    for (const WorstCase& found : worstCases(runs)) {
        list.push_back({{"agent", found.usual->agent.id},
                        {"task", found.usual->task->id},
                        {"usual", found.usual->results.score().mean},
                        {"worst", found.worst()->results.score().mean},
                        {"worst_on", found.worst()->task->id},
                        {"weak_spots", found.spots}});
    }
    return list;
}

Json comparedResultsJson(const Runs& runs, bool perSeed)
{
    const PlainText plain;
    Json document = resultsJson(runs, perSeed);
    if (Json cases = worstCasesJson(runs); !cases.empty()) {
        document["worst_cases"] = std::move(cases);
    }
    Json& json = document["comparison"];
    const Standings standings(runs);
    const auto& entrants = standings.entrants();
    if (entrants.size() < 2) {
        return document;
    }
    json = {{"verdict", verdictNote(standings).headline}, {"agents", Json::array()}, {"differences", Json::array()}};
    for (const auto& entrant : entrants) {
        std::vector<double> scores;
        for (const RunPtr& run : entrant.runs) {
            const auto own = run ? run->results.scores() : std::vector<double>();
            scores.insert(scores.end(), own.begin(), own.end());
        }
        json["agents"].push_back({{"agent", entrant.title},
                                  {"interquartile_mean", interquartileMean(scores)},
                                  {"worst_score", std::ranges::min(scores)}});
    }
    const auto ranking = standings.ranking();
    for (const std::size_t rival : std::span(ranking).subspan(1)) {
        if (const auto difference = standings.difference(ranking.front(), rival)) {
            json["differences"].push_back({{"first", entrants[ranking.front()].title},
                                           {"second", entrants[rival].title},
                                           {"difference", estimateJson(difference->estimate)},
                                           {"paired", difference->paired},
                                           {"clear", difference->isClear()},
                                           {"probability_of_improvement", difference->probabilityOfImprovement}});
        }
    }
    return document;
}

} // namespace netdojo
