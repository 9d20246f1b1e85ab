// SPDX-License-Identifier: MIT
#include "core/base/version.h"

namespace netdojo {

std::string_view productVersion()
{
    return NETDOJO_VERSION;
}

} // namespace netdojo
