// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json.h"
#include "core/sim/environment.h"

namespace netdojo::server {

struct RouteSpec {
    std::string method;
    std::string path;
    std::string summary;
};

Json metadataJson();
Json openApiJson(const std::vector<RouteSpec>& routes);
/// OpenEnv's three schemas, which cover every environment, and the original firewall's two spaces for `current`.
Json schemaJson(const Description& current);
Json toolSchema(const ToolSpec& tool, const Description& description);

} // namespace netdojo::server
