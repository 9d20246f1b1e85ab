# SPDX-License-Identifier: MIT
"""OpenEnv's own server with an environment that does nothing. Takes the descriptor of a listening socket."""

import socket
import sys

import uvicorn
from openenv.core.env_server import Action, Environment, Observation, State, create_fastapi_app


class Decision(Action):
    decision: int


class Trivial(Environment):
    SUPPORTS_CONCURRENT_SESSIONS = True

    def reset(self, seed=None, episode_id=None, **_):
        return Observation()

    def step(self, action, timeout_s=None, **_):
        return Observation(reward=0.0)

    @property
    def state(self):
        return State()


app = create_fastapi_app(Trivial, Decision, Observation, max_concurrent_envs=64)
uvicorn.Server(uvicorn.Config(app, log_level="critical")).run([socket.socket(fileno=int(sys.argv[1]))])
