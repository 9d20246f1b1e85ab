// SPDX-License-Identifier: MIT
#include "app/server/socket_protocol.h"

#include "app/server/access.h"
#include "app/server/tool_calls.h"

namespace netdojo::server {
namespace {

std::string socketError(const char* code, const std::string& message, Json data = Json::object())
{
    data.update({{"message", message}, {"code", code}});
    return toText({{"type", "error"}, {"data", data}});
}

/// The refusal waits for the first request: OpenEnv's client would otherwise see only a closed socket.
class Refusal final : public Conversation
{
public:
    explicit Refusal(std::string error) : m_error(std::move(error)) {}

    bool answer(std::string_view /*message*/, bool /*isText*/, std::string& reply) override
    {
        reply = m_error;
        return false;
    }

private:
    std::string m_error;
};

class Dialogue final : public Conversation
{
public:
    Dialogue(SessionPool& pool, const std::string& attachedId, bool isRpc)
        : m_pool(pool), m_id(attachedId.empty() ? pool.open() : attachedId), m_session(pool.find(m_id)),
          m_ownsSession(attachedId.empty()), m_isRpc(isRpc)
    {
    }

    ~Dialogue() override
    {
        m_session.reset();
        m_pool.detach(m_id, m_ownsSession);
    }
    Dialogue(const Dialogue&) = delete;
    Dialogue& operator=(const Dialogue&) = delete;

    bool answer(std::string_view message, bool isText, std::string& reply) override
    {
        if (!isText) {
            reply = socketError("SESSION_ERROR", "Messages must be text.");
            return false;
        }
        const char* code = "INVALID_JSON";
        try {
            if (m_isRpc) {
                reply = toText(answerRpcText(m_pool, message, m_id));
                return true;
            }
            const Json request = parseJson(message);
            code = "UNKNOWN_TYPE";
            const JsonObject envelope(request);
            static const Strings types{"step", "reset", "state", "mcp", "close"};
            const auto type = static_cast<Type>(choose("type", envelope.text("type"), types));
            code = "VALIDATION_ERROR";
            return respond(type, envelope, reply);
        } catch (const OutOfTurn& error) {
            reply = socketError("EXECUTION_ERROR", error.what());
        } catch (const InputError& error) {
            reply = socketError(code, error.what());
        } catch (const std::exception& error) {
            reply = socketError("EXECUTION_ERROR", error.what());
        }
        return true;
    }

private:
    enum class Type : std::uint8_t { Step, Reset, State, Rpc, Close };

    bool respond(Type type, const JsonObject& envelope, std::string& reply)
    {
        if (envelope.json().size() > 1 + envelope.json().count("data")) {
            envelope.allowOnly({"type", "data"});
        }
        switch (type) {
        case Type::Step:
            reply = R"({"type":"observation","data":)";
            playAction(*m_session, envelope.object("data"), reply);
            break;
        case Type::Reset:
            m_session->reset(envelope.has("data") ? envelope.value("data") : Json::object());
            reply = R"({"type":"observation","data":)";
            m_session->writeResult(reply, std::nullopt);
            break;
        case Type::State:
            reply = R"({"type":"state","data":)" + toText(m_session->state());
            break;
        case Type::Rpc:
            reply = R"({"type":"mcp","data":)" + toText(answerRpc(m_pool, envelope.value("data"), m_id));
            break;
        case Type::Close:
            return false;
        }
        reply += '}';
        return true;
    }

    SessionPool& m_pool;
    std::string m_id;
    SessionPool::SessionPtr m_session;
    bool m_ownsSession;
    bool m_isRpc;
};

} // namespace

void playAction(Session& session, const JsonObject& action, std::string& out)
{
    if (action.has("type")) {
        out += toText(toolStep(session, action));
        return;
    }
    if (action.json().size() > action.json().count("decision")) {
        action.allowOnly({"decision", "metadata"});
    }
    const double reward = session.step(action.json().value("decision", Json())).reward;
    session.writeResult(out, reward);
}

std::unique_ptr<Conversation> newConversation(SessionPool& pool, const Request& request)
{
    try {
        const std::string id = queryValue(request, "session_id");
        if (pool.has(id) && pool.isAttached(id)) {
            throw InputError("Another connection is attached to that session.");
        }
        return std::make_unique<Dialogue>(pool, id, request.path == "/mcp");
    } catch (const PoolFull& full) {
        return std::make_unique<Refusal>(socketError("CAPACITY_REACHED", full.what(), full.details()));
    } catch (const InputError& error) {
        return std::make_unique<Refusal>(socketError("SESSION_ERROR", error.what()));
    }
}

} // namespace netdojo::server
