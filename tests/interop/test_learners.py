# SPDX-License-Identifier: MIT
"""The examples for Stable-Baselines3 and RLlib, and the package's installation, outside the checkout."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def run_example(name, folder):
    command = [ROOT / "build/learners/bin/python", ROOT / "app/python/examples" / name]
    printed = subprocess.check_output(command, cwd=folder, text=True)
    print(printed)
    return printed


def test_stable_baselines_learns_the_easy_task(tmp_path):
    assert "passed=True" in run_example("stable_baselines.py", tmp_path)


def test_rllib_trains_with_two_remote_workers(tmp_path):
    rewards = [float(each) for each in re.findall(r"2 workers, mean reward (\S+)", run_example("rllib.py", tmp_path))]
    assert rewards[-1] > rewards[0] + 5


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_package_installs(tmp_path, source):
    subprocess.check_call([sys.executable, "-m", "venv", tmp_path / "venv"])
    python = tmp_path / "venv/bin/python"
    wanted = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.check_call([python, "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT], cwd=tmp_path)
        (wanted,) = tmp_path.glob("*.whl")
    subprocess.check_call([python, "-m", "pip", "install", "--quiet", wanted], cwd=tmp_path)
    script = "import netdojo; assert netdojo.grade(lambda observation: 0, 'iot-easy').passed"
    subprocess.check_call([python, "-c", script], cwd=tmp_path)
