// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"

namespace netdojo {

/// A4 pages with vector charts and selectable text. Fonts need a QGuiApplication, though not a display.
std::string renderPdf(const Report& report);

} // namespace netdojo
