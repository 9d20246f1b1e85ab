// SPDX-License-Identifier: MIT
#include "core/firewall/firewall.h"

#include "core/firewall/episode.h"
#include "core/firewall/playbook.h"
#include "core/firewall/recorded.h"
#include "core/firewall/settings.h"

namespace netdojo::firewall {

Environment environment()
{
    return {std::make_shared<const Description>(describe()),
            describeTools(),
            &compileWith<Settings, FirewallEpisode>,
            &describeRecorded,
            &compileWith<RecordedSettings, FirewallEpisode>,
            &playbook,
            "ai-firewall",
            "task={task} score={score:.2f} steps={steps}"};
}

} // namespace netdojo::firewall
