// SPDX-License-Identifier: MIT
#include "tests/support/services.h"
#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    netdojo::test::initialiseServices();
    return netdojo::test::runSuites(QCoreApplication::arguments());
}
