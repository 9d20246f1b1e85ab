# SPDX-License-Identifier: MIT
"""OpenEnv's own validator and clients against the server."""

import asyncio
import itertools
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import requests
from openenv.core import GenericEnvClient
from openenv.core.mcp_client import MCPToolClient

EXAMPLES = Path(__file__).parents[3] / "app/python/examples"


def test_the_validator_passes(serve):
    command = [Path(sys.executable).with_name("openenv"), "validate", "--url", serve().url]
    assert subprocess.run(command, check=False).returncode == 0


@pytest.mark.parametrize("task", ["firewall-easy", "iot-expert"])
def test_the_sync_client_earns_what_the_command_line_does(serve, traced, netdojo, task):
    expected, decisions = traced(task, 7)
    server = serve()
    schema = jsonschema.Draft202012Validator(requests.get(f"{server.url}/schema").json()["observation"])
    with GenericEnvClient(base_url=server.url).sync() as env:
        result = env.reset(task=task, seed=7, agent="Mine", episode_id="e1")
        for decision in decisions:
            assert not result.done
            assert result.observation["vector"] == decision["observation"]
            result = env.step({"decision": decision["action"]})
            assert result.reward == pytest.approx(decision["reward"], abs=1e-5)
        schema.validate(result.observation | {"reward": result.reward, "done": result.done})
        assert result.done
        assert result.observation["metadata"]["score"] == expected["score"]["mean"]
        assert (env.state()["episode_id"], env.state()["step_count"]) == ("e1", len(decisions))

    server.terminate()
    server.wait()
    (stored,) = netdojo("history", "show", 1)["results"]
    assert stored["agent"] == "Mine"
    assert all(stored[key] == expected[key] for key in ("per_seed", "metrics", "decisions", "marks"))


@pytest.mark.parametrize("task", ["firewall-easy", "iot-expert"])
def test_a_batched_episode_is_the_same_episode_a_round_at_a_time(serve, traced, task):
    expected, decisions = traced(task, 7)
    with GenericEnvClient(base_url=serve().url).sync() as env:
        result = env.reset(task=task, seed=7, batched=True)
        for tick, group in itertools.groupby(decisions, lambda decision: decision["tick"]):
            waiting = list(group)
            while waiting:
                count = len(result.observation["id"])
                batch, waiting = waiting[:count], waiting[count:]
                assert result.observation["vector"] == [decision["observation"] for decision in batch]
                assert {len(value) for value in result.observation.values() if isinstance(value, list)} == {count}
                actions = [decision["action"] for decision in batch]
                if tick == 3:
                    for wrong, cause in ((0, f"list of {count}"), ([*actions, 0], "list of"), ([*actions[1:], 9], "9")):
                        with pytest.raises(RuntimeError, match=cause):
                            env.step({"decision": wrong})
                result = env.step({"decision": actions})
                assert result.reward == pytest.approx(sum(decision["reward"] for decision in batch), abs=1e-4)
        assert result.observation["metadata"]["score"] == expected["score"]["mean"]
        assert env.state()["step_count"] <= decisions[-1]["tick"] + 2
        assert isinstance(env.reset(task=task).observation["id"], str)


def test_the_marks_of_a_served_run_catch_up_with_its_seeds(serve, netdojo):
    server = serve()
    with GenericEnvClient(base_url=server.url).sync() as env:
        for seed in (1, 2, 3):
            result = env.reset(task="firewall-hard", seed=seed, batched=True)
            while not result.done:
                result = env.step({"decision": [1] * len(result.observation["id"])})
    server.terminate()
    server.wait()
    (stored,) = netdojo("history", "show", 1)["results"]
    (expected,) = netdojo("run", "--task", "firewall-hard", "--agent", "block-all", "--seeds", "1-3")["results"]
    assert all(stored[key] == expected[key] for key in ("per_seed", "marks"))


def test_256_async_clients_match_their_solo_runs_and_one_more_is_told_why(serve, netdojo):
    arguments = ["--task", "iot-hard", "--agent", "always:rate_limit", "--seeds", "1-256", "--no-history"]
    expected = [seed["total_reward"] for seed in netdojo("run", *arguments)["results"][0]["per_seed"]]
    url = serve().url

    async def play(env):
        total, done = 0, False
        while not done:
            result = await env.step({"decision": 1})
            total, done = total + result.reward, result.done
        return total

    async def play_all():
        envs = [GenericEnvClient(base_url=url) for _ in range(257)]
        for seed, env in enumerate(envs[:256], 1):
            await env.connect()
            await env.reset(task="iot-hard", seed=seed)
        with pytest.raises(RuntimeError, match="All 256 sessions are in use"):
            await envs[256].reset()
        totals = await asyncio.gather(*map(play, envs[:256]))
        await asyncio.gather(*(env.close() for env in envs))
        return totals

    assert asyncio.run(play_all()) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("over_http", [True, False])
def test_the_tool_client_plays_a_whole_episode(serve, traced, over_http):
    expected, decisions = traced("firewall-easy", 3, "--set", "ticks=40", agent="heuristic")
    client = MCPToolClient(base_url=serve().url)
    client.use_production_mode = over_http
    with client.sync() as env:
        env.reset(task="firewall-easy", seed=3, ticks=40)
        assert len(env.list_tools()) == 4
        assert 22 in env.call_tool("get_threat_intelligence")["known_bad_ports"]
        for decision in decisions:
            session = f"s-{decision['id']:07}"
            seen = env.call_tool("evaluate_session", session_id=session)
            assert seen["observation"] == pytest.approx(decision["observation"], abs=1e-6)
            played = env.call_tool("take_action", session_id=session, action=decision["action"])
            assert played["reward"] == pytest.approx(decision["reward"], abs=1e-5)
        assert env.call_tool("get_network_stats")["total_reward"] == expected["metrics"]["total_reward"]
        with pytest.raises(RuntimeError, match="is waiting"):
            env.call_tool("take_action", session_id="s-0000001", action=0)


def test_the_example_runs_behind_a_token(serve):
    url = serve("--token", "s3cret").url + "/token/s3cret"
    printed = subprocess.check_output([sys.executable, EXAMPLES / "openenv_client.py", url], text=True)
    assert printed.count("score 0.9") == 3
