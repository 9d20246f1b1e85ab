// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/playbook.h"
#include "core/sim/task.h"

namespace netdojo::iot {

Playbook playbook(const Task& task);

} // namespace netdojo::iot
