// SPDX-License-Identifier: MIT
#include "core/iot/iot.h"

#include "core/iot/episode.h"
#include "core/iot/playbook.h"
#include "core/iot/recorded.h"

namespace netdojo::iot {

Environment environment()
{
    return {std::make_shared<const Description>(describe()),
            {},
            &compileWith<Settings, GatewayEpisode>,
            &describeRecorded,
            &compileWith<RecordedSettings, GatewayEpisode>,
            &playbook,
            "clairs-network-defense",
            "success={success} steps={steps} score={score:.2f} rewards={rewards}"};
}

} // namespace netdojo::iot
