// SPDX-License-Identifier: MIT
#include "app/cli/usage_errors.h"

#include "app/services/application.h"

#include <QRegularExpression>

namespace netdojo::cli {

std::string usageErrorText(const std::string& message)
{
    const std::vector<std::pair<const char*, std::string>> wordings{
        {R"((\S+) is required)", tr("{} is required.")},
        {R"((\S+): \d+ required .* missing)", tr("{} needs a value.")},
        {R"((\S+): At least \d+ required but .*)", tr("{} needs a value.")},
        {R"((\S+): At [Mm]ost 1 required but .*)", tr("{} can be given only once.")},
        {R"((\S+): Value (.*) not in range \[?(\S+?)(?:\.0+|(?<=[1-9])0+(?<=\.\d{6}))? (?:to|-) (\S+?)(?:\.0+)?\]?)",
         tr("{0} must be a number from {2} to {3}, not \"{1}\".")},
        {R"(Could not convert: (\S+) = (.*))", tr("{} cannot be \"{}\".")},
        {R"((\S+) requires (\S+))", tr("{} needs {}.")},
        {R"((\S+) excludes (\S+))", tr("{} and {} cannot be given together.")},
        {R"((?:.*: )?The following arguments? \w+ not expected: (.*))", tr("Not understood: {}")},
    };
    std::string text = message;
    for (const auto& [english, pattern] : wordings) {
        if (const auto match = QRegularExpression(QRegularExpression::anchoredPattern(english)).match(qstr(message));
            match.hasMatch()) {
            const auto part = [&](int number) { return match.captured(number).toStdString(); };
            text = localised(pattern, part(1), part(2), part(3), part(4));
        }
    }
    return fmt::format("netdojo: {}\n{}\n", text, tr("Run with --help to see the options."));
}

} // namespace netdojo::cli
