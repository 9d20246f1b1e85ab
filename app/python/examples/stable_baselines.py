# SPDX-License-Identifier: MIT
"""Trains Stable-Baselines3's PPO on a task, and grades it. Needs `pip install stable-baselines3`."""

import netdojo
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

TASK = "firewall-easy"

envs = make_vec_env(lambda: netdojo.Env(TASK, context=True), n_envs=16)
# The next session has little to do with this one, so the future is discounted steeply.
model = PPO("MlpPolicy", envs, n_steps=256, batch_size=512, n_epochs=4, gamma=0.5, learning_rate=3e-3, device="cpu")
model.learn(100_000)

print(netdojo.grade(lambda rows: model.predict(rows, deterministic=True)[0], TASK, context=True, batched=True))
