# SPDX-License-Identifier: MIT
"""What the benchmarks against Python programs share. They print as measure.cpp does."""

import os
import subprocess
import sys
import time
from pathlib import Path

BUILD = Path(__file__).parents[2] / "build/release"
PROGRAM = BUILD / "bin/netdojo"
missed = []


def figure(what, value, unit, target=""):
    print(f"{what:<66}{value:>9.4g} {unit:<13}{target}", flush=True)


def judge(what, value, unit, target, met):
    figure(what, value, unit, f"{target:<10}{'met' if met else 'MISSED'}")
    missed.extend([] if met else [what])


def at_least(what, value, target, unit):
    judge(what, value, unit, f">= {target}", value >= target)


def at_most(what, value, target, unit):
    judge(what, value, unit, f"<= {target}", value <= target)


def finish():
    sys.exit(1 if missed else 0)


def run_measured(command, home):
    """Returns the seconds and the peak memory in MB."""
    started = time.perf_counter()
    process = subprocess.Popen(command, env=os.environ | {"NETDOJO_HOME": str(home)}, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise subprocess.CalledProcessError(status, command)
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
