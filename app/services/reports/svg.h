// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/chart.h"

namespace netdojo {

/// Escapes text for HTML and SVG, in content and in attributes.
std::string escapeMarkup(std::string_view text);

struct SvgImage {
    std::string markup;
    double width = 0;
    double height = 0;
};

SvgImage renderSvg(const Chart& chart);

} // namespace netdojo
