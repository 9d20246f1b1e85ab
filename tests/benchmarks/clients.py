# SPDX-License-Identifier: MIT
"""Times grading through the server and through Python, at the sizes of features.cpp."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import netdojo
from importing import write_log
from measure import BUILD, PROGRAM, figure


def seconds_of(work, *arguments, **options):
    started = time.perf_counter()
    work(*arguments, **options)
    return time.perf_counter() - started


def time_both(name, task, seeds):
    with subprocess.Popen([PROGRAM, "serve", "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
        port = json.loads(server.stdout.readline())["url"].rsplit(":", 1)[1]
        client = [BUILD / "tests/load_client", port, "1", "600", task, str(seeds)]
        try:
            figure(name, seconds_of(subprocess.check_output, client), "s, server")
            figure("", seconds_of(subprocess.check_output, [*client, "batched"]), "s, server, batched")
        finally:
            server.terminate()
    figure("", seconds_of(netdojo.grade, lambda row: int(row[1] > 0.5), task, f"1-{seeds}"), "s, Python")
    batched = seconds_of(netdojo.grade, lambda rows: (rows[:, 1] > 0.5).astype(int), task, f"1-{seeds}", batched=True)
    figure("", batched, "s, Python, batched")


with tempfile.TemporaryDirectory() as home:
    os.environ["NETDOJO_HOME"] = home
    for task in ("firewall-hard", "iot-hard"):
        for seeds in (20, 200):
            time_both(f"Grade an outside agent on {task}, seeds: {seeds}", task, seeds)
    log = Path(home) / "log.csv"
    for flows in (10_000, 2_000_000):
        write_log(log, flows * 450)
        subprocess.check_output([PROGRAM, "import", log, "--name", f"log{flows}"])
        time_both(f"Grade an outside agent on an import, flows: {flows}", f"flows/log{flows}", 20)
