# SPDX-License-Identifier: MIT
import gymnasium
import netdojo as package
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("context", [False, True])
@pytest.mark.parametrize(
    "task", [f"{kind}-{level}" for kind in ("firewall", "iot") for level in ("easy", "medium", "hard", "expert")]
)
def test_the_env_checker_passes(task, context):
    check_env(gymnasium.make(f"NetDojo/{task}-v0", context=context).unwrapped)


def test_the_firewalls_spaces_are_the_originals():
    env = package.Env("hard")
    assert env.observation_space == gymnasium.spaces.Box(0, 1, (22,), np.float32)
    assert env.action_space == gymnasium.spaces.Discrete(6)
    assert package.Env("hard", context=True).columns[22:] == ["is_inspected", "revealed_malicious", "budget_left"]


@pytest.mark.parametrize("task", ["firewall-expert", "iot-hard"])
def test_an_episode_is_the_command_lines(traced, task):
    expected, decisions = traced(task, 9, "--set", "noise_level=0.2")
    env = package.Env(task, context=True, settings={"noise_level": 0.2})
    observation, _ = env.reset(seed=9)
    for decision in decisions:
        assert np.array_equal(observation, np.float32(decision["observation"] + decision["context"]))
        observation, reward, terminated, truncated, info = env.step(env.actions.index(decision["action"]))
        assert reward == pytest.approx(decision["reward"], abs=1e-4)
    assert (terminated, truncated, info["score"]) == (False, True, expected["score"]["mean"])
    assert info["metrics"] == expected["metrics"]
    with pytest.raises(package.InputError, match="Reset first"):
        env.step(0)


def test_a_batch_equals_single_environments_across_episode_ends():
    options = {"task": "firewall-medium", "settings": {"ticks": 4}}
    batch = package.VectorEnv(num_envs=5, **options)
    singles = gymnasium.vector.SyncVectorEnv([lambda: package.Env(**options)] * 5)
    assert np.array_equal(batch.reset(seed=3)[0], singles.reset(seed=3)[0])
    ends = 0
    for actions in np.random.default_rng(0).integers(6, size=(300, 5)):
        *ours, our_infos = batch.step(actions)
        *theirs, their_infos = singles.step(actions)
        assert all(map(np.array_equal, ours, theirs))
        assert all(np.array_equal(value, their_infos[key]) for key, value in our_infos.items())
        ends += ours[3].sum()
    assert ends > 20


def test_a_bad_action_in_a_batch_changes_nothing():
    batch, twin = (gymnasium.make_vec("NetDojo/iot-hard-v0", 2) for _ in range(2))
    with pytest.raises(package.InputError, match="Reset first"):
        batch.step([0, 0])
    batch.reset(seed=1)
    twin.reset(seed=1)
    for actions, error in (([1, 3], ValueError), ([1, -1], ValueError), ([1], ValueError), ([1.5, 1], TypeError)):
        with pytest.raises(error):
            batch.step(actions)
    assert np.array_equal(batch.step([2, 2])[0], twin.step([2, 2])[0])


def test_a_callable_gets_the_command_lines_grade(netdojo, home):
    rules = home / "rules.json"
    rules.write_text(
        '{"environment": "firewall", "otherwise": "ALLOW",'
        ' "rules": [{"when": "entropy_score > 0.5", "action": "BLOCK"}]}'
    )
    (expected,) = netdojo("run", "--task", "easy", "--agent", f"rules:{rules}")["results"]
    grade = package.grade(lambda observation: "block" if observation[21] > 0.5 else 0, "easy")
    assert (grade.score, *grade.interval) == tuple(expected["score"].values())
    assert grade.oracle == expected["marks"]["oracle"]
    assert package.grade(lambda rows: (rows[:, 21] > 0.5).astype(int), "easy", range(1, 21), batched=True) == grade
    with pytest.raises(ZeroDivisionError):
        package.grade(lambda observation: 1 // 0, "easy")
    with pytest.raises(ValueError, match="firewall-medium"):
        package.grade(lambda observation: 0, "firewall-meduim")


def test_an_import_is_a_task_here_too(netdojo, home):
    log = home / "log.csv"
    log.write_text(
        "ts,id.resp_p,orig_pkts,label\n" + "".join(f"{row},{22 + row % 2},1,{row % 2}\n" for row in range(200))
    )
    netdojo("import", log, "--name", "own")
    assert package.task_ids()[-2:] == ["flows/own", "flows/own/iot"]
    check_env(package.Env("flows/own"), skip_render_check=True)
    assert package.grade(lambda observation: int(observation[9] > 21.5 / 65534), "flows/own").metrics["f1"] == 1
