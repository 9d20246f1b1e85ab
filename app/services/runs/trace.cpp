// SPDX-License-Identifier: MIT
#include "app/services/runs/trace.h"

#include "core/base/json.h"

#include <fmt/compile.h>
#include <fmt/format.h>

namespace netdojo {

// A trace has millions of lines, so they are formatted directly, from strings escaped once.
std::string traceLines(const Run& run, const EpisodeLog& log)
{
    const Description& description = *run.task->description;
    const auto quoted = [](const std::string& text) { return toText(Json(text)); };
    const Strings actions = collect(description.actions, [&](const ActionSpec& spec) { return quoted(spec.name); });
    const Strings reasons = collect(run.agent.reasons, [&](const Reason& reason) {
        return fmt::format(R"("decided_by":{},"reason":{})", quoted(reason.source), quoted(reason.text));
    });
    const std::string start =
        fmt::format(R"({{"task":{},"agent":{},"seed":{})", quoted(run.task->id), quoted(run.agent.id), log.seed);

    fmt::memory_buffer text;
    const auto out = fmt::appender(text);
    for (std::size_t index = 0; index < log.decisions.size(); ++index) {
        const Decision& decision = log.decisions[index];
        fmt::format_to(out, FMT_COMPILE(R"({},"tick":{},"id":{})"), start, decision.tick, decision.id);
        const auto values = log.observation(index);
        for (std::size_t column = 0; column < values.size(); ++column) {
            std::string_view before = column == 0 ? R"(,"observation":[)" : ",";
            before = column == description.featureCount ? R"(],"context":[)" : before;
            if (std::isnan(values[column])) {
                fmt::format_to(out, FMT_COMPILE("{}null"), before);
            } else {
                fmt::format_to(out, FMT_COMPILE("{}{}"), before, description.columns[column].normalise(values[column]));
            }
        }
        const Action played = decision.outcome.played;
        fmt::format_to(out, FMT_COMPILE(R"(],"action":{},"played":{},"reward":{},"malicious":{},{})"),
                       actions[decision.answer.action], played == kWait ? std::string_view("null") : actions[played],
                       decision.outcome.reward.total(),
                       run.task->graded ? std::array{"false", "true"}[decision.truth.malicious ? 1 : 0] : "null",
                       reasons[decision.answer.reason]);
        if (index < log.details.size() && !log.details[index].empty()) {
            fmt::format_to(out, R"(,"detail":{})", log.details[index]);
        }
        text.append(std::string_view("}\n"));
    }
    return fmt::to_string(text);
}

} // namespace netdojo
