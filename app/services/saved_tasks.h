// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/json_fwd.h"
#include "core/base/text.h"

/// The user's own tasks. A task's name is also its id, and its file's name.
namespace netdojo {

Strings savedTaskNames();

/// Takes a whole task, and checks it first.
void saveTask(const std::string& name, const Json& document);
void deleteSavedTask(const std::string& name);

} // namespace netdojo
