# SPDX-License-Identifier: MIT
"""NetDojo's tasks as Gymnasium environments, and grading of a Python agent."""

import gymnasium

from netdojo._core import InputError
from netdojo.envs import Env, VectorEnv
from netdojo.grading import Grade, grade
from netdojo.tasks import task_ids

__all__ = ["Env", "Grade", "InputError", "VectorEnv", "grade", "task_ids"]

for _task in task_ids():
    if _task.replace("-", "").isalnum():
        gymnasium.register(
            f"NetDojo/{_task}-v0",
            entry_point="netdojo:Env",
            vector_entry_point="netdojo:VectorEnv",
            kwargs={"task": _task},
        )
