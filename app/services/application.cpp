// SPDX-License-Identifier: MIT
#include "app/services/application.h"

#include "app/services/language/languages.h"
#include "core/base/version.h"
#include "core/flows/imports.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QSettings>
#include <QStandardPaths>

#include <clocale>

namespace netdojo {

void initialiseApplication()
{
    // Qt has just given the C library the user's decimal point, with which other libraries would misread 0.25.
    static_cast<void>(std::setlocale(LC_NUMERIC, "C"));
    QCoreApplication::setApplicationName("NetDojo");
    QCoreApplication::setApplicationVersion(qstr(productVersion()));
    flows::setImportFolder([] { return dataFolder() / "imports"; });
    useLanguage(chosenLanguage());
    // The tarball brings its own fonts, since a server may have none.
    if (qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        for (const QFileInfo& font :
             QDir(QCoreApplication::applicationDirPath() + "/../share/netdojo/fonts").entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(font.filePath());
        }
    }
}

Path dataFolder()
{
    const QString home = qEnvironmentVariable("NETDOJO_HOME");
    return toPath(
        (home.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) : home).toStdString());
}

std::unique_ptr<QSettings> openSettings()
{
    return std::make_unique<QSettings>(qstr(fromPath(dataFolder() / "studio.ini")), QSettings::IniFormat);
}

TaskCatalog taskCatalog()
{
    return TaskCatalog(dataFolder() / "tasks");
}

} // namespace netdojo
