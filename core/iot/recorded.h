// SPDX-License-Identifier: MIT
#pragma once

#include "core/flows/selection.h"
#include "core/iot/traffic.h"

#include <mutex>

namespace netdojo::iot {

std::shared_ptr<const Description> describeRecorded(const JsonObject& traffic);

/// An IoT task that replays a recording, summed per interval. The device is still simulated.
struct RecordedSettings : Rules {
    RecordedSettings(Task& task, const JsonObject& traffic);

    std::unique_ptr<TrafficSource> newTraffic() const;
    std::vector<std::pair<std::string, std::string>> identify(std::uint64_t interval) const;

    flows::Selection selection;
    std::vector<Situation> situations;

private:
    /// Summed on first use, so that listing tasks reads no flows.
    void sumIntervals() const;

    mutable std::once_flag m_summed;
    mutable std::vector<Load> m_loads;
    mutable std::vector<double> m_starts;
};

} // namespace netdojo::iot
