# SPDX-License-Identifier: MIT
"""Plays three episodes through `netdojo serve`. Needs `pip install openenv`. Takes the server's address."""

import sys

from openenv.core import GenericEnvClient

with GenericEnvClient(base_url=sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:7860").sync() as env:
    for seed in (1, 2, 3):
        result = env.reset(task="firewall-easy", seed=seed, agent="Reputation rule")
        while not result.done:
            suspicious = result.observation["session_history_score"] < 0.6
            result = env.step({"decision": "BLOCK" if suspicious else "ALLOW"})
        print(f"seed {seed}: score {result.observation['metadata']['score']:.3f}")
