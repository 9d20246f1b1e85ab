// SPDX-License-Identifier: MIT
#include "tests/support/services.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    netdojo::test::initialiseServices();
    return netdojo::test::runSuites(QApplication::arguments());
}
