// SPDX-License-Identifier: MIT
#pragma once

#include <functional>
#include <string>

namespace netdojo::benchmark {

double secondsOf(const std::function<void()>& work);

/// The highest of three tries: noise from other programs only ever slows things down.
double bestRate(const std::function<double()>& measure);

/// The shortest time that a `netdojo` command takes, from start to end. Throws if it fails.
double commandSeconds(const std::string& line, int tries = 3);

/// Sets of 22 normal draws per second from std::mt19937, on one core.
double gaussianYardstick();

/// Floating-point operations per second of independent fused multiply-adds, on one core with its widest vectors.
double fmaPeak();

// Each prints a figure beside its target.
void atLeast(const std::string& what, double value, double target, const std::string& unit);
void atMost(const std::string& what, double value, double target, const std::string& unit);
void figure(const std::string& what, double value, const std::string& unit);
int missedTargets();

/// Turns the event loop until `done`, and returns its longest stall in milliseconds.
double longestStall(const std::function<bool()>& done);

void decisionTable();
void features();
void history();
void models();
void redTeam();
void simulation();
void studio();
void training();

} // namespace netdojo::benchmark
