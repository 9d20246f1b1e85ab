// SPDX-License-Identifier: MIT
#pragma once

#include "app/server/session_pool.h"
#include "app/server/transport.h"

namespace netdojo::server {

/// OpenEnv's HTTP routes, and those of the two original projects.
Response answerHttp(SessionPool& pool, const Request& request);

} // namespace netdojo::server
