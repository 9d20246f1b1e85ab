// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/parallel.h"
#include "core/sim/task.h"

namespace netdojo {

/// The two ends of the scale on which a score means something.
struct Marks {
    /// The name and mean score of the best policy that reads no feature.
    std::string blindName;
    double blind = 0;
    double oracle = 0;
    std::size_t seedCount = 0;
};

/// Measured on the first of `seeds`: enough of them for 20,000 ticks. Gives nothing if stopped.
std::optional<Marks> measureMarks(const Task& task, std::span<const Seed> seeds, std::size_t threads,
                                  const Control& control);

} // namespace netdojo
