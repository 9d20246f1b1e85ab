# SPDX-License-Identifier: MIT
"""Trains RLlib's PPO with two remote workers. Needs `pip install 'ray[rllib]'`.

To go beyond one machine, install this package on every node and set RAY_ADDRESS.
"""

import netdojo
import ray
from ray.rllib.algorithms.ppo import PPOConfig
from ray.tune.registry import register_env

register_env("netdojo", lambda config: netdojo.Env(config["task"], context=True))
ray.init(include_dashboard=False)
algorithm = (
    PPOConfig()
    .environment("netdojo", env_config={"task": "iot-medium"})
    .env_runners(num_env_runners=2, num_envs_per_env_runner=8, num_cpus_per_env_runner=0.5)
    .training(gamma=0.5, lr=1e-3, num_epochs=4, minibatch_size=256)
    .build_algo()
)
for _ in range(6):
    result = algorithm.train()
    workers = algorithm.env_runner_group.num_healthy_remote_workers()
    print(f"{workers} workers, mean reward {result['env_runners']['episode_return_mean']:.1f}")
algorithm.stop()
