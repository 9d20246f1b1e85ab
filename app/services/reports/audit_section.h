// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"
#include "core/grading/audit.h"

namespace netdojo {

/// The findings in plain words, then the policies' grades and the features' AUCs.
Section auditSection(const Audit& audit);

Json auditJson(const Audit& audit);

} // namespace netdojo
