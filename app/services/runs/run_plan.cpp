// SPDX-License-Identifier: MIT
#include "app/services/runs/run_plan.h"

#include "app/services/application.h"

#include <QRegularExpression>

namespace netdojo {
namespace {

std::string shellWord(const std::string& word)
{
#ifdef Q_OS_WIN
    // In PowerShell a comma needs quotes, and curly apostrophes are quotes too.
    static const QRegularExpression plain(R"(\A[\w./:=-]+\z)");
    static const QRegularExpression quote(R"((['\x{2018}-\x{201b}]))");
    const QString quoteInQuotes = R"(\1\1)";
#else
    static const QRegularExpression plain(R"(\A[\w./:=,-]+\z)");
    const QString quote = "'";
    const QString quoteInQuotes = R"('\'')";
#endif
    return plain.match(qstr(word)).hasMatch() ? word
                                              : "'" + qstr(word).replace(quote, quoteInQuotes).toStdString() + "'";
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
