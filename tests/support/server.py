"""A real server process, and players who talk to it."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from itertools import count
from secrets import randbelow
from socket import create_server

import httpx
from websockets.sync.client import connect

from tests.support.forked import ForkedTercet

TERCET = (sys.executable, "-m", "tercet")

_RATES = (
    "moves_per_second",
    "open_tables",
    "tables_per_hour",
    "sign_ups_per_hour",
    "sockets_per_player",
)
UNLIMITED = tuple(f"--limit={name}=1000000" for name in _RATES)


# Below the range of outgoing connections, so that none takes a port during a restart. Each process
# of a test run has its own thousand, since a port lies free until its server has started.
_FIRST_PORT = 20_000 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw9")[2:]) % 10 * 1000
_turns = count(randbelow(1000))


def free_port():
    while True:
        port = _FIRST_PORT + next(_turns) % 1000
        with suppress(OSError), create_server(("127.0.0.1", port)):
            return port


class Site:
    """Tercet at a port, whatever is behind it."""

    def __init__(self, port):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        # The server closes an idle connection after 5 s, which could cross with the next request.
        limits = httpx.Limits(max_keepalive_connections=20, keepalive_expiry=2)
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=20, limits=limits)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()

    def player(self, name="Ann"):
        return Player(self, **ok(self.http.post("/api/players", json={"name": name})))

    def table(self, people=2, bots=(), *, game="set", start=True, **options):
        """Seats some people, and returns each one's place at the table. The first is the host."""
        players = [self.player(f"Player {number}") for number in range(people)]
        code = ok(players[0].post("/api/tables", {"game": game, "options": options}))["code"]
        host, *guests = places = [player.at(code) for player in players]
        for guest in guests:
            ok(guest.post("/seats", {}))
        for level in bots:
            ok(host.post("/seats", {"bot": level}))
        if start:
            ok(host.post("/start"))
        return places


class Server(Site):
    forks = False
    """The tests turn this on. A command, or an option of `Popen` but `env`, starts it afresh."""

    def __init__(self, db, *arguments, command=None, port=0, **popen):
        self.db, self.port = db, port
        self._command, self._arguments, self._popen = command, arguments, popen
        self.start()
        super().__init__(self.port)

    def start(self):
        arguments = ["--db", str(self.db), *self._arguments, "--port", str(self.port)]
        if self.forks and not self._command and self._popen.keys() <= {"env", "constants"}:
            self.process = ForkedTercet(["serve", *arguments], **self._popen)
        else:
            command = [*(self._command or (*TERCET, "serve")), *arguments]
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, text=True, **self._popen
            )
        self.greeting = self.process.stdout.readline()
        assert "ready" in self.greeting, "the server did not start"
        self.port = int(re.search(r":(\d+)", self.greeting)[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def crash_and_restart(self):
        self.kill()
        self.start()

    def __exit__(self, *_):
        super().__exit__()
        self.kill()


class Player:
    def __init__(self, server, id, name, token, base=""):
        self.server, self.id, self.name, self.token, self.base = server, id, name, token, base
        self.headers = {"Authorization": f"Bearer {token}"}

    def at(self, code):
        return Place(self.server, self.id, self.name, self.token, f"/api/tables/{code}")

    def request(self, method, path, body=None):
        return self.server.http.request(method, self.base + path, json=body, headers=self.headers)

    def get(self, path=""):
        return self.request("GET", path)

    def post(self, path, body=None):
        return self.request("POST", path, body)

    def news(self, site=None):
        url = f"ws://127.0.0.1:{(site or self.server).port}/api/me/live"
        return connect(url, additional_headers=self.headers, proxy=None, max_queue=None)


class Place(Player):
    """A player at one table: paths are relative to it."""

    _ids = count()

    @property
    def code(self):
        return self.base.rpartition("/")[2]

    @property
    def player(self):
        return Player(self.server, self.id, self.name, self.token)

    def table(self):
        return ok(self.get())

    def view(self):
        return self.table()["view"]

    def move(self, type, *, envelope=None, **fields):
        move = {"type": type, **fields}
        return self.post("/moves", {"id": f"m{next(self._ids)}", "move": move, **(envelope or {})})

    @property
    def live_url(self):
        return f"ws://127.0.0.1:{self.server.port}{self.base}/live"

    def live(self, headers=None, query=""):
        headers = self.headers if headers is None else headers
        return connect(
            self.live_url + query, additional_headers=headers, proxy=None, max_queue=None
        )


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response, status):
    """The sentence of a refusal that must have this status."""
    assert response.status_code == status, response.text
    return response.json()["detail"]


def frame(socket, type=None, until=lambda _: True):
    """The next frame of this type."""
    while True:
        received = json.loads(socket.recv(timeout=20))
        if type in (None, received["type"]) and until(received):
            return received


def token_in(cookies):
    (token,) = (value for name, value in cookies.items() if name.count("_") < 2)
    return token
