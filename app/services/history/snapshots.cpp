// SPDX-License-Identifier: MIT
#include "app/services/history/snapshots.h"

#include "app/services/history/packing.h"
#include "core/base/json.h"

namespace netdojo {
namespace {

// Each fields() names a type's stored members once, for writing and for reading. The keys are the file format.

template <class Visit>
void fields(FeatureSpec& spec, Visit field)
{
    field("name", spec.name)("label", spec.label)("unit", spec.unit)("low", spec.low)("high", spec.high);
    field("kind", spec.kind)("value_names", spec.valueNames)("available", spec.available);
}

template <class Visit>
void fields(ActionSpec& spec, Visit field)
{
    field("name", spec.name)("effect", spec.effect)("cost", spec.cost)("fallback", spec.fallback);
}

template <class Visit>
void fields(TermSpec& spec, Visit field)
{
    field("name", spec.name)("label", spec.label);
}

template <class Visit>
void fields(MetricSpec& spec, Visit field)
{
    field("name", spec.name)("label", spec.label)("format", spec.format)("headline", spec.headline);
}

template <class Visit>
void fields(GaugeSpec& spec, Visit field)
{
    field("title", spec.title)("unit", spec.unit)("channels", spec.channels);
}

template <class Visit>
void fields(Description& description, Visit field)
{
    field("id", description.id)("name", description.name)("columns", description.columns);
    field("feature_count", description.featureCount)("key_column", description.keyColumn);
    field("actions", description.actions)("pass_action", description.passAction)("block_action",
                                                                                 description.blockAction);
    field("reward_terms", description.rewardTerms)("metrics", description.metrics)("gauges", description.gauges);
}

template <class Visit>
void fields(Situation& situation, Visit field)
{
    field("scenario", situation.scenario)("phase", situation.phase)("stage", situation.stage);
    field("malicious", situation.malicious);
}

template <class Visit>
void fields(Task& task, Visit field)
{
    field("id", task.id)("name", task.name)("summary", task.summary)("hash", task.hash)("ticks", task.ticks);
    field("played_as", task.playedAs)("situations", task.situations);
    field("blocks", task.blocks)("graded", task.graded)("facts", task.facts);
}

template <class Visit>
void fields(Reason& reason, Visit field)
{
    field("source", reason.source)("text", reason.text)("is_fallback", reason.isFallback)("source_name",
                                                                                          reason.sourceName);
}

template <class Visit>
void fields(AgentInfo& agent, Visit field)
{
    field("id", agent.id)("name", agent.name)("reasons", agent.reasons)("definition", agent.definition);
    field("instructions", agent.instructions);
}

template <class Visit>
void fields(Marks& marks, Visit field)
{
    field("blind_policy", marks.blindName)("blind", marks.blind)("oracle", marks.oracle)("seeds", marks.seedCount);
}

template <class Visit>
void fields(Usage& usage, Visit field)
{
    field("calls", usage.calls)("cached_replies", usage.cachedReplies)("prompt_tokens", usage.promptTokens);
    field("completion_tokens", usage.completionTokens)("uncounted_replies", usage.uncountedReplies);
    field("seconds_waited", usage.secondsWaited)("answered_by", usage.answeredBy)("problems", usage.problems);
}

template <class Visit>
void fields(Run& run, Visit field)
{
    field("uid", run.uid)("label", run.label)("note", run.note)("started_at", run.startedAt);
    field("task_argument", run.taskArgument)("settings", run.settings)("simulator_version", run.simulatorVersion);
    field("seeds", run.seeds)("planned_episodes", run.plannedEpisodes)("error", run.error)("seconds", run.seconds);
    field("usage", run.usage);
}

template <class Value>
constexpr bool kIsPlain = std::is_constructible_v<Json, Value>;

template <class Value>
Json written(const Value& value);
template <class Value>
void readInto(const Json& json, Value& value);

struct FieldWriter {
    Json* object;

    template <class Value>
    FieldWriter operator()(const char* key, const Value& value) const
    {
        (*object)[key] = written(value);
        return *this;
    }
};

/// A member that the file lacks keeps its default, so adding one needs no migration.
struct FieldReader {
    const Json* object;

    template <class Value>
    FieldReader operator()(const char* key, Value& value) const
    {
        if (object->contains(key)) {
            readInto(object->at(key), value);
        }
        return *this;
    }
};

template <class Value>
Json written(const Value& value)
{
    Json json;
    if constexpr (kIsPlain<Value>) {
        json = value;
    } else if constexpr (std::ranges::range<Value>) {
        json = Json::array();
        for (const auto& item : value) {
            json.push_back(written(item));
        }
    } else {
        // One fields() serves reading too, and a FieldWriter changes nothing.
        fields(const_cast<Value&>(value), FieldWriter{&json});
    }
    return json;
}

template <class Value>
void readInto(const Json& json, Value& value)
{
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        // A number that its type cannot hold would not convert, or not be written back.
        if (json.is_number_float() && (!std::is_floating_point_v<Value> || std::abs(json.get<double>()) > 1e30)) {
            throw damagedRun();
        }
    }
    if constexpr (kIsPlain<Value>) {
        json.get_to(value);
    } else if constexpr (std::ranges::range<Value>) {
        for (const Json& item : json) {
            readInto(item, value.emplace_back());
        }
    } else {
        fields(value, FieldReader{&json});
    }
}

template <class Value>
Value readAs(const Json& json)
{
    Value value;
    try {
        readInto(json, value);
    } catch (const Json::exception&) {
        throw damagedRun();
    }
    return value;
}

bool isCoherent(const Task& task)
{
    const Description& description = *task.description;
    const auto isAction = [&](Action action) { return action < description.actions.size(); };
    const Range ticks{1, 1e7};
    return description.featureCount <= description.columns.size() &&
           description.keyColumn < description.columns.size() && description.rewardTerms.size() <= kMaxRewardTerms &&
           !description.gauges.empty() && description.channelCount() > 0 && isAction(description.passAction) &&
           isAction(description.blockAction) && description.actions.size() < kWait &&
           task.playedAs.size() == description.actions.size() && std::ranges::all_of(task.playedAs, isAction) &&
           task.ticks >= ticks.low && task.ticks <= ticks.high;
}

} // namespace

Json taskSnapshot(const Task& task)
{
    Json snapshot = written(task);
    snapshot["description"] = written(*task.description);
    snapshot["document"] = *task.document;
    return snapshot;
}

TaskPtr readTaskSnapshot(const Json& snapshot)
{
    const JsonObject root(snapshot);
    auto task = std::make_shared<Task>(readAs<Task>(snapshot));
    task->description = std::make_shared<const Description>(readAs<Description>(root.value("description")));
    task->document = std::make_shared<const Json>(root.value("document"));
    const JsonObject document = root.object("document");
    task->grader = Grader::read(document.object("grading"), *task->description);
    if (!isCoherent(*task) || !document.has("parameters") || !document.has("traffic")) {
        throw damagedRun();
    }
    return task;
}

Json agentSnapshot(const AgentInfo& agent)
{
    return written(agent);
}

AgentInfo readAgentSnapshot(const Json& snapshot)
{
    return readAs<AgentInfo>(snapshot);
}

Json runHead(const Run& run)
{
    Json head = written(run);
    head["status"] = statusKey(run.status);
    head["marks"] = run.marks ? written(*run.marks) : Json();
    return head;
}

Run readRunHead(const Json& head)
{
    const JsonObject root(head);
    Run run = readAs<Run>(head);
    run.status = statusOf(root.text("status"));
    if (root.has("marks")) {
        run.marks = readAs<Marks>(root.value("marks"));
    }
    return run;
}

} // namespace netdojo
