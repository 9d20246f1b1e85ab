# SPDX-License-Identifier: MIT
"""Access and limits, on servers that the tests start on loopback."""

import json
import socket
import subprocess
import time

import pytest
import requests
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect


def socket_to(server, path="/ws", **options):
    return connect(server.url.replace("http", "ws") + path, proxy=None, **options)


def ask(connection, message):
    connection.send(message if isinstance(message, str) else json.dumps(message))
    return json.loads(connection.recv())["data"]


def test_another_address_needs_a_token_or_consent(netdojo, capfd):
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        netdojo("serve", "--host", "0.0.0.0")
    assert refusal.value.returncode == 2
    assert "--token" in capfd.readouterr().err


def test_foreign_pages_are_refused(serve):
    server = serve()
    for headers, status in [
        ({"Origin": "http://evil.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Host": "evil.example"}, 403),
        ({"Host": "127.0.0.1.evil.example"}, 403),
        ({"Host": f"localhost:{server.port}"}, 200),
        ({"Origin": server.url}, 200),
    ]:
        assert requests.post(f"{server.url}/reset", headers=headers).status_code == status
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(server, origin="http://evil.example")


def test_a_token_guards_all_but_the_health_check(serve):
    server = serve("--token", "right")
    assert requests.get(f"{server.url}/health").status_code == 200
    for token, status in (("", 401), ("wrong", 401), ("right", 200)):
        assert (
            requests.get(f"{server.url}/state", headers={"Authorization": f"Bearer {token}".strip()}).status_code
            == status
        )
    with pytest.raises(InvalidStatus, match="401"):
        socket_to(server)


def test_socket_errors_have_their_codes_and_change_nothing(serve):
    with socket_to(serve()) as connection:
        step = {"type": "step", "data": {"decision": 0}}
        assert ask(connection, step)["code"] == "EXECUTION_ERROR"
        ask(connection, {"type": "reset", "data": {"task": "iot-easy", "ticks": 1}})
        for message, code in [
            ("{", "INVALID_JSON"),
            ("[" * 100_000, "INVALID_JSON"),
            ({"type": "ping"}, "UNKNOWN_TYPE"),
            (step | {"id": 1}, "VALIDATION_ERROR"),
            ({"type": "step", "data": {"decision": 3}}, "VALIDATION_ERROR"),
            ({"type": "step", "data": {}}, "VALIDATION_ERROR"),
            ({"type": "reset", "data": {"task": "../x"}}, "VALIDATION_ERROR"),
        ]:
            assert ask(connection, message)["code"] == code
        assert ask(connection, step)["done"]
        assert ask(connection, step)["code"] == "EXECUTION_ERROR"
        assert ask(connection, {"type": "state"})["step_count"] == 1


def test_tools_work_inside_a_step_and_over_their_own_socket(serve):
    server = serve()
    with socket_to(server) as connection:
        ask(connection, {"type": "reset"})
        assert len(ask(connection, {"type": "step", "data": {"type": "list_tools"}})["observation"]["tools"]) == 4
        call = {"type": "call_tool", "tool_name": "take_action", "arguments": {"session_id": "s-0000001", "action": 1}}
        assert ask(connection, {"type": "step", "data": call})["observation"]["result"]["data"]["record"]["action"] == 1
        assert ask(connection, {"type": "step", "data": call})["observation"]["error"]["error_type"] == "invalid_args"
    with socket_to(server, "/mcp") as connection:
        for request, code in (("{", -32700), ("{}", -32600), ('{"jsonrpc":"2.0","method":"initialize"}', -32601)):
            connection.send(request)
            assert json.loads(connection.recv())["error"]["code"] == code


def test_silent_clients_lose_their_places(serve):
    server = serve("--max-sessions", "2", "--idle-seconds", "1")
    requests.post(f"{server.url}/reset?session_id=gone")
    with socket_to(server, ping_interval=None) as silent, socket.create_connection(("127.0.0.1", server.port)) as half:
        half.sendall(b"POST /reset HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert requests.post(f"{server.url}/reset?session_id=a").status_code == 503
        with pytest.raises(ConnectionClosed):
            silent.recv(timeout=30)
        half.settimeout(30)
        assert half.recv(1) == b""
    for name in "ab":
        assert requests.post(f"{server.url}/reset?session_id={name}").status_code == 200


def test_abuse_leaves_the_server_serving_and_its_memory_flat(serve):
    server = serve()

    def megabytes_after(rounds):
        for _ in range(rounds):
            assert requests.post(f"{server.url}/step", data="x" * 3_000_000).status_code == 413
            assert requests.post(f"{server.url}/reset", data='{"a":' * 100_000).status_code == 422
            for start in (b"POST /step HTTP/1.1\r\nContent-Length: 900000\r\n\r\n" + b" " * 500_000, b"\0" * 99):
                with socket.create_connection(("127.0.0.1", server.port)) as raw:
                    raw.sendall(start)
            with socket_to(server) as connection:
                ask(connection, {"type": "reset", "data": {"task": "firewall-hard"}})
                ask(connection, {"type": "step", "data": {"decision": 1}})
                with pytest.raises(ConnectionClosed):
                    ask(connection, "x" * 1_100_000)
        time.sleep(0.3)
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])) / 1000

    warm = megabytes_after(20)
    assert megabytes_after(280) < warm + 5
    with socket_to(server) as connection:
        assert "observation" in ask(connection, {"type": "reset"})
