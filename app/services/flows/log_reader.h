// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/log_layout.h"
#include "app/services/flows/log_source.h"

#include <map>

namespace netdojo::flows {

/// One row's cells, by Field. A field that the row lacks is empty.
using Record = std::array<std::string, FieldCount>;
using Skipped = std::map<std::string, std::uint64_t>;

/// Hands each row of a log to `take`, and counts the lines that are not rows. The layout has a format.
/// `proceed` is asked between pieces, and ends the reading by returning false.
void readRecords(LogSource& source, const LogLayout& layout, Skipped& skipped,
                 const std::function<void(const Record&)>& take, const std::function<bool()>& proceed);

} // namespace netdojo::flows
