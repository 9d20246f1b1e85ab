// SPDX-License-Identifier: MIT
#pragma once

#include "app/server/transport.h"

#include <optional>

namespace netdojo::server {

Response errorResponse(unsigned status, const std::string& detail);
std::string headerOf(const Request& request, const std::string& name);
std::string queryValue(const Request& request, const char* key);

/// Throws unless the options keep to loopback, need a token, or say that the server is meant to be public.
void checkExposure(const Options& options);

/// A refusal for a request from a foreign web page or without the token. Takes "/token/TOKEN" off the front of the
/// path.
std::optional<Response> checkAccess(const Options& options, Request& request);

} // namespace netdojo::server
