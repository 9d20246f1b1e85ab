# SPDX-License-Identifier: MIT
"""Times /ws beside OpenEnv's reference server, with one native client for both."""

import json
import os
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from measure import BUILD, PROGRAM, at_least, figure, finish


def steps_per_second(port, connections):
    command = [BUILD / "tests/load_client", str(port), str(connections), "2"]
    return max(float(subprocess.check_output(command)) for _ in range(3))


with tempfile.TemporaryDirectory() as home, socket.create_server(("127.0.0.1", 0)) as listener:
    environment = os.environ | {"NETDOJO_HOME": home}
    ours = subprocess.Popen([PROGRAM, "serve", "--port", "0", "--json"], env=environment, stdout=subprocess.PIPE)
    script = Path(__file__).with_name("reference_server.py")
    descriptor = listener.fileno()
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    theirs = subprocess.Popen([BUILD.parent / "python/bin/python", script, str(descriptor)], pass_fds=[descriptor])
    try:
        our_port = json.loads(ours.stdout.readline())["url"].rsplit(":", 1)[1]
        for connections in (1, 16):
            reference = steps_per_second(listener.getsockname()[1], connections)
            time.sleep(0.5)
            served = steps_per_second(our_port, connections)
            figure(f"/ws on firewall-hard, connections: {connections}", served, "steps/s")
            at_least(f"  against the reference server's {reference:.0f}", served / reference, 10, "x")
            if connections == 1:
                bare = max(float(subprocess.check_output(BUILD / "tests/load_client")) for _ in range(3))
                figure(f"  against the {bare:.0f} round trips of a bare socket", served / bare, "x")
    finally:
        ours.terminate()
        theirs.terminate()
        ours.wait()
finish()
