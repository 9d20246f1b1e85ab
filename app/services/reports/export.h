// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "app/services/runs/run.h"
#include "core/base/files.h"

namespace netdojo {

/// The comparison, if there are several runs, then each run's grade.
Report buildReport(const Runs& runs);

/// Throws if exportReport() could not write there, so that nobody learns it after a long run.
void checkReportPath(const Path& path);

/// The extension chooses the format. On failure an earlier file stays as it was.
void exportReport(const Runs& runs, const Path& path);

} // namespace netdojo
