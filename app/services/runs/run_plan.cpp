// SPDX-License-Identifier: MIT
#include "app/services/runs/run_plan.h"

#include <QtGlobal>

namespace netdojo {
namespace {

std::string shellWord(const std::string& word)
{
    constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:=";
#ifdef Q_OS_WIN
    constexpr std::string_view kQuoteInQuotes = "''"; // PowerShell, where a comma also needs quotes
    const std::string plain(kPlain);
#else
    constexpr std::string_view kQuoteInQuotes = R"('\'')";
    const std::string plain = std::string(kPlain) + ',';
#endif
    if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) {
        return word;
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? kQuoteInQuotes : std::string_view(&letter, 1);
    }
    return quoted + "'";
}

} // namespace

std::string optionWords(std::string_view option, const Strings& values)
{
    std::string words;
    for (const auto& value : values) {
        words += fmt::format(" {}{}{}", option, value.starts_with('-') ? '=' : ' ', shellWord(value));
    }
    return words;
}

std::string optionName(std::string key)
{
    std::ranges::replace(key, '_', '-');
    return "--" + key;
}

RunPlan RunPlan::merged(const std::vector<RunPlan>& plans)
{
    RunPlan all = plans.back();
    for (const RunPlan& plan : plans) {
        for (const auto list : {&RunPlan::tasks, &RunPlan::agents}) {
            std::ranges::copy_if(plan.*list, std::back_inserter(all.*list),
                                 [&](const auto& id) { return std::ranges::count(all.*list, id) == 0; });
        }
    }
    return all;
}

RunPlan RunPlan::asTrial() const
{
    RunPlan trial = *this;
    trial.seeds = "1-3";
    trial.settings.emplace_back("ticks=10");
    return trial;
}

std::string RunPlan::command() const
{
    return "netdojo run" + optionWords("--task", tasks) + optionWords("--agent", agents) +
           optionWords("--seeds", {seeds}) + optionWords("--set", settings) +
           optionWords("--label", label.empty() ? Strings() : Strings{label}) + (model.strict ? " --strict" : "");
}

} // namespace netdojo
