# SPDX-License-Identifier: MIT
import json
import os
import re
import shutil
import ssl
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
PACKAGES = CHECKOUT / "build/release/packages"


def wait_for(condition, what):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, what
        time.sleep(0.2)


@pytest.fixture(params=["deb", "tar.gz"])
def installed(request, fresh_root):
    root = fresh_root()
    (package,) = PACKAGES.glob(f"netdojo*.{request.param}")
    shutil.copy(package, root.path / "tmp")
    if request.param == "deb":
        root.run(f"apt-get update; apt-get install -y --no-install-recommends /tmp/{package.name}")
    else:
        root.run(f"mkdir '/opt/Net Dojo'; tar -xf /tmp/{package.name} -C '/opt/Net Dojo' --strip-components=1")
        root.environment["PATH"] += ":/opt/Net Dojo/bin"
    assert not re.findall(r"^\S+-dev\b", root.run("dpkg-query -W"), re.MULTILINE)
    return root


@pytest.fixture
def https_model(tmp_path):
    """A model server on loopback, whose certificate nobody trusts yet."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            body = json.dumps({"choices": [{"message": {"content": '{"action": "BLOCK"}'}}]}).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-keyout", key, "-out", certificate], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever).start()
        yield f"https://127.0.0.1:{server.server_port}/v1", certificate
        server.shutdown()


def check_studio(root, display):
    def xdotool(*words):
        return subprocess.check_output(["xdotool", *words], env=os.environ | {"DISPLAY": display}, timeout=30)

    def focus(title):
        xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")
        time.sleep(1)

    def stored():
        return [run["status"] for run in json.loads(root.run("netdojo history --json"))["results"]]

    with root.start(f"DISPLAY={display} exec netdojo-studio") as studio:
        try:
            focus("^NetDojo$")
            xdotool("key", "ctrl+r")
            wait_for(lambda: stored() == ["complete"], "no run was stored")
            time.sleep(1)
            xdotool("key", "ctrl+e")
            focus("Export report")
            xdotool("key", "ctrl+a")
            xdotool("type", "/tmp/studio.html")
            xdotool("key", "Return")
            wait_for((root.path / "tmp/studio.html").exists, "no report was written")
            focus("^NetDojo$")
            xdotool("key", "ctrl+q")
            assert studio.wait(30) == 0
        finally:
            studio.kill()
    assert "Heuristic scores" in (root.path / "tmp/studio.html").read_text()


def check_https(root, url, certificate):
    def status():
        command = f"API_BASE_URL={url} MODEL_NAME=m netdojo run --task easy --agent llm --trial --json"
        return json.loads(root.run(command))["results"][0]["status"]

    assert status() == "degraded"
    (root.path / "etc/ssl/certs").mkdir(parents=True, exist_ok=True)
    shutil.copy(certificate, root.path / "etc/ssl/certs/test.pem")
    subprocess.run(["openssl", "rehash", root.path / "etc/ssl/certs"], check=False, stderr=subprocess.DEVNULL)
    assert status() == "complete"


def test_a_package_works_where_nothing_else_is_installed(installed, display, https_model):
    check_studio(installed, display)
    installed.run("netdojo report 1 --output /tmp/report.pdf")
    assert b"DejaVuSans" in (installed.path / "tmp/report.pdf").read_bytes()
    check_https(installed, *https_model)


def test_the_dockerfiles_steps_give_a_valid_server(fresh_root):
    text = (CHECKOUT / "packaging/Dockerfile").read_text().replace("\\\n", " ")
    stages, user = [], "root"
    for step, argument in re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE):
        if step == "FROM":
            stages.append(root := fresh_root())
        elif step == "RUN":
            root.run(argument)
        elif step == "COPY" and argument.startswith("--from"):
            _, source, target = argument.split()
            shutil.copy(stages[0].path / source[1:], root.path / target[1:])
        elif step == "COPY":
            ignored = shutil.ignore_patterns(*(CHECKOUT / ".dockerignore").read_text().split())
            shutil.copytree(CHECKOUT, root.path / argument.split()[1][1:], ignore=ignored)
        elif step == "ENV":
            root.environment |= dict(pair.split("=") for pair in argument.split())
        elif step == "USER":
            user = argument
        elif step == "ENTRYPOINT":
            # A container would keep 0.0.0.0 to itself; a root shares this machine's network.
            command = " ".join(json.loads(argument)).replace("0.0.0.0", "127.0.0.1").replace("7860", "0")
    with root.start(f"exec {command} --json", user, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            root.run(f"curl --fail --silent {url}/health")
            subprocess.run([Path(sys.executable).with_name("openenv"), "validate", "--url", url], check=True)
        finally:
            server.terminate()
