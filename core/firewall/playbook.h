// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/playbook.h"
#include "core/sim/task.h"

namespace netdojo::firewall {

Playbook playbook(const Task& task);

} // namespace netdojo::firewall
