// SPDX-License-Identifier: MIT
#include "app/services/reports/report.h"

namespace netdojo {

std::vector<std::vector<const Block*>> linesOf(const Section& section)
{
    std::vector<std::vector<const Block*>> lines;
    bool roomBeside = false;
    for (const Block& block : section.blocks) {
        const auto* table = std::get_if<Table>(&block);
        const bool wide = table ? table->wide : std::holds_alternative<Note>(block);
        if (roomBeside && !wide) {
            lines.back().push_back(&block);
        } else {
            lines.push_back({&block});
        }
        roomBeside = !wide && lines.back().size() == 1;
    }
    return lines;
}

void dropEmptyTables(Section& section)
{
    std::erase_if(section.blocks, [](const Block& block) {
        const auto* table = std::get_if<Table>(&block);
        return table && table->rows.empty();
    });
}

} // namespace netdojo
