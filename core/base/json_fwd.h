// SPDX-License-Identifier: MIT
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace netdojo {

using Json = nlohmann::ordered_json;

} // namespace netdojo
