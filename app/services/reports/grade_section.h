// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/runs/run.h"

namespace netdojo {

/// The grade of one run, why it passed or failed, and who decided.
Note gradeNote(const Run& run);

/// All that there is to say about one run.
Section gradeSection(const RunPtr& run);

} // namespace netdojo
