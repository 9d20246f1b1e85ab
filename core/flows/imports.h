// SPDX-License-Identifier: MIT
#pragma once

#include "core/flows/recording.h"

namespace netdojo::flows {

constexpr std::string_view kImportPrefix = "flows/";

/// Tells the core where imports are kept. Call it before any thread starts.
void setImportFolder(Path (*folder)());
Path importFile(std::string_view name);
Strings importNames();

/// "flows/NAME" for each import, and "flows/NAME/iot" for one with times.
Strings importedTaskIds();
/// The task's document.
Json importedTask(std::string_view id);
/// The import that a task's "recording" names. Throws if it is gone, or has been replaced by other flows.
std::shared_ptr<const Recording> openRecording(const JsonObject& reference);

} // namespace netdojo::flows
