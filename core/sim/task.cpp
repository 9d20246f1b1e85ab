// SPDX-License-Identifier: MIT
#include "core/sim/task.h"

#include "core/base/json.h"

#include <algorithm>
#include <numeric>

namespace netdojo {
namespace {

void checkParameters(const JsonObject& values, const Description& description)
{
    const Strings names = collect(description.parameters, &ParameterSpec::name);
    values.allowOnly(names);
    for (const ParameterSpec& spec : description.parameters) {
        values.number(spec.name, {spec.low, spec.high, spec.kind == ParameterSpec::Kind::Whole});
    }
}

std::vector<Action> readPlayedAs(const JsonObject& root, const Description& description)
{
    std::vector<bool> allowed(description.actions.size(), !root.has("actions"));
    if (root.has("actions")) {
        for (const auto& name : root.texts("actions")) {
            allowed[description.action(name)] = true;
        }
    }
    std::vector<Action> playedAs;
    for (const ActionSpec& spec : description.actions) {
        if (!allowed[spec.fallback]) {
            throw InputError(tr("actions must include {}.", description.actions[spec.fallback].name));
        }
        playedAs.push_back(allowed[playedAs.size()] ? static_cast<Action>(playedAs.size()) : spec.fallback);
    }
    return playedAs;
}

/// Sorted and with one spelling per number, so that reformatting a file keeps its hash.
std::string hashOf(const Task& task)
{
    Strings lines{task.description->id, toText(task.playedAs)};
    for (const char* section : {"parameters", "traffic", "grading"}) {
        const Json leaves = task.document->at(section).flatten();
        for (const auto& leaf : leaves.items()) {
            const Json& value = leaf.value();
            if (!value.is_null() && !leaf.key().ends_with("/name")) {
                lines.push_back(section + leaf.key() + '=' +
                                (value.is_number() ? fmt::format("{}", value.get<double>()) : toText(value)));
            }
        }
    }
    std::ranges::sort(lines);
    return fingerprint(join(lines));
}

Json numberSetting(const std::string& key, std::string_view text)
{
    const auto number = parseNumber(text);
    if (!number) {
        throw InputError(tr("{} must be a number such as 0.25, not \"{}\".", key, text));
    }
    return tidyNumber(*number);
}

/// Copies the whole section into `changes` first, because a merge patch cannot reach into a list.
void setByPath(Json& changes, const Json& document, const std::string& key, std::string_view value)
{
    const Strings steps = split(key, '.');
    const std::string& section = steps.front();
    Json whole = document.at(section);
    whole.update(changes.value(section, Json::object()));
    changes[section] = whole;
    Json* node = &changes;
    for (const auto& step : steps) {
        Strings choices;
        for (const auto& item : node->items()) {
            choices.push_back(item.key());
        }
        if (!node->is_structured()) {
            throw InputError(tr("{} is not part of this task.", key));
        }
        node = &*std::next(node->begin(), static_cast<std::ptrdiff_t>(choose(tr("key"), step, choices)));
    }
    *node = numberSetting(key, value);
}

} // namespace

double Task::parameter(std::string_view parameterName) const
{
    return document->at("parameters").at(std::string(parameterName)).get<double>();
}

std::size_t Task::episodesFor(std::size_t tickCount, std::size_t fewest, std::size_t most) const
{
    return std::clamp(tickCount / static_cast<std::size_t>(ticks), fewest, most);
}

std::string Task::weakSpotOf() const
{
    const JsonObject root(*document);
    return root.has("weak_spot") && root.object("weak_spot").text("hash") == hash ? root.object("weak_spot").text("of")
                                                                                  : "";
}

std::vector<Action> Task::allowedActions() const
{
    std::vector<Action> allowed;
    for (std::size_t action = 0; action < playedAs.size(); ++action) {
        if (playedAs[action] == action) {
            allowed.push_back(playedAs[action]);
        }
    }
    return allowed;
}

std::vector<Seed> Task::distinctSeeds(std::vector<Seed> seeds) const
{
    std::erase_if(seeds, [this](Seed seed) { return blocks > 0 && (seed < 1 || seed > blocks); });
    if (seeds.empty()) {
        throw InputError(tr("The seeds of {} are its blocks of recorded traffic, 1 to {}.", id, blocks));
    }
    return seeds;
}

TaskPtr compileTask(Json document)
{
    auto task = std::make_shared<Task>();
    task->document = std::make_shared<const Json>(std::move(document));
    const JsonObject root(*task->document);
    root.expectFormat(kTaskFormat, kTaskVersion);
    root.allowOnly({"format", "version", "id", "name", "summary", "extends", "environment", "actions", "parameters",
                    "grading", "traffic", "separable_by_design", "weak_spot"});
    if (root.has("weak_spot")) {
        std::ranges::for_each(Strings{"of", "hash"}, [&](const auto& key) { root.object("weak_spot").text(key); });
    }

    const Environment& environment = findEnvironment(root.text("environment"));
    const JsonObject traffic = root.object("traffic");
    const bool isRecorded = traffic.has("recording");
    task->description = isRecorded ? environment.describeRecorded(traffic) : environment.description;
    task->id = root.text("id");
    task->name = root.text("name", task->id);
    task->summary = root.text("summary", "");
    task->separableByDesign = root.flag("separable_by_design", false);
    checkParameters(root.object("parameters"), *task->description);
    task->ticks = static_cast<int>(task->parameter("ticks"));
    task->playedAs = readPlayedAs(root, *task->description);
    task->grader = Grader::read(root.object("grading"), *task->description);
    task->simulator = (isRecorded ? environment.compileRecorded : environment.compile)(*task, traffic);
    task->situations = task->simulator->situations();
    task->hash = hashOf(*task);
    return task;
}

Json extendTask(const Task& base, const Json& changes)
{
    Json document = *base.document;
    document.merge_patch(changes);
    document.erase("extends");

    const JsonObject given(changes);
    if (!given.has("parameters") || !given.object("parameters").has("ticks")) {
        return document;
    }
    const JsonObject parameters = given.object("parameters");
    for (const ParameterSpec& spec : base.description->parameters) {
        if (spec.kind == ParameterSpec::Kind::PerEpisode && !parameters.has(spec.name) &&
            parameters.value("ticks").is_number()) {
            const double scaled = base.parameter(spec.name) * parameters.value("ticks").get<double>() / base.ticks;
            document["parameters"][spec.name] = std::clamp(scaled, spec.low, spec.high);
        }
    }
    return document;
}

TaskPtr withSettings(const TaskPtr& base, const Strings& settings)
{
    if (settings.empty()) {
        return base;
    }
    Strings keys = collect(base->description->parameters, &ParameterSpec::name);
    keys.emplace_back("actions");
    if (base->blocks > 0) {
        keys.insert(keys.end(), {"split", "split_by"});
    }

    Json changes = Json::object();
    for (const std::string_view setting : settings) {
        const auto equals = setting.find('=');
        if (equals == std::string_view::npos) {
            throw InputError(tr("Write the setting \"{}\" as KEY=VALUE. Valid keys: {}.", setting, join(keys)));
        }
        const std::string key(trimmed(setting.substr(0, equals)));
        const auto value = trimmed(setting.substr(equals + 1));
        if (key.starts_with("traffic.") || key.starts_with("grading.")) {
            setByPath(changes, *base->document, key, value);
            continue;
        }
        // max_steps is the original firewall's name for the length.
        const std::string& known = keys[choose(tr("parameter"), key == "max_steps" ? "ticks" : key, keys)];
        if (known == "actions") {
            changes[known] = split(value, ',');
        } else if (known.starts_with("split")) {
            changes["traffic"][known] = lowered(value);
        } else {
            changes["parameters"][known] = numberSetting(known, value);
        }
    }
    return compileTask(extendTask(*base, changes));
}

} // namespace netdojo
