// SPDX-License-Identifier: MIT
#pragma once

#include "core/base/files.h"
#include "core/sim/task_catalog.h"

#include <QString>

class QSettings;

namespace netdojo {

/// Names the application and sets its language. Call it first in main().
void initialiseApplication();

/// Where all user data lives: NETDOJO_HOME, or else the platform's usual place. It may not exist yet.
Path dataFolder();

/// The language, the window and the last set-up.
std::unique_ptr<QSettings> openSettings();

/// The built-in tasks and the user's saved ones.
TaskCatalog taskCatalog();

inline QString qstr(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace netdojo
