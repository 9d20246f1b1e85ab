// SPDX-License-Identifier: MIT
#pragma once

#include "app/server/session_pool.h"

namespace netdojo::server {

/// Answers one JSON-RPC request of OpenEnv's dialect of MCP. Over a WebSocket, `ownId` is that connection's session.
Json answerRpc(SessionPool& pool, const Json& request, const std::string& ownId);
Json answerRpcText(SessionPool& pool, std::string_view text, const std::string& ownId);

/// The step result for an action of the type "list_tools" or "call_tool".
Json toolStep(Session& session, const JsonObject& action);

} // namespace netdojo::server
