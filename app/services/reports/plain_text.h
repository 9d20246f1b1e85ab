// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/reports/report.h"

namespace netdojo {

/// Text on one line, with nothing in it that a terminal would obey.
std::string printable(std::string_view text);

/// A Chinese letter counts as two.
std::ptrdiff_t widthInLetters(const std::string& text);

/// For a terminal. A chart gives nothing.
std::string renderText(const Block& block);
std::string renderText(const Section& section);

std::string renderMarkdown(const Report& report);
std::string renderMarkdown(const Block& block);

} // namespace netdojo
