// SPDX-License-Identifier: MIT
#include "app/services/reports/decision_section.h"

#include "app/services/reports/wording.h"
#include "core/base/json.h"

namespace netdojo {
namespace {

Cell verdictBadge(Verdict verdict)
{
    if (verdict == Verdict::Unjudged) {
        return {};
    }
    if (verdict == Verdict::Missed) {
        return {tr("✕ Missed attack"), Tone::Bad};
    }
    return verdict == Verdict::FalseAlarm ? Cell{tr("✕ False alarm"), Tone::Bad} : Cell{tr("✓ Right"), Tone::Good};
}

Note whyNote(const Run& run, const EpisodeLog& log, std::span<const std::uint32_t> steps)
{
    Note note{.headline = tr("Why")};
    const Description& description = *run.task->description;
    for (const std::uint32_t step : steps) {
        const Decision& decision = log.decisions[step];
        const std::string asked = description.actionName(decision.answer.action);
        const std::string reason = translated(run.agent.reasons[decision.answer.reason].text);
        note.lines.push_back(steps.size() > 1 ? fmt::format("{} · {}", asked, reason) : reason);
        if (decision.outcome.played == kWait) {
            note.lines.push_back(tr("{} came too late.", asked));
        } else if (decision.outcome.played != decision.answer.action) {
            note.lines.push_back(
                tr("{} was not possible, so {} was played.", asked, description.actionName(decision.outcome.played)));
        }
    }
    return note;
}

Table probabilityTable(const JsonObject& probabilities)
{
    Table table{.title = tr("Action probabilities")};
    for (const auto& entry : probabilities.json().items()) {
        const double chance = probabilities.number(entry.key(), {});
        table.rows.push_back({{entry.key()}, {percentText(chance)}, {.bar = chance}});
    }
    return table;
}

/// A policy's probabilities, or a note per model server that was considered, then the prompt.
void addDetailBlocks(std::vector<Block>& calls, std::vector<Block>& prompts, const Run& run,
                     const std::string& detailText)
{
    const Json detail = parseJson(detailText);
    const JsonObject root(detail);
    if (root.has("probabilities")) {
        calls.emplace_back(probabilityTable(root.object("probabilities")));
        return;
    }
    for (const JsonObject& call : root.objects("calls", 0, 2)) {
        Note note{.headline = call.text("model", call.text("requested_model")), .code = call.text("reply", "")};
        for (const auto& [key, isOurs] :
             {std::pair("reason", false), {"skipped", true}, {"server_message", false}, {"changed", true}}) {
            if (call.has(key)) {
                note.lines.push_back(isOurs ? translated(call.text(key)) : call.text(key));
            }
        }
        const auto amount = [&](const char* key) { return call.has(key) ? toText(call.value(key)) : "?"; };
        if (call.has("latency_ms")) {
            note.lines.push_back(tr("{} ms · tokens: {} in, {} out · attempts: {}", amount("latency_ms"),
                                    amount("prompt_tokens"), amount("completion_tokens"), amount("attempts")));
        } else if (call.has("cached")) {
            note.lines.push_back(tr("From the reply cache"));
        }
        calls.emplace_back(note);
    }
    if (root.has("prompt")) {
        prompts.emplace_back(
            Note{.headline = tr("Prompt"), .code = run.agent.instructions + "\n\n" + root.text("prompt")});
    }
}

Table rewardTable(const Description& description, const Reward& reward)
{
    Table table{.title = tr("Reward")};
    for (std::size_t term = 0; term < description.rewardTerms.size(); ++term) {
        if (reward.terms[term] != 0) {
            table.rows.push_back(
                {{translated(description.rewardTerms[term].label)}, {localised("{:+.3f}", reward.terms[term])}});
        }
    }
    table.rows.push_back(
        {{.text = tr("Total"), .strong = true}, {.text = localised("{:+.3f}", reward.total()), .strong = true}});
    return table;
}

Table observationTable(const Description& description, std::span<const float> values)
{
    Table table{.title = tr("What the agent saw")};
    for (std::size_t column = 0; column < values.size(); ++column) {
        const FeatureSpec& spec = description.columns[column];
        const bool isMagnitude = spec.kind != FeatureSpec::Kind::Code && !std::isnan(values[column]);
        table.rows.push_back({{translated(spec.label)},
                              {spec.display(values[column])},
                              isMagnitude ? Cell{.bar = spec.normalise(values[column])} : Cell()});
    }
    return table;
}

} // namespace

std::string situationText(const Task& task, const Truth& truth)
{
    const Situation& situation = task.situations[truth.situation];
    return situation.phase.empty()
               ? translated(situation.scenario)
               : fmt::format("{} · {}", translated(situation.scenario), translated(situation.phase));
}

std::string handlingText(const Replay& replay, std::size_t row, std::size_t run)
{
    const Replay::Handling handling = replay.handling(row, run);
    if (!handling.met()) {
        return tr("never arrived");
    }
    const auto nameAt = [&](std::uint32_t index) {
        return replay.runs()[run]->task->description->actionName(replay.logs()[run]->decisions[index].outcome.played);
    };
    return handling.first == handling.last ? nameAt(handling.last)
                                           : nameAt(handling.first) + " → " + nameAt(handling.last);
}

Section decisionSection(const Replay& replay, std::size_t row, std::size_t run)
{
    const Run& owner = *replay.runs()[run];
    const Decision& arrival = replay.arrival(row);
    Section section{tr("Tick {}", arrival.tick)};
    Note summary{handlingText(replay, row, run), {situationText(*owner.task, arrival.truth)}};
    const Replay::Handling handling = replay.handling(row, run);
    if (!handling.met()) {
        summary.lines.push_back(tr("This agent's earlier actions kept this traffic from being sent."));
        section.blocks = {summary};
        return section;
    }

    const EpisodeLog& log = *replay.logs()[run];
    std::vector<std::uint32_t> steps{handling.first};
    if (handling.last != handling.first) {
        steps.push_back(handling.last);
    }
    Reward reward;
    for (const std::uint32_t step : steps) {
        reward += log.decisions[step].outcome.reward;
    }
    summary.badge = verdictBadge(log.decisions[handling.last].outcome.verdict);
    const Description& description = *owner.task->description;
    section.blocks = {summary, whyNote(owner, log, steps)};
    std::vector<Block> rest{owner.task->graded ? rewardTable(description, reward) : Table(),
                            observationTable(description, log.observation(handling.last))};
    for (const std::uint32_t step : steps) {
        if (step < log.details.size() && !log.details[step].empty()) {
            try {
                addDetailBlocks(section.blocks, rest, owner, log.details[step]);
            } catch (const InputError& error) {
                // An imported run may hold anything.
                rest.emplace_back(Note{.headline = tr("Details"), .lines = {error.what()}, .code = log.details[step]});
            }
        }
    }
    std::ranges::move(rest, std::back_inserter(section.blocks));
    dropEmptyTables(section);
    return section;
}

} // namespace netdojo
