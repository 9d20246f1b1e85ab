# SPDX-License-Identifier: MIT
"""Grades a Python agent as `netdojo run` would."""

import operator
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from netdojo import _core
from netdojo.envs import Observation
from netdojo.tasks import Settings, open_task


@dataclass(frozen=True)
class Grade:
    score: float
    interval: tuple[float, float] | None
    """95%. One seed has none."""
    passed: bool
    pass_rate: float
    blind: float
    """The score of the best policy that reads no feature."""
    oracle: float
    metrics: dict[str, float] = field(repr=False)
    per_seed: dict[int, float] = field(repr=False)


def grade(
    agent: Callable[[Observation], Any],
    task: str | os.PathLike[str],
    seeds: str | Iterable[int] = "1-20",
    *,
    context: bool = False,
    settings: Settings | None = None,
    batched: bool = False,
) -> Grade:
    """`agent` takes an observation and returns an action's number or name.

    With `batched` it takes a whole round, a row per decision, and returns an action for each.
    """
    view = open_task(task, settings, context)
    numbers = {name.lower(): number for number, name in enumerate(view.actions)}

    def number_of(action: Any) -> int:
        if not isinstance(action, str):
            return operator.index(action)
        if action.lower() not in numbers:
            raise _core.InputError(f'Unknown action "{action}". Valid choices: {", ".join(view.actions)}.')
        return numbers[action.lower()]

    def decide(observations: Observation) -> list[int]:
        return [number_of(action) for action in (agent(observations) if batched else map(agent, observations))]

    return Grade(**_core.grade(view, decide, seeds if isinstance(seeds, str) else ",".join(map(str, seeds))))
