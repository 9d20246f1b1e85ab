// SPDX-License-Identifier: MIT
#pragma once

#include "app/server/session_pool.h"
#include "app/server/transport.h"

namespace netdojo::server {

/// OpenEnv's /ws, or bare JSON-RPC at /mcp, on a session of its own or the one that "session_id" names.
std::unique_ptr<Conversation> newConversation(SessionPool& pool, const Request& request);

/// Plays a standard action, a decision or a tool call, and appends the step result.
void playAction(Session& session, const JsonObject& action, std::string& out);

} // namespace netdojo::server
