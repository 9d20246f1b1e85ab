# SPDX-License-Identifier: MIT
import json
import os
import subprocess
from pathlib import Path

import pytest

PROGRAM = os.environ.get("NETDOJO_PROGRAM", Path(__file__).parents[1] / "build/release/bin/netdojo")
OWN_VARIABLES = ("API_", "MODEL_NAME", "HF_TOKEN", "OLLAMA_", "NETDOJO_TOKEN")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, and none of the user's own settings."""
    for name in [name for name in os.environ if name.startswith(OWN_VARIABLES)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("NETDOJO_HOME", str(tmp_path))
    monkeypatch.setenv("NETDOJO_LANGUAGE", "en")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1,localhost")
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")
    return tmp_path


@pytest.fixture
def netdojo():
    """Runs the real command line, and returns its JSON."""

    def run(*arguments, **variables):
        command = [PROGRAM, *map(str, arguments), "--json"]
        return json.loads(
            subprocess.run(command, env=os.environ | variables, stdout=subprocess.PIPE, check=True).stdout
        )

    return run


@pytest.fixture
def traced(netdojo, home):
    """The result of `netdojo run` on one seed, and its decisions."""

    def run(task, seed, *options, agent="random"):
        trace = home / "trace.jsonl"
        arguments = ["--task", task, "--agent", agent, "--seeds", seed, "--trace", trace, "--no-history", *options]
        result = netdojo("run", *arguments)["results"][0]
        return result, [json.loads(line) for line in trace.read_text().splitlines()]

    return run


@pytest.fixture
def serve():
    """Starts `netdojo serve` on a free loopback port. The process gets the attributes `url` and `port`."""
    processes = []

    def start(*options):
        process = subprocess.Popen([PROGRAM, "serve", "--port", "0", "--json", *options], stdout=subprocess.PIPE)
        processes.append(process)
        process.url = json.loads(process.stdout.readline())["url"]
        process.port = int(process.url.rsplit(":", 1)[1])
        return process

    yield start
    for process in processes:
        process.terminate()
        process.communicate(timeout=30)
        assert process.returncode == 0
