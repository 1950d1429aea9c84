"""The workbench's server: its guards, its limits, and how work and workers are stopped."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from serving import PATIENCE, Server
from tilecheck.web import pool, routes, worker
from tilecheck.web.settings import Settings

ENDLESS = json.dumps({"board": "aztec:31", "tiles": "S4"})  # untileable, but by no colouring


def start_endless(server):
    """The connection and its answer, once a worker has begun on it."""
    connection = server.send("POST", "/api/1/explore", ENDLESS)
    response = connection.getresponse()
    assert json.loads(response.readline())["bare"] == 1984
    return connection, response


def test_the_page_comes_with_a_strict_policy(server):
    status, headers, body = server.fetch("GET", "/")
    assert (status, headers.get_content_type()) == (200, "text/html")
    assert b"<title>tilecheck</title>" in body
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert server.address.startswith("http://127.0.0.1:")


@pytest.mark.parametrize(
    "path", ["/../routes.py", "/%2e%2e/routes.py", "/routes.py", "/page/main.js", "//etc/hostname"]
)
def test_only_the_pages_own_files_are_served(server, path):
    assert server.fetch("GET", path)[0] == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "example.org"}, 403),
        ({"Host": "127.0.0.1.example.org"}, 403),
        ({"Host": "example.org", "Origin": "http://example.org"}, 403),
        ({"Origin": "http://example.org"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_other_sites_are_refused(server, headers, status):
    found, _, body = server.fetch("POST", "/api/1/board", '{"text": "2x2"}', headers)
    assert (found, "error" in json.loads(body)) == (status, status != 200)


def test_the_page_itself_is_refused_under_another_name(server):
    assert server.fetch("GET", "/", headers={"Host": "example.org"})[0] == 403


def test_a_request_is_limited_in_size(server):
    status, _, body = server.fetch("POST", "/api/1/board", b" " * (routes.MAX_BYTES + 1))
    assert status == 413
    assert "2 MiB" in json.loads(body)["error"]["cause"]


def test_a_request_that_never_arrives_is_dropped(monkeypatch):
    monkeypatch.setattr(routes, "ARRIVAL_SECONDS", 0.01)
    headers = [(b"host", b"localhost"), (b"content-type", b"application/json")]
    scope = {"type": "http", "method": "POST", "path": "/api/1/board", "headers": headers}
    sent = []

    async def send(message):
        sent.append(message)

    asyncio.run(routes.application(None)(scope, lambda: asyncio.Event().wait(), send))
    assert sent[0]["status"] == 408


@pytest.mark.parametrize("body", [b"", b"[1]", b"{", b"\xff", b"[" * 100_000], ids=len)
def test_a_body_that_is_no_object(server, body):
    error = json.loads(server.fetch("POST", "/api/1/explore", body)[2])["error"]
    assert error["cause"] == "this is not a JSON object"


def test_bad_input_gets_a_place_a_cause_and_a_mend(server):
    error = server.ask("explore", board="2x2", tiles="L9")["error"]
    assert (error["place"], error["cause"]) == ("tiles", '"l9" is not a tile')
    assert "L3" in error["mend"]
    assert server.fetch("POST", "/api/1/nothing", "{}")[0] == 404


def test_a_fault_of_ours_is_not_blamed_on_the_input(monkeypatch):
    monkeypatch.setitem(worker.JOBS, "board", lambda _: 1 / 0)
    [line] = worker.answer("board", b"{}", Settings(1))
    assert "a fault in tilecheck" in json.loads(line)["error"]["cause"]


def test_dropped_requests_free_their_workers(server):
    """Each would hold its worker for an hour."""
    held = [start_endless(server) for _ in range(pool.WORKERS - 1)]
    assert server.ask("explore", board="2x3")["count"] == "3"
    held.append(start_endless(server))
    assert server.fetch("GET", "/")[0] == 200
    for connection, response in held:
        response.close()
        connection.close()
    assert server.ask("explore", board="2x4")["count"] == "5"


def test_a_job_past_its_time_is_killed_and_the_pool_goes_on(monkeypatch):
    monkeypatch.setattr(pool, "WORKERS", 1)
    lines = []

    async def emit(line):
        lines.append(json.loads(line))

    async def run():
        workers = pool.Pool(Settings(3600))
        await workers.open()
        with monkeypatch.context() as patch:
            patch.setattr(Settings, "longest", 0.1)
            await workers.run("explore", ENDLESS.encode(), emit)
        await workers.run("board", b'{"text": "1x2"}', emit)
        await workers.close()

    asyncio.run(run())
    assert lines[-2]["error"]["cause"] == "this took longer than the limit of 0.1 s"
    assert lines[-1]["board"] == "##"


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_busy_workers_end_with_the_server(name, status):
    def hear_ctrl_c():  # a background job starts with it ignored
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with Server("--timeout", 3600, preexec_fn=hear_ctrl_c) as server:
        connection, _ = start_endless(server)
        with closing(connection):
            server.process.send_signal(getattr(signal, name))
            said = server.ended().splitlines()
        assert server.process.returncode == status
        assert said[1:] == ["interrupted"] * (name == "SIGINT")


def test_a_port_in_use():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [sys.executable, "-m", "tilecheck", "serve", "--no-browser", f"--port={port}"]
        outcome = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (outcome.returncode, outcome.stdout) == (2, "")
    assert outcome.stderr == (
        f"port {port}: it is already in use, perhaps by another tilecheck serve\n"
        "  mend: stop that program, or choose another with --port\n"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--port", 70000], "--port: 70000 is not a port"),
        (["--timeout", "nan"], "--timeout: nan is not a time"),
        (["missing.toml"], "missing.toml: there is no such file"),
    ],
)
def test_wrong_usage(cli, arguments, message):
    outcome = cli("serve", *arguments)
    assert (outcome.status, outcome.err.startswith(message)) == (2, True)


def test_the_given_assignment_is_read_once_with_its_files(tmp_path):
    (tmp_path / "board.txt").write_text("###\n###\n###\n")
    (tmp_path / "set.toml").write_text('title = "Odd"\nboard = "board.txt"')
    with Server("set.toml", cwd=tmp_path) as server:
        (tmp_path / "board.txt").unlink()
        assert server.printed.endswith("#v=1&view=prove&assignment=given")
        assert server.ask("examples")["given"] == "Odd"
        [line] = server.ask("prove", answers=["The board has 9 cells."])["lines"]
        assert line["verdict"] == "correct"
        server.process.terminate()
        assert server.ended() == "The workbench is at that address. Press Ctrl-C to stop it.\n"
