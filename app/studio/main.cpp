// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "app/studio/main_window.h"

#include <QApplication>
#include <QProcess>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    netdojo::initialiseApplication();
    QApplication::setDesktopFileName("org.netdojo.NetDojo");
    bool restarts = false;
    int status = 0;
    {
        netdojo::MainWindow window;
        QObject::connect(&window, &netdojo::MainWindow::restartRequested, &window, [&] { restarts = window.close(); });
        window.show();
        status = QApplication::exec();
    }
    // By now the window's work has ended and been stored.
    if (restarts) {
        qunsetenv("NETDOJO_LANGUAGE");
        QProcess::startDetached(QApplication::applicationFilePath(), {});
    }
    return status;
}
