// SPDX-License-Identifier: MIT
#include "app/services/reports/report.h"

#include <numeric>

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

std::vector<int> shareWidth(std::vector<int> wanted, int room)
{
    int spare = std::max(0, room) - std::accumulate(wanted.begin(), wanted.end(), 0);
    for (; spare < 0; ++spare) {
        --*std::ranges::max_element(wanted);
    }
    const auto shownCount = static_cast<int>(std::ssize(wanted) - std::ranges::count(wanted, 0));
    for (int& width : wanted) {
        width += width > 0 ? spare / shownCount : 0;
    }
    return wanted;
}

void dropEmptyTables(Section& section)
{
    std::erase_if(section.blocks, [](const Block& block) {
        const auto* table = std::get_if<Table>(&block);
        return table && table->rows.empty();
    });
}

} // namespace netdojo
