// SPDX-License-Identifier: MIT
#include "core/learning/policy.h"

#include "core/learning/hyperparameters.h"
#include "core/sim/environment.h"

namespace netdojo::learning {
namespace {

constexpr int kPolicyVersion = 1;
constexpr std::size_t kMostInputs = 255;
constexpr Range kParameterRange{-1e30, 1e30};

Strings transformNames()
{
    return {"none", "logarithm", "between", "missing"};
}

double shortest(float value)
{
    const double brief = parseNumber(fmt::format("{}", value)).value_or(NAN);
    return static_cast<float>(brief) == value ? brief : value;
}

Input readInput(const JsonObject& source, const Description& description)
{
    const auto number = [&](const char* key) { return static_cast<float>(source.number(key, kParameterRange)); };
    const auto transform =
        static_cast<Input::Transform>(choose(tr("transform"), source.text("transform"), transformNames()));
    const bool isRange = transform == Input::Transform::Between;
    return {description.column(source.text("column")),
            transform,
            number("offset"),
            number("factor"),
            isRange ? number("low") : 0,
            isRange ? number("high") : 0};
}

} // namespace

Json floatsJson(std::span<const float> values)
{
    Json list = Json::array();
    std::ranges::transform(values, std::back_inserter(list), shortest);
    return list;
}

std::vector<float> readFloats(const JsonObject& source, const char* key, std::size_t count)
{
    const Json& list = source.value(key);
    if (!list.is_array() || list.size() != count) {
        throw InputError(
            tr("{} must be a list of {} numbers for these sizes, but has {}.", source.place(key), count, list.size()));
    }
    const std::string place = source.place(key);
    std::vector<float> values;
    std::ranges::transform(list, std::back_inserter(values), [&](const Json& item) {
        return static_cast<float>(checkedNumber(item, kParameterRange, place));
    });
    return values;
}

Floats readParameters(const JsonObject& source, const char* key, const Network& shape)
{
    return shape.withPadding(readFloats(source, key, shape.parameterCount()));
}

Policy Policy::read(const Json& document)
{
    const JsonObject root(document);
    root.expectFormat(kPolicyFormat, kPolicyVersion);
    Policy policy;
    policy.description = findEnvironment(root.text("environment")).description;

    std::vector<Input> inputs;
    for (const JsonObject& source : root.objects("inputs", 1, kMostInputs)) {
        inputs.push_back(readInput(source, *policy.description));
    }
    for (const auto& name : root.texts("actions")) {
        policy.actions.push_back(policy.description->action(name));
    }
    if (policy.actions.empty() || policy.actions.size() > policy.description->actions.size()) {
        throw InputError(tr("actions must list 1 to {} actions.", policy.description->actions.size()));
    }

    std::vector<std::size_t> sizes{inputs.size()};
    for (const double width :
         root.numbers("hidden", {1, Hyperparameters::kWidestLayer, true}, Hyperparameters::kMostLayers)) {
        sizes.push_back(static_cast<std::size_t>(width));
    }
    sizes.push_back(policy.actions.size());
    policy.scaling = Scaling(std::move(inputs));
    policy.network = Network(sizes);
    policy.network.parameters() = readParameters(root, "weights", policy.network);
    policy.network.refresh();
    return policy;
}

Json Policy::toJson() const
{
    Json document = newDocument(kPolicyFormat, kPolicyVersion);
    document["environment"] = description->id;
    for (const Input& input : scaling.inputs()) {
        Json entry{{"column", description->columns[input.column].name},
                   {"transform", transformNames()[static_cast<std::size_t>(input.transform)]},
                   {"offset", shortest(input.offset)},
                   {"factor", shortest(input.factor)}};
        if (input.transform == Input::Transform::Between) {
            entry.update({{"low", shortest(input.low)}, {"high", shortest(input.high)}});
        }
        document["inputs"].push_back(entry);
    }
    document["hidden"] = std::vector(network.sizes().begin() + 1, network.sizes().end() - 1);
    document["actions"] = collect(actions, [this](Action action) { return description->actionName(action); });
    document["weights"] = floatsJson(network.unpadded(network.parameters()));
    return document;
}

} // namespace netdojo::learning
