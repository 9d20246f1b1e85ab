// SPDX-License-Identifier: MIT
#pragma once

#include <string_view>

namespace netdojo {

std::string_view productVersion();

/// Goes up whenever a task and a seed would give another episode than before.
constexpr int kSimulatorVersion = 1;

} // namespace netdojo
