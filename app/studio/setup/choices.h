// SPDX-License-Identifier: MIT
#pragma once

#include "app/studio/setup/choice_list.h"

/// What the set-up offers. These read the user's folders, so call them off the window's thread.
namespace netdojo {

std::vector<Choice> taskChoices(bool withSaved);
std::vector<Choice> agentChoices(bool withSaved);

} // namespace netdojo
