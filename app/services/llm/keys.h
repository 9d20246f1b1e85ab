// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/llm/model_settings.h"
#include "core/base/parallel.h"

/// A key belongs to an origin: a scheme, a host and a port. No agent file can send it anywhere else.
/// The keychain is served by the main thread's event loop, so call these from another thread.
namespace netdojo {

/// The key in the variables, if they name this tier's origin too.
std::string keyFromVariables(const TierSettings& tier, const Variables& variables);

/// The key given to storeKey(), or nothing.
std::string storedKey(const std::string& origin, const Control& control);

/// An empty key removes it. Returns false if there is no keychain, and the key will last only as long as the program.
bool storeKey(const std::string& origin, const std::string& key, const Control& control);

/// Throws, without quoting it, if a key cannot go into a header.
void checkKey(std::string_view key);

/// Replaces the keys in a server's text, in the spellings that servers echo.
std::string withoutKeys(std::string text, const Strings& keys);

} // namespace netdojo
