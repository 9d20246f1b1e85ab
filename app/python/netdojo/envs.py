# SPDX-License-Identifier: MIT
"""A step is one decision. Episodes end by their length, so they are truncated and never terminated."""

import operator
import os
import secrets
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Discrete
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from netdojo import _core
from netdojo.tasks import Settings, open_task

Observation = NDArray[np.float32]
Flags = NDArray[np.bool_]
LARGEST_SEED = 2**53 - 1


def _first_seed(seed: int | None, begun: bool) -> int | None:
    """None goes on with the sequence of the last seed. An unseeded start is random, and is no grading seed."""
    if seed is None:
        return None if begun else 2**63 | secrets.randbits(63)
    if not 0 <= seed <= LARGEST_SEED:
        raise _core.InputError(f"A seed is from 0 to {LARGEST_SEED}, not {seed}.")
    return seed


class Env(gymnasium.Env[Observation, np.int64]):
    """One task: an id, a saved task, `flows/NAME` or a file.

    The observation is the features scaled to 0-1, followed by the context if `context` is set.
    `settings` are the command line's `--set` values. The last step's info has `score`, `passed` and `metrics`.
    """

    def __init__(
        self, task: str | os.PathLike[str] = "firewall-easy", *, context: bool = False, settings: Settings | None = None
    ) -> None:
        view = open_task(task, settings, context)
        self.columns = view.columns
        self.actions = view.actions
        self.observation_space = Box(0, 1, (len(self.columns),), np.float32)
        self.action_space = Discrete(len(self.actions))
        self._batch = _core.Batch(view, 1)
        self._begun = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        observations = np.empty((1, len(self.columns)), np.float32)
        self._batch.reset([_first_seed(seed, self._begun)], observations)
        super().reset(seed=seed, options=options)
        self._begun = True
        return observations[0], {}

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        observation = np.empty(len(self.columns), np.float32)
        reward, ended = self._batch.step_one(operator.index(action), observation)
        return observation, reward, False, ended, self._batch.outcome(0) if ended else {}


class VectorEnv(gymnasium.vector.VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """`num_envs` episodes of one task, stepped in native code without the GIL.

    An episode that has ended begins again at its next step, which ignores its action.
    """

    metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        task: str | os.PathLike[str] = "firewall-easy",
        num_envs: int = 1,
        *,
        context: bool = False,
        settings: Settings | None = None,
    ) -> None:
        single = Env(task, context=context, settings=settings)
        self.num_envs = num_envs
        self.columns = single.columns
        self.actions = single.actions
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, num_envs)
        self.action_space = batch_space(single.action_space, num_envs)
        self._batch = _core.Batch(open_task(task, settings, context), num_envs)
        self._begun = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """One seed is that of the first episode, and the others count up from it."""
        if options:
            raise _core.InputError("reset takes no options.")
        if not isinstance(seed, Sequence):
            seed = [None if seed is None else seed + index for index in range(self.num_envs)]
        observations = np.empty((self.num_envs, len(self.columns)), np.float32)
        self._batch.reset([_first_seed(each, self._begun) for each in seed], observations)
        self._begun = True
        return observations, {}

    def step(self, actions: NDArray[np.int64]) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        chosen = np.asarray(actions).astype(np.int64, order="C", casting="same_kind", copy=False)
        observations = np.empty((self.num_envs, len(self.columns)), np.float32)
        rewards = np.empty(self.num_envs)
        ended = np.empty(self.num_envs, np.bool_)
        infos: dict[str, Any] = {}
        if self._batch.step(chosen, observations, rewards, ended):
            indices = np.flatnonzero(ended).tolist()
            outcomes = [self._batch.outcome(index) for index in indices]
            for key, kind in (("score", np.float64), ("passed", np.bool_)):
                if key in outcomes[0]:
                    infos[key], infos[f"_{key}"] = np.zeros(self.num_envs, kind), ended.copy()
                    infos[key][indices] = [outcome[key] for outcome in outcomes]
        return observations, rewards, np.zeros(self.num_envs, np.bool_), ended, infos
