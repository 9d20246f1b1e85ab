// SPDX-License-Identifier: MIT
#include "tests/benchmarks/measure.h"

#include "tests/support/command_line.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <random>

namespace netdojo::benchmark {
namespace {

int missed = 0;

void printLine(const std::string& what, double value, const std::string& unit, const std::string& target)
{
    fmt::print("{:<66}{:>9.4g} {:<13}{}\n", what, value, unit, target);
    static_cast<void>(std::fflush(stdout));
}

void judge(const std::string& what, double value, const std::string& unit, const std::string& target, bool met)
{
    printLine(what, value, unit, fmt::format("{:<10}{}", target, met ? "met" : "MISSED"));
    missed += met ? 0 : 1;
}

} // namespace

double secondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double bestRate(const std::function<double()>& measure)
{
    return std::max({measure(), measure(), measure()});
}

double commandSeconds(const std::string& line, int tries)
{
    double shortest = std::numeric_limits<double>::infinity();
    for (int count = 0; count < tries; ++count) {
        test::Finished finished;
        shortest = std::min(shortest, secondsOf([&] { finished = test::netdojoLine(line); }));
        if (finished.status != 0) {
            throw std::runtime_error(finished.err);
        }
    }
    return shortest;
}

double gaussianYardstick()
{
    static const double rate = bestRate([] {
        constexpr int kSets = 1'000'000;
        std::mt19937 generator(std::random_device{}());
        std::normal_distribution<float> normal;
        [[maybe_unused]] volatile float sink = 0;
        return kSets / secondsOf([&] {
                   for (int draw = 0; draw < 22 * kSets; ++draw) {
                       sink = normal(generator);
                   }
               });
    });
    return rate;
}

void atLeast(const std::string& what, double value, double target, const std::string& unit)
{
    judge(what, value, unit, fmt::format(">= {}", target), value >= target);
}

void atMost(const std::string& what, double value, double target, const std::string& unit)
{
    judge(what, value, unit, fmt::format("<= {}", target), value <= target);
}

void figure(const std::string& what, double value, const std::string& unit)
{
    printLine(what, value, unit, "");
}

int missedTargets()
{
    return missed;
}

} // namespace netdojo::benchmark
