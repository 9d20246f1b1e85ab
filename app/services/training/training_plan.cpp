// SPDX-License-Identifier: MIT
#include "app/services/training/training_plan.h"

namespace netdojo {

std::string trainingCommand(const learning::TrainingRecord& record, const std::string& output)
{
    using learning::Hyperparameters;
    std::string line = "netdojo train" +
                       optionWords("--task", collect(record.tasks, &learning::TrainingRecord::TaskEntry::argument)) +
                       optionWords("--set", record.changes) + optionWords("--seed", {formatSeeds(record.seeds)}) +
                       optionWords("--steps", {std::to_string(record.steps)});
    const Json defaults = Hyperparameters().toJson();
    const Json settings = record.settings.toJson();
    for (const auto& setting : settings.items()) {
        if (setting.value() != defaults[setting.key()]) {
            line +=
                optionWords(optionName(setting.key()), {setting.value().is_string() ? setting.value().get<std::string>()
                                                                                    : toText(setting.value())});
        }
    }
    return line + optionWords("--output", {output});
}

} // namespace netdojo
