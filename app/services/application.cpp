// SPDX-License-Identifier: MIT
#include "app/services/application.h"

#include "core/base/version.h"
#include "core/flows/imports.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace netdojo {

void initialiseApplication()
{
    QCoreApplication::setApplicationName("NetDojo");
    QCoreApplication::setApplicationVersion(qstr(productVersion()));
    flows::setImportFolder([] { return dataFolder() / "imports"; });
    setTranslator([](const char* text) { return QCoreApplication::translate("netdojo", text).toStdString(); });
}

Path dataFolder()
{
    const QString home = qEnvironmentVariable("NETDOJO_HOME");
    return toPath(
        (home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) : home).toStdString());
}

TaskCatalog taskCatalog()
{
    return TaskCatalog(dataFolder() / "tasks");
}

} // namespace netdojo
