// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/text.h"

namespace netdojo::flows {

/// Keys such as "flow.start", with their values as text. A list gives its items with commas between them.
using JsonRow = std::vector<std::pair<std::string, std::string>>;

/// False unless the line is one JSON object of modest depth.
bool readJsonRow(std::string_view line, JsonRow& row);

} // namespace netdojo::flows
