# SPDX-License-Identifier: MIT
"""The original projects' routes, and the flaws of their servers."""

import pytest
import requests

STATISTICS = """total_malicious total_benign detection_rate false_positive_rate efficiency early_detection_bonus
cascade_prevention false_flag_accuracy stealth_detection_rate budget_used_pct correct_allows inspections
expired_malicious expired_benign burst_ticks false_flags_seen stealth_attacks_seen episode_id task tick step_count
total_reward budget_remaining config_params"""


class Caller:
    def __init__(self, server, session=None):
        self.url = server.url
        self.http = requests.Session()
        self.http.headers.update({"X-Session-Id": session} if session else {})

    def get(self, path):
        return self.http.get(self.url + path).json()

    def post(self, path, status=200, **body):
        response = self.http.post(self.url + path, json=body)
        assert response.status_code == status, response.text
        return response.json()


@pytest.fixture
def caller(serve):
    return Caller(serve())


def test_the_firewalls_batch_client_sees_every_session_and_plays_every_tick(caller, traced):
    expected, decisions = traced("medium", 5, "--set", "ticks=80", "traffic_lambda=6", agent="block-all")
    state = caller.post("/reset", task="medium", seed=5, ticks=80)
    seen = []
    for _ in range(80):
        ids = state["pending_session_ids"]
        seen += ids
        assert caller.get("/state")["focus_observation"] == state["focus_observation"]
        reply = caller.post("/step", actions=dict.fromkeys(ids, 1))
        assert "active" not in reply["info"]["attacker_outcomes"].values()
        state = reply["state"]
    assert reply["done"]
    assert len(seen) == len(decisions)
    assert max(sum(each["tick"] == tick for each in decisions) for tick in range(80)) > 10
    assert reply["info"]["score"] == expected["score"]["mean"]
    assert set(STATISTICS.split()) <= caller.get("/stats").keys()


def test_single_steps_and_tools_share_one_episode(caller):
    state = caller.post("/reset", seed=2)
    first, second = state["pending_session_ids"][:2]
    taken = caller.post("/tool/take_action", kwargs={"session_id": first, "action": 2})
    assert taken["record"]["malicious"] is None
    caller.post("/tool/take_action", 400, kwargs={"session_id": first, "action": 2})
    assert caller.get("/state")["focus_session_id"] == second
    reply = caller.post("/step_single", action=1)
    assert reply["info"]["action_record"]["session_id"] == second
    assert len(reply["observation"]) == 22
    assert reply["state"]["total_reward"] == pytest.approx(taken["reward"] + reply["reward"])
    assert caller.get("/schema")["action_space"]["actions"]["5"] == "QUARANTINE"
    assert len(caller.get("/tools")["tools"]) == 4


def test_clairs_client_plays_ten_steps_in_either_form(caller, traced):
    _, decisions = traced("task_2_medium", 4)
    assert "cpu_usage_percent" in caller.post("/reset", task_id="task_2_medium", seed=4)
    for number, decision in enumerate(decisions):
        flat = {"decision": f" {decision['action'].upper()} "}
        reply = caller.post("/step", **(flat if number % 2 else {"action": flat}))
        assert reply["reward"] == decision["reward"]
        assert reply["info"]["is_attack_phase"] == decision["malicious"]
        assert "system_health" in reply["observation"]
    assert len(decisions) == 10
    assert "has ended" in caller.post("/step", 400, decision="block")["detail"]


def test_mistakes_change_nothing(caller, tmp_path):
    assert "Reset first" in caller.post("/step", 400, decision="block")["detail"]
    before = caller.post("/reset", task="hard", seed=1)["pending_session_ids"]
    state = caller.get("/state")
    task_file = tmp_path / "own.json"
    task_file.write_text('{"extends": "easy"}')
    for path, status, body in [
        ("/step", 400, {"actions": {before[0]: 1, before[1]: 9}}),
        ("/step", 400, {"actions": {before[0]: 1, "s-0009999": 1}}),
        ("/step", 422, {"action": {"decision": "nuke"}}),
        ("/step", 422, {"action": {"decision": 1, "extra": 1}}),
        ("/step_single", 400, {"action": True}),
        ("/step_single", 422, {}),
        ("/tool/take_action", 400, {"kwargs": {"session_id": before[0], "action": 1.9}}),
        ("/tool/take_action", 400, {"kwargs": {"session_id": before[0], "action": None}}),
        ("/tool/take_action", 400, {"kwargs": {"session_id": [1], "action": 1}}),
        ("/tool/shutdown", 404, {}),
        ("/reset", 400, {"task": "task_2_meduim"}),
        ("/reset", 400, {"task": str(task_file)}),
        ("/reset", 400, {"seed": -1}),
        ("/reset", 400, {"ticks": 10**6}),
        ("/state", 405, {}),
    ]:
        assert "detail" in caller.post(path, status, **body)
        assert caller.get("/state") == state

    caller.post("/reset", task="iot-easy")
    assert "monitor, rate_limit, block" in caller.post("/step", 422)["detail"][0]["msg"]
    assert caller.get("/state")["step_count"] == 0


def test_callers_with_sessions_do_not_disturb_each_other(serve, traced):
    server = serve("--max-sessions", "2")
    first, second, third, shared = (Caller(server, name) for name in ("a", "b", "c", None))
    _, decisions = traced("iot-medium", 1)
    first.post("/reset", task="iot-medium", seed=1)
    for decision in decisions:
        assert second.post("/reset")["focus_observation"] != shared.post("/reset")["focus_observation"]
        assert first.post("/step", decision=decision["action"])["reward"] == decision["reward"]
    assert "in use" in third.post("/reset", 503)["detail"]
    first.post("/close")
    third.post("/reset")


def test_a_training_job_does_not_flood_the_history(serve, netdojo):
    server = serve()
    caller = Caller(server)
    for episode in range(600):
        caller.post(
            "/reset", task="iot-easy", ticks=1, **({"agent": "job"} if episode % 2 else {"agent": "oracle", "seed": 1})
        )
        caller.post("/step", decision="monitor")
    caller.post("/reset", task="iot-easy", ticks=2, agent="quitter", seed=1)
    caller.post("/step", decision="block")
    caller.post("/reset", task="iot-easy", ticks=2, agent="quitter", seed=2)
    caller.post("/step", decision="monitor")
    caller.post("/step", decision="monitor")
    server.terminate()
    server.wait()
    runs = netdojo("history", "list")["results"]
    expected = [("job", 300)] + [("oracle (outside)", 1)] * 10 + [("quitter", 1)]
    assert sorted((run["agent"], run["episodes"]) for run in runs) == expected
    assert "did not finish" in next(run["explanation"] for run in runs if run["agent"] == "quitter")
