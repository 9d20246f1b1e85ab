// SPDX-License-Identifier: MIT
#pragma once

#include "core/firewall/traffic_source.h"
#include "core/flows/selection.h"

namespace netdojo::firewall {

std::shared_ptr<const Description> describeRecorded(const JsonObject& traffic);

/// A firewall task that replays a recording, a flow per session.
struct RecordedSettings : Rules {
    RecordedSettings(Task& task, const JsonObject& traffic);

    std::unique_ptr<TrafficSource> newTraffic() const;
    std::vector<std::pair<std::string, std::string>> identify(std::uint64_t row) const;

    flows::Selection selection;
    std::size_t flowsPerTick;
    std::vector<Situation> situations;
    /// By situation.
    std::vector<Scenario> scenarios;
    /// By column of the firewall's description.
    Strings featureNames;

private:
    RecordedSettings(flows::Selection chosen, const Task& task);
};

} // namespace netdojo::firewall
