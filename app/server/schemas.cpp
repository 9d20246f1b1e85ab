// SPDX-License-Identifier: MIT
#include "app/server/schemas.h"

#include "core/base/version.h"

namespace netdojo::server {
namespace {

Json typed(const Json& type, const std::string& description)
{
    return {{"type", type}, {"description", description}};
}

Json decisionSchema(const std::vector<const Description*>& descriptions)
{
    Json choices = Json::array();
    std::size_t mostActions = 0;
    for (const Description* description : descriptions) {
        const Strings effects =
            collect(description->actions, [](const ActionSpec& action) { return action.name + ": " + action.effect; });
        choices.push_back({{"title", description->name},
                           {"description", join(effects, " ")},
                           {"enum", collect(description->actions, &ActionSpec::name)}});
        mostActions = std::max(mostActions, description->actions.size());
    }
    choices.push_back({{"type", "integer"}, {"minimum", 0}, {"maximum", mostActions - 1}});
    return {{"anyOf", choices}};
}

Json closedObject(const Json& properties, const Strings& required)
{
    return {{"type", "object"}, {"properties", properties}, {"required", required}, {"additionalProperties", false}};
}

} // namespace

Json metadataJson()
{
    return {{"name", "netdojo"},
            {"description",
             "Network defence: an adaptive firewall and an IoT gateway under DDoS. Reset takes task, seed and agent."},
            {"readme_content", nullptr},
            {"version", productVersion()},
            {"author", nullptr},
            {"documentation_url", nullptr}};
}

Json openApiJson(const std::vector<RouteSpec>& routes)
{
    Json paths;
    for (const RouteSpec& route : routes) {
        Json& operation = paths[route.path][lowered(route.method)] = {
            {"summary", route.summary}, {"responses", {{"200", {{"description", "A JSON object"}}}}}};
        if (route.path.ends_with("{name}")) {
            operation["parameters"] =
                Json::array({{{"name", "name"}, {"in", "path"}, {"required", true}, {"schema", {{"type", "string"}}}}});
        }
    }
    // The version is that of OpenEnv's HTTP profile.
    return {{"openapi", "3.1.0"}, {"info", {{"title", "NetDojo"}, {"version", "1.0.0"}}}, {"paths", paths}};
}

Json schemaJson(const Description& current)
{
    std::vector<const Description*> descriptions;
    Json observed{{"id", typed("string", "The decision that is waiting")},
                  {"tick", {{"type", "integer"}}},
                  {"vector",
                   {{"type", "array"},
                    {"items", {{"type", "number"}, {"minimum", 0}, {"maximum", 1}}},
                    {"description", "The features, scaled"}}},
                  {"done", {{"type", "boolean"}}},
                  {"reward", {{"type", Json::array({"number", "null"})}}},
                  {"metadata", {{"type", "object"}}}};
    for (const Environment& environment : environments()) {
        descriptions.push_back(environment.description.get());
        for (const FeatureSpec& column : environment.description->columns) {
            const std::string unit = column.kind == FeatureSpec::Kind::LogAmount
                                         ? fmt::format("ln(1 + {})", column.unit)
                                         : column.unit + join(column.valueNames);
            observed[column.name] =
                typed(Json::array({"number", "null"}), fmt::format("{}: {}{}{}", environment.description->name,
                                                                   column.label, unit.empty() ? "" : " · ", unit));
        }
    }
    Json numbered;
    for (const ActionSpec& action : current.actions) {
        const std::string number = std::to_string(numbered.size());
        numbered[number] = action.name;
    }
    return {{"action", closedObject({{"decision", decisionSchema(descriptions)}, {"metadata", {{"type", "object"}}}},
                                    {"decision"})},
            {"observation", closedObject(observed, {"id", "tick", "vector"})},
            {"state",
             {{"type", "object"},
              {"properties",
               {{"episode_id", {{"type", Json::array({"string", "integer", "null"})}}},
                {"step_count", {{"type", "integer"}, {"minimum", 0}}}}}}},
            {"observation_space",
             {{"type", "Box"}, {"shape", Json::array({current.featureCount})}, {"low", 0}, {"high", 1}}},
            {"action_space", {{"type", "Discrete"}, {"n", current.actions.size()}, {"actions", numbered}}}};
}

Json toolSchema(const ToolSpec& tool, const Description& description)
{
    Json properties = Json::object();
    for (const auto& argument : tool.arguments) {
        properties[argument] =
            argument == "action" ? decisionSchema({&description}) : typed("string", "An observation's id");
    }
    return closedObject(properties, tool.arguments);
}

} // namespace netdojo::server
