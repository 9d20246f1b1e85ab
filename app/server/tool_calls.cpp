// SPDX-License-Identifier: MIT
#include "app/server/tool_calls.h"

#include "app/server/schemas.h"

namespace netdojo::server {
namespace {

enum RpcCode : std::int16_t {
    ParseError = -32700,
    InvalidRequest = -32600,
    UnknownMethod = -32601,
    BadParameters = -32602,
    ToolFailed = -32603,
    NoRoom = -32000
};

Json rpcError(const Json& id, RpcCode code, const std::string& message, const Json& data = {})
{
    return {{"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", code}, {"message", message}, {"data", data}}}};
}

Json toolList(const Session& session, const char* schemaKey)
{
    Json tools = Json::array();
    for (const ToolSpec& tool : session.environment().tools) {
        tools.push_back({{"name", tool.name},
                         {"description", tool.help},
                         {schemaKey, toolSchema(tool, *session.environment().description)}});
    }
    return {{"tools", tools}};
}

Json toolResult(const Json& data)
{
    return {{"content", Json::array({{{"type", "text"}, {"text", toText(data)}}})},
            {"structured_content", data},
            {"data", data},
            {"is_error", false}};
}

Json argumentsOf(const JsonObject& call)
{
    return call.has("arguments") ? call.value("arguments") : Json::object();
}

/// `stage` moves on as the request is found sound, and gives the code of an error.
Json rpcResult(SessionPool& pool, const std::string& method, const JsonObject& parameters, const std::string& ownId,
               RpcCode& stage)
{
    if (method == "openenv/session/create") {
        return {{"session_id", ownId.empty() ? pool.open() : ownId}};
    }
    if (method == "openenv/session/close") {
        const std::string id = parameters.text("session_id");
        if (id == ownId) {
            stage = InvalidRequest;
            throw InputError("A WebSocket's own session ends with the connection.");
        }
        return pool.close(id) ? Json{{"session_id", id}, {"closed", true}}
                              : Json{{"session_id", id}, {"closed", false}, {"closing", true}};
    }
    if (method != "tools/list" && method != "tools/call") {
        stage = UnknownMethod;
        throw unknownChoice("method", method,
                            {"tools/list", "tools/call", "openenv/session/create", "openenv/session/close"});
    }

    const std::string id = parameters.text("session_id", ownId);
    const auto session = id.empty() ? std::make_shared<Session>(pool, false) : pool.find(id);
    if (method == "tools/list") {
        return toolList(*session, "inputSchema");
    }
    const std::string name = parameters.text("name");
    stage = ToolFailed;
    if (id.empty()) {
        session->reset(Json::object());
    }
    return toolResult(session->callTool(name, argumentsOf(parameters)));
}

} // namespace

Json answerRpc(SessionPool& pool, const Json& request, const std::string& ownId)
{
    RpcCode stage = request.is_array() ? ParseError : InvalidRequest;
    Json id;
    try {
        const JsonObject fields(request);
        const std::string method = fields.text("method");
        const Json parameters = fields.has("params") ? fields.object("params").json() : Json::object();
        if (fields.text("jsonrpc") != "2.0") {
            throw InputError("jsonrpc must be \"2.0\".");
        }
        id = request.value("id", Json());
        stage = BadParameters;
        const Json result = rpcResult(pool, method, JsonObject(parameters), ownId, stage);
        return {{"jsonrpc", "2.0"}, {"id", id}, {"result", result}};
    } catch (const PoolFull& full) {
        return rpcError(id, NoRoom, full.what(), full.details());
    } catch (const InputError& error) {
        return rpcError(id, stage, error.what());
    }
}

Json answerRpcText(SessionPool& pool, std::string_view text, const std::string& ownId)
{
    try {
        return answerRpc(pool, parseJson(text), ownId);
    } catch (const InputError& error) {
        return rpcError(nullptr, ParseError, error.what());
    }
}

Json toolStep(Session& session, const JsonObject& action)
{
    action.allowOnly({"type", "tool_name", "arguments", "metadata"});
    if (choose("type", action.text("type"), {"list_tools", "call_tool"}) == 0) {
        return {{"observation", toolList(session, "input_schema")}, {"reward", nullptr}, {"done", session.done()}};
    }
    const std::string name = action.text("tool_name");
    Json observation{{"tool_name", name}, {"result", nullptr}, {"error", nullptr}};
    Json reward;
    try {
        const Json data = session.callTool(name, argumentsOf(action));
        observation["result"] = toolResult(data);
        reward = data.value("reward", 0.0);
    } catch (const InputError& error) {
        const bool isKnown = std::ranges::count(session.environment().tools, name, &ToolSpec::name) > 0;
        const char* kind = dynamic_cast<const OutOfTurn*>(&error) ? "execution_error" : "invalid_args";
        observation["error"] = {{"error_type", isKnown ? kind : "tool_not_found"}, {"message", error.what()}};
    }
    return {{"observation", observation}, {"reward", reward}, {"done", session.done()}};
}

} // namespace netdojo::server
