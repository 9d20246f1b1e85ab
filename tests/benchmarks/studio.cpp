// SPDX-License-Identifier: MIT
#include "tests/support/studio.h"
#include "tests/benchmarks/measure.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTest>

namespace netdojo::benchmark {

double longestStall(const std::function<bool()>& done)
{
    QEventLoop loop;
    QTimer pulse;
    QElapsedTimer sinceLast;
    double longest = 0;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        longest = std::max(longest, static_cast<double>(sinceLast.nsecsElapsed()) / 1e6);
        sinceLast.restart();
        if (done()) {
            loop.quit();
        }
    });
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.start(1);
    sinceLast.start();
    loop.exec();
    return longest;
}

void studio()
{
    std::unique_ptr<test::Studio> studio;
    atMost("Studio: window built, shown and painted", 1e3 * secondsOf([&] {
                                                          studio = std::make_unique<test::Studio>();
                                                          studio->window.repaint();
                                                      }),
           500, "ms");

    const RunController& controller = studio->window.controller();
    studio->toggle("tasks", "Mixed Threat Landscape");
    studio->toggle("tasks", "Advanced Persistent Threat");
    studio->toggle("agents", "Oracle");
    studio->type("seeds", "1-5000");
    studio->click("▶ Run");
    QElapsedTimer sinceRunning;
    const auto settled = [&] {
        if (controller.isRunning()) {
            sinceRunning.start();
        }
        return sinceRunning.elapsed() > 300;
    };
    atMost("Studio: longest stall in a run of 10,000 episodes", longestStall(settled), 50, "ms");

    studio->type("seeds", "1-100000");
    studio->click("▶ Run");
    QTest::qWait(1000);
    atMost("Studio: from Stop to stopped", 1e3 * secondsOf([&] {
                                               studio->click("Stop");
                                               longestStall([&] { return !controller.isRunning(); });
                                           }),
           100, "ms");
}

} // namespace netdojo::benchmark
