// SPDX-License-Identifier: MIT
#pragma once

#include "core/sim/environment.h"

namespace netdojo::firewall {

Environment environment();

} // namespace netdojo::firewall
