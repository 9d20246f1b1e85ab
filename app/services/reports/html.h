// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"

namespace netdojo {

/// One file, with its charts inline. It loads nothing and runs no script.
std::string renderHtml(const Report& report);

} // namespace netdojo
