// SPDX-License-Identifier: MIT
#pragma once

#include <string>

namespace netdojo::cli {

/// One of CLI11's messages in the user's language, with a pointer to the help. One that is not known stays English.
std::string usageErrorText(const std::string& message);

} // namespace netdojo::cli
