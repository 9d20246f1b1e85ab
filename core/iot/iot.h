// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/environment.h"

namespace netdojo::iot {

Environment environment();

} // namespace netdojo::iot
