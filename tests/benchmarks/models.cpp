// SPDX-License-Identifier: MIT
#include "app/services/runs/run_queue.h"
#include "app/services/saving.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/command_line.h"
#include "tests/support/mock_server.h"
#include "tests/support/suite.h"

#include <future>

namespace netdojo::benchmark {

void models()
{
    using namespace test;
    MockServer slow([](const MockRequest& request) {
        MockResponse response = readsThePrompt(request);
        response.delayMs = 100;
        return response;
    });
    const auto secondsAt = [&](int concurrency) {
        const auto line =
            fmt::format("run --task easy --agent llm --seeds 1-16 --set ticks=5 --llm-concurrency {}", concurrency);
        return secondsOf([&] { netdojoLine(line, modelVariablesFor(slow.url())); });
    };
    atLeast("Model with 100 ms a reply: concurrency 16 against 1", secondsAt(1) / secondsAt(16), 12, "x");

    MockServer broken([](const MockRequest&) { return MockResponse{500}; });
    atMost("Both tiers failing: 20 seeds of firewall-easy", secondsOf([&] {
               netdojoLine("run --task easy --agent llm", modelVariablesFor(broken.url(), broken.url()));
           }),
           10, "s");

    MockServer silent([](const MockRequest&) { return MockResponse{.manner = MockResponse::Manner::Hang}; });
    const Home home;
    RunQueue queue({.tasks = {"easy"},
                    .agents = {"llm"},
                    .model = {home.write("env", join(modelVariablesFor(silent.url()), "\n")), 16}});
    Control control;
    auto running = std::async(std::launch::async, [&] { queue.execute(control); });
    static_cast<void>(QTest::qWaitFor([&] { return silent.requests().size() == 16; }));
    atMost("From Stop to stopped, with 16 requests hanging", 1e3 * secondsOf([&] {
                                                                 control.stop();
                                                                 running.get();
                                                             }),
           200, "ms");
}

} // namespace netdojo::benchmark
