"""A class arrives at once at a server that starts with macOS's limit of 256 open files."""

import resource
import socket
import subprocess
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest

from tercet.hosts.server.resources import raise_limit
from tests.support.server import TERCET, Server, frame

PUPILS, CONNECTIONS_OF_A_BROWSER = 40, 6


def limited_server(tmp_path, ulimit):
    command = ["sh", "-c", f'ulimit {ulimit} && exec "$@"', "sh", *TERCET, "serve"]
    return Server(tmp_path / "db", command=command, stderr=subprocess.PIPE)


@pytest.mark.long
def test_a_class_arrives_at_once_under_a_low_soft_limit(tmp_path):
    with limited_server(tmp_path, "-Sn 256") as server, ExitStack() as held:
        places = [place for _ in range(PUPILS // 4) for place in server.table(people=4)]
        sockets = [held.enter_context(place.live()) for place in places]
        loads = [
            HTTPConnection("127.0.0.1", server.port, timeout=60)
            for _ in range(PUPILS * CONNECTIONS_OF_A_BROWSER)
        ]
        for load in loads:
            held.callback(load.close)
            load.request("GET", "/")
        assert {load.getresponse().status for load in loads} == {200}
        assert all(frame(live, "table")["table"]["view"]["board"] for live in sockets)
        server.process.kill()
        log = server.process.stderr.read()
    assert "files" not in log
    assert "Traceback" not in log


@pytest.mark.long
def test_under_a_low_hard_limit_the_log_says_what_is_wrong(tmp_path):
    with limited_server(tmp_path, "-n 256") as server, ExitStack() as held:
        log = server.process.stderr
        assert "Raise the hard limit" in next(line for line in log if "Only 256 files" in line)
        for _ in range(PUPILS * (CONNECTIONS_OF_A_BROWSER + 1)):
            held.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert "the limit is 256" in next(line for line in log if "Running out" in line)


def test_an_unlimited_hard_limit_is_taken_as_far_as_macos_allows(monkeypatch):
    def set_as_macos_does(_, limits):
        if limits[0] > 10_240:
            raise ValueError("current limit exceeds maximum limit")

    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", set_as_macos_does)
    assert raise_limit() == 10_240
