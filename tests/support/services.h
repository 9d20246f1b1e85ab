// SPDX-License-Identifier: MIT
#pragma once

#include "app/services/runs/run.h"

#include <QString>

namespace netdojo::test {

/// Starts the application in English, and apart from the user's own settings, keys and model servers.
void initialiseServices();

/// Plays a plan to its end.
Runs runPlan(const RunPlan& plan);

/// Switches the language for as long as it lives.
class InLanguage
{
public:
    explicit InLanguage(const QString& code);
    ~InLanguage();
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
};

} // namespace netdojo::test
