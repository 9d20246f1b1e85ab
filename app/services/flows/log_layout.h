// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/flows/flow_format.h"

namespace netdojo::flows {

/// What the start of a log shows of it.
struct LogLayout {
    enum class Syntax : std::uint8_t { Csv, Zeek, JsonLines };

    Syntax syntax = Syntax::Csv;
    char separator = ',';
    /// Where the rows begin, past any title and the header.
    std::size_t start = 0;
    /// For JSON, the keys of the first lines.
    Strings header;
    std::vector<Strings> firstRows;
    /// The first of the candidates that fits the header.
    std::optional<FlowFormat> format;

    static LogLayout of(std::string_view start, const std::vector<FlowFormat>& candidates);
};

/// IoT-23 puts several columns, with spaces between them, into the last one of a Zeek log.
void splitLastCell(Strings& cells);

} // namespace netdojo::flows
