# SPDX-License-Identifier: MIT
"""Fresh Debian roots with no development packages. These tests need root rights, and a mirror."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
ROOTS = CHECKOUT / "build/roots"
ENVIRONMENT = {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "OLLAMA_BASE_URL": "off"}


class Root:
    def __init__(self, path):
        self.path = path
        self.environment = ENVIRONMENT | {"DEBIAN_FRONTEND": "noninteractive"}

    def start(self, script, user="root", **options):
        command = [shutil.which("chroot"), f"--userspec={user}", self.path, "sh", "-ec", script]
        return subprocess.Popen(command, env=self.environment, text=True, **options)

    def run(self, script):
        process = self.start(script, stdout=subprocess.PIPE)
        output = process.communicate()[0]
        assert process.returncode == 0, output[-3000:]
        return output


@pytest.fixture
def fresh_root(tmp_path):
    """Makes a root. Its /proc, which Qt reads to find the program's own folder, is mounted while the test lasts."""
    base = ROOTS / "fresh"
    if not (base / "etc/debian_version").exists() or (base / "debootstrap").exists():
        ROOTS.mkdir(exist_ok=True)
        subprocess.run(["debootstrap", "--variant=minbase", "bookworm", base], check=True, stdout=subprocess.DEVNULL)
    made = []

    def make():
        path = tmp_path / f"root{len(made)}"
        subprocess.run(["cp", "-a", base, path], check=True)
        for name in ("resolv.conf", "hosts"):
            shutil.copy(f"/etc/{name}", path / "etc")
        subprocess.run(["mount", "-t", "proc", "proc", path / "proc"], check=True)
        made.append(path)
        return Root(path)

    yield make
    for path in made:
        subprocess.run(["umount", path / "proc"], check=True)
        shutil.rmtree(path)


@pytest.fixture
def display():
    """An X server outside the root. Programs inside reach it through its abstract socket."""
    reader, writer = os.pipe()
    with subprocess.Popen(
        ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x720x24"], pass_fds=[writer]
    ) as xvfb:
        yield f":{int(os.read(reader, 16))}"
        xvfb.terminate()
