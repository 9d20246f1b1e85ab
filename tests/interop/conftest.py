# SPDX-License-Identifier: MIT
import json
import os
import subprocess
from pathlib import Path

import pytest

PROGRAM = Path(__file__).parents[2] / "build/release/bin/netdojo"
MODEL_VARIABLES = ("API_", "MODEL_NAME", "HF_TOKEN", "OLLAMA_")


@pytest.fixture
def netdojo(tmp_path):
    """Runs the real command line in an empty home, and returns its JSON."""

    def run(*arguments, **variables):
        environment = {name: value for name, value in os.environ.items() if not name.startswith(MODEL_VARIABLES)}
        environment |= {"NETDOJO_HOME": str(tmp_path), **variables}
        finished = subprocess.run(
            [PROGRAM, *map(str, arguments), "--json"], env=environment, stdout=subprocess.PIPE, check=True
        )
        return json.loads(finished.stdout)

    return run
