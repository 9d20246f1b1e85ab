// SPDX-License-Identifier: MIT
#include "core/base/text.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/services.h"
#include "tests/support/suite.h"

#include <QApplication>

/// Runs the benchmarks named on the command line, or all of them. Fails if a target is missed.
int main(int argc, char* argv[])
{
    using namespace netdojo;
    const QApplication application(argc, argv);
    test::initialiseServices();
    const QStringList wanted = QApplication::arguments().mid(1);

    // For the benchmarks that are written in Python.
    if (wanted.contains("yardstick")) {
        fmt::print("{}\n", benchmark::gaussianYardstick());
    }
    // The studio goes first, so that its start-up finds nothing warmed up.
    for (const auto& [name, measure] : {std::pair("studio", &benchmark::studio),
                                        {"simulation", &benchmark::simulation},
                                        {"models", &benchmark::models},
                                        {"history", &benchmark::history},
                                        {"decisions", &benchmark::decisionTable},
                                        {"training", &benchmark::training},
                                        {"redteam", &benchmark::redTeam},
                                        {"features", &benchmark::features}}) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            const test::Home home;
            measure();
        }
    }
    return benchmark::missedTargets() == 0 ? 0 : 1;
}
