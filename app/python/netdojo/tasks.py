# SPDX-License-Identifier: MIT
"""Finds tasks where the studio and the command line keep them."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from netdojo import _core

Settings = Mapping[str, float | str]


def data_folder() -> str:
    if home := os.environ.get("NETDOJO_HOME"):
        return home
    if sys.platform == "win32":
        return str(Path(os.environ["APPDATA"]) / "NetDojo")
    if sys.platform == "darwin":
        return str(Path.home() / "Library/Application Support/NetDojo")
    return str(Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "NetDojo")


def task_ids() -> list[str]:
    """The built-in tasks, then the user's saved tasks and imports."""
    return _core.task_ids(data_folder())


def open_task(task: str | os.PathLike[str], settings: Settings | None, context: bool) -> _core.View:
    changes = [f"{key}={value}" for key, value in (settings or {}).items()]
    return _core.View(os.fspath(task), changes, context, data_folder())
