# SPDX-License-Identifier: MIT
"""A real Ollama server and a real, very small model."""

import json
import os
import socket
import subprocess
import time

import pytest
from huggingface_hub import snapshot_download

MODEL = "smollm2-135m"
EPISODE = ("run", "--task", "firewall-easy", "--agent", "llm", "--seeds", 1, "--llm-concurrency", 1)
SHORT = ("--set", "ticks=5", "--set", "threat_probability=0.5")


@pytest.fixture(scope="module")
def ollama(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ollama")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    environment = os.environ | {"HOME": str(folder), "OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}

    def client(*arguments):
        return subprocess.run(["ollama", *arguments], env=environment, cwd=folder, capture_output=True, text=True)

    snapshot_download(
        "HuggingFaceTB/SmolLM2-135M-Instruct", local_dir=folder / "model", allow_patterns=["*.json", "*.safetensors"]
    )
    (folder / "Modelfile").write_text("FROM ./model\n")
    with (
        (folder / "server.log").open("w") as log,
        subprocess.Popen(["ollama", "serve"], env=environment, stdout=log, stderr=log) as server,
    ):
        try:
            deadline = time.monotonic() + 30
            while client("list").returncode != 0 and time.monotonic() < deadline:
                time.sleep(0.2)
            created = client("create", MODEL)
            assert created.returncode == 0, created.stderr
            yield f"http://{address}"
        finally:
            server.terminate()


def play(netdojo, tmp_path, route, **variables):
    trace = tmp_path / "trace.jsonl"
    result = netdojo(*EPISODE, *SHORT, "--trace", trace, **variables)["results"][0]
    print(f"\n{route}: {result['agent_title']} scores {result['score']['mean']:.3f}, {result['decided_by']}")
    print(f"  {result['status']}, {result['seconds']:.0f} s, marks {result['marks']}")
    return result, [json.loads(line) for line in trace.read_text().splitlines()]


def assert_really_answered(decisions, tier):
    own = [decision for decision in decisions if decision["decided_by"] == tier]
    assert len(own) > len(decisions) / 2
    for decision in own:
        call = decision["detail"]["calls"][-1]
        assert json.loads(call["reply"])["action"] == decision["action"]
        assert call["model"].startswith(MODEL)
        # The system message alone is longer than this, so it was not dropped.
        assert call["prompt_tokens"] > 600


def test_native_route(netdojo, ollama, tmp_path):
    _, decisions = play(netdojo, tmp_path, "native", OLLAMA_BASE_URL=ollama, OLLAMA_MODEL=MODEL)
    assert_really_answered(decisions, "ollama")


def test_openai_compatible_route(netdojo, ollama, tmp_path):
    _, decisions = play(netdojo, tmp_path, "compatible", API_BASE_URL=ollama, MODEL_NAME=MODEL, OLLAMA_BASE_URL="off")
    assert_really_answered(decisions, "primary")


def test_failing_first_tier(netdojo, ollama, tmp_path):
    variables = {"API_BASE_URL": ollama, "MODEL_NAME": "absent", "OLLAMA_BASE_URL": ollama, "OLLAMA_MODEL": MODEL}
    result, decisions = play(netdojo, tmp_path, "failing first tier", **variables)
    assert result["status"] == "degraded"
    assert result["decided_by"]["primary"] == 0
    assert "404" in decisions[0]["detail"]["calls"][0]["skipped"]
    assert_really_answered(decisions, "ollama")
