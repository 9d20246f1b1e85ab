# SPDX-License-Identifier: MIT
"""Times the Python package, and Stable-Baselines3 beside `netdojo train`."""

import itertools
import json
import os
import subprocess
import tempfile
import time

import netdojo
import numpy as np
import torch
from measure import BUILD, PROGRAM, at_least, figure, finish
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv, VecNormalize

TASK = "firewall-hard"


class NativeVecEnv(VecEnv):
    """The native batch in Stable-Baselines3's interface, so that its learner is what is timed."""

    def __init__(self, count):
        self.batch = netdojo.VectorEnv(TASK, count, context=True)
        self.infos = [{}] * count
        super().__init__(count, self.batch.single_observation_space, self.batch.single_action_space)

    def reset(self):
        return self.batch.reset()[0]

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        observations, rewards, _, ended, _ = self.batch.step(self.actions)
        return observations, rewards, ended, self.infos

    def get_attr(self, *_, **__):
        return [None] * self.num_envs

    close = set_attr = env_method = env_is_wrapped = get_attr


def best_rate(work, count):
    def once():
        started = time.perf_counter()
        work()
        return count / (time.perf_counter() - started)

    return max(once() for _ in range(3))


def time_environments():
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    yardstick = float(subprocess.check_output([BUILD / "tests/benchmarks", "yardstick"], env=offscreen))
    batch = netdojo.VectorEnv(TASK, 256)
    batch.reset(seed=1)
    actions = np.random.default_rng(0).integers(6, size=(10_000, 256))
    rate = best_rate(lambda: all(batch.step(row) for row in actions), actions.size)
    figure("Python VectorEnv of 256, firewall-hard, one core", rate / 1e6, "M steps/s")
    at_least("  against the yardstick", rate / yardstick, 1, "x")

    env = netdojo.Env(TASK)
    env.reset(seed=1)
    rate = best_rate(lambda: [env.reset() for action in actions[:2000].flat if env.step(action)[3]], 2000 * 256)
    at_least("Python Env", rate / 1e3, 200, "k steps/s")


def seconds_to_overtake(heuristic, seed, **settings):
    """Training time alone: imports, set-up and the checks in between are not counted."""
    envs = VecNormalize(NativeVecEnv(256), gamma=0.5)
    model = PPO("MlpPolicy", envs, gamma=0.5, gae_lambda=0.5, n_epochs=4, seed=seed, device="cpu", **settings)

    def act(rows):
        return model.predict(envs.normalize_obs(rows), deterministic=True)[0]

    seconds = 0
    while seconds < 30:
        started = time.perf_counter()
        model.learn(1, reset_num_timesteps=False)
        seconds += time.perf_counter() - started
        if netdojo.grade(act, TASK, "1-3", context=True, batched=True).score > heuristic:
            break
    return seconds


def train_until_ahead(seed):
    """The shortest `netdojo train` that ends ahead of the heuristic."""
    with tempfile.TemporaryDirectory() as home:
        for batches in itertools.count(1):
            options = f"--task {TASK} --steps {batches * 16384} --seed {seed} --no-history --json".split()
            run = json.loads(subprocess.check_output([PROGRAM, "train", *options, "--output", f"{home}/p"]))
            if run["seconds_to_overtake_heuristic"] is not None:
                return run


def time_learners():
    ours = [train_until_ahead(seed) for seed in (1, 2, 3)]
    our_seconds = np.median([run["seconds"] for run in ours])
    with_checks = np.median([run["seconds_to_overtake_heuristic"] for run in ours])
    torch.set_num_threads(2)
    their_seconds = min(
        np.median(
            [
                seconds_to_overtake(
                    ours[0]["validation"]["heuristic"], seed, n_steps=steps, batch_size=size, learning_rate=rate
                )
                for seed in (1, 2, 3)
            ]
        )
        for steps, size in ((16, 512), (64, 1024))
        for rate in (3e-3, 1e-2)
    )
    figure("netdojo train overtakes the heuristic on firewall-hard after", with_checks, "s")
    figure("  of which training, as timed for the peer", our_seconds, "s")
    figure("  Stable-Baselines3, the best of four tunings", their_seconds, "s")
    at_least("  sooner by", their_seconds / our_seconds, 10, "x")


time_environments()
time_learners()
finish()
