// SPDX-License-Identifier: MIT
#include "app/server/http_routes.h"

#include "app/server/access.h"
#include "app/server/schemas.h"
#include "app/server/socket_protocol.h"
#include "app/server/tool_calls.h"
#include "app/services/application.h"

namespace netdojo::server {
namespace {

/// A body that does not have the form that its route asks for.
class Malformed : public InputError
{
public:
    using InputError::InputError;
};

class NotFound : public InputError
{
public:
    using InputError::InputError;
};

template <class Work>
auto validating(Work work)
{
    try {
        return work();
    } catch (const OutOfTurn&) {
        throw;
    } catch (const InputError& error) {
        throw Malformed(error.what());
    }
}

struct Call {
    SessionPool& pool;
    const Request& request;
    Json body;

    std::string sessionId() const
    {
        const std::string id = request.headers.contains("x-session-id") ? headerOf(request, "x-session-id")
                                                                        : queryValue(request, "session_id");
        if (id.size() > 255) {
            throw InputError("A session's id may have 255 bytes.");
        }
        return id;
    }

    Session& session() const { return sessionId().empty() ? pool.shared() : *pool.find(sessionId()); }
};

Json stepResult(const Session& session, std::optional<double> reward)
{
    std::string text;
    session.writeResult(text, reward);
    return Json::parse(text);
}

Json reset(const Call& call)
{
    const std::string id = call.sessionId();
    const bool isNew = !id.empty() && !call.pool.has(id);
    if (isNew) {
        call.pool.open(id);
    }
    try {
        call.session().reset(call.body);
    } catch (const InputError&) {
        if (isNew) {
            call.pool.close(id);
        }
        throw;
    }
    Json reply = call.session().originalState();
    reply.update(stepResult(call.session(), std::nullopt));
    return reply;
}

Json stepRound(Session& session, const Json& actions)
{
    const Cursor::RoundStep made = session.stepRound(actions);
    Json reply = stepResult(session, made.reward);
    reply.update({{"state", session.originalState()}, {"info", session.originalInfo()}});
    reply["info"]["expired_penalty"] = made.ofUnanswered;
    return reply;
}

Json step(const Call& call)
{
    Session& session = call.session();
    const JsonObject body(call.body);
    // Where tools can answer decisions, ending the round with none answered is a move. Elsewhere it is a mistake.
    if (body.has("actions") || (call.body.empty() && !session.environment().tools.empty())) {
        return stepRound(session, body.has("actions") ? body.value("actions") : Json::object());
    }
    std::string text;
    validating([&] {
        const Json flat{{"decision", call.body.value("decision", Json())}};
        playAction(session, body.has("action") ? body.object("action") : JsonObject(flat), text);
    });
    Json reply = Json::parse(text);
    reply["info"] = session.hasBegun() ? session.originalInfo() : Json::object();
    return reply;
}

Json stepSingle(const Call& call)
{
    Session& session = call.session();
    const Session::Step made = session.step(validating([&] { return JsonObject(call.body).value("action"); }), true);
    Json reply = stepResult(session, made.reward);
    reply.update({{"observation", reply["observation"]["vector"]},
                  {"state", session.originalState()},
                  {"info", {{"action_record", made.record}}}});
    return reply;
}

Json callTool(const Call& call)
{
    const std::string name = call.request.path.substr(call.request.path.rfind('/') + 1);
    const Strings names = collect(call.session().environment().tools, &ToolSpec::name);
    if (std::ranges::count(names, name) == 0) {
        throw NotFound(unknownChoice("tool", name, names).what());
    }
    return call.session().callTool(name, validating([&] {
                                       return JsonObject(call.body).has("kwargs")
                                                  ? JsonObject(call.body).object("kwargs").json()
                                                  : Json::object();
                                   }));
}

struct Route {
    RouteSpec spec;
    Json (*answer)(const Call&);
};

const std::vector<Route>& routes()
{
    static const std::vector<Route> all{
        {{"GET", "/health", "Whether the server is up"},
         [](const Call&) { return Json{{"status", "healthy"}, {"version", productVersion()}}; }},
        {{"GET", "/metadata", "Its name and description"}, [](const Call&) { return metadataJson(); }},
        {{"GET", "/schema", "JSON Schemas of actions, observations and state"},
         [](const Call& call) { return schemaJson(*call.session().environment().description); }},
        {{"GET", "/openapi.json", "These routes"},
         [](const Call&) {
             std::vector<RouteSpec> specs;
             std::ranges::transform(routes(), std::back_inserter(specs), &Route::spec);
             return openApiJson(specs);
         }},
        {{"GET", "/tasks", "The tasks that reset accepts"},
         [](const Call&) { return Json{{"tasks", taskCatalog().ids()}}; }},
        {{"POST", "/reset", "Begins an episode, from task, seed and agent"}, reset},
        {{"POST", "/step", "Plays an action, or a round from a map of actions"}, step},
        {{"POST", "/step_single", "Plays an action, in the original firewall's form"}, stepSingle},
        {{"GET", "/state", "The episode's state"}, [](const Call& call) { return call.session().originalState(); }},
        {{"GET", "/stats", "The statistics of the decisions settled so far"},
         [](const Call& call) { return call.session().statistics(); }},
        {{"GET", "/tools", "The tools' names"},
         [](const Call& call) {
             return Json{{"tools", collect(call.session().environment().tools, &ToolSpec::name)}};
         }},
        {{"POST", "/tool/{name}", "Calls a tool with kwargs"}, callTool},
        {{"POST", "/mcp", "Tools and sessions over JSON-RPC"},
         [](const Call& call) { return answerRpcText(call.pool, call.request.body, ""); }},
        {{"POST", "/close", "Ends the caller's session"},
         [](const Call& call) { return Json{{"closed", call.pool.close(call.sessionId())}}; }},
    };
    return all;
}

Json bodyOf(const Request& request)
{
    // JSON-RPC reports broken JSON in its own way.
    const Json body =
        trimmed(request.body).empty() || request.path == "/mcp" ? Json::object() : parseJson(request.body);
    return body.is_null() ? Json::object() : JsonObject(body, "body").json();
}

} // namespace

Response answerHttp(SessionPool& pool, const Request& request)
{
    const std::string path = request.path.starts_with("/tool/") ? "/tool/{name}" : request.path;
    const auto route = std::ranges::find(routes(), path, [](const Route& each) { return each.spec.path; });
    if (route == routes().end()) {
        return errorResponse(404, "There is no such route. /openapi.json lists them, and /ws is the WebSocket.");
    }
    if (route->spec.method != request.method) {
        return errorResponse(405, fmt::format("This route takes {}.", route->spec.method));
    }
    try {
        return {200, toText(route->answer({pool, request, validating([&] { return bodyOf(request); })}))};
    } catch (const Malformed& error) {
        return {422, toText({{"detail",
                              Json::array({{{"type", "value_error"}, {"loc", {"body"}}, {"msg", error.what()}}})}})};
    } catch (const NotFound& error) {
        return errorResponse(404, error.what());
    } catch (const PoolFull& error) {
        return errorResponse(503, error.what());
    } catch (const InputError& error) {
        return errorResponse(400, error.what());
    } catch (const std::exception& error) {
        return errorResponse(500, error.what());
    }
}

} // namespace netdojo::server
