// SPDX-License-Identifier: MIT
#include "core/firewall/firewall.h"
#include "core/iot/iot.h"
#include "core/sim/environment.h"

namespace netdojo {

const std::vector<Environment>& environments()
{
    static const std::vector<Environment> all{
        firewall::environment(),
        iot::environment(),
    };
    return all;
}

const Environment& findEnvironment(std::string_view id)
{
    const Strings ids = collect(environments(), [](const Environment& entry) { return entry.description->id; });
    return environments()[choose(tr("environment"), id, ids)];
}

} // namespace netdojo
