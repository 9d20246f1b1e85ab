// SPDX-License-Identifier: MIT
#include "app/services/application.h"
#include "app/studio/main_window.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    netdojo::initialiseApplication();
    netdojo::MainWindow window;
    window.show();
    return QApplication::exec();
}
