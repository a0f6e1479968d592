"""Slow, doubled, silent and noisy clients, on a real server."""

import json
import os
import signal
import socket
import time
from contextlib import contextmanager, suppress
from random import Random

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tercet.tables.runtime.watchers import MOST_CREDIT
from tests.support.server import TERCET, UNLIMITED, Server, frame, ok
from tests.support.sets import a_set, no_set, play_out


class FarSocket:
    """All that it sends, even the answer to a ping, leaves later than the server credits."""

    def __init__(self, place, connection):
        self._connection = connection
        self._protocol = ClientProtocol(parse_uri(place.live_url))
        request = self._protocol.connect()
        request.headers.update(place.headers)
        self._protocol.send_request(request)
        self._events = []
        self._flush()

    def send(self, message):
        self._protocol.send_text(json.dumps(message).encode())
        self._flush()

    def wait_for_ping(self):
        self._next(Opcode.PING)

    def answer(self):
        while (received := json.loads(self._next(Opcode.TEXT)))["type"] == "table":
            pass
        return received

    def _flush(self):
        time.sleep(MOST_CREDIT)
        self._connection.sendall(b"".join(self._protocol.data_to_send()))

    def _next(self, opcode):
        while True:
            while self._events:
                if isinstance(event := self._events.pop(0), Frame) and event.opcode is opcode:
                    return event.data
            self._protocol.receive_data(self._connection.recv(65536))
            self._events = self._protocol.events_received()


@pytest.fixture
def own_server(db):
    """Not forked, because only a process's parent can wait for it to be frozen."""
    with Server(db, command=(*TERCET, "serve")) as running:
        yield running


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    os.waitpid(process.pid, os.WUNTRACED)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)


def test_the_server_measures_a_slow_connection_and_credits_it(own_server):
    ann, ben = own_server.table()
    claim = {"id": "race", "move": {"type": "claim", "cards": a_set(ann.view()["board"])}}
    with ann.live() as near, socket.create_connection(("127.0.0.1", own_server.port), 20) as line:
        far = FarSocket(ben, line)
        far.wait_for_ping()
        far.send({"type": "ping"})
        assert far.answer()["type"] == "pong"  # So the server has timed its own ping too.
        near.send('{"type": "ping"}')
        frame(near, "pong")  # The socket that was read last is read first after a freeze.
        # The server then reads the far claim straight after the near one, on any machine.
        with frozen(own_server.process):
            near.send(json.dumps(claim))
            far.send(claim)
        assert far.answer()["type"] == "ack"
        assert "Player 1 was" in frame(near, "refused")["detail"]
    assert ann.view()["scores"] == [0, 1]


def test_two_tabs_of_one_player_both_work(server):
    ann, _ = server.table()
    with ann.live() as first, ann.live() as second:
        for score, tab in enumerate((first, second), start=1):
            move = {"type": "claim", "cards": a_set(ann.view()["board"])}
            tab.send(json.dumps({"id": str(score), "move": move}))
            for each in (first, second):
                frame(
                    each, "table", lambda f, score=score: f["table"]["view"]["scores"][0] == score
                )
    assert ann.view()["scores"] == [2, 0]


def junk(rng, depth=0):
    words = [
        "id",
        "move",
        "type",
        "seat",
        "seq",
        "cards",
        "claim",
        "draw",
        "1rfo",
        "",
        "\0",
        "\ud800",
    ]
    scalars = [None, True, -1, 2**70, 1e308, float("nan"), *words]
    kind = rng.random() + depth / 4
    if kind < 0.6:
        return {rng.choice(words): junk(rng, depth + 1) for _ in range(rng.randrange(4))}
    return [junk(rng, depth + 1) for _ in range(3)] if kind < 0.8 else rng.choice(scalars)


@pytest.mark.parametrize("game", ["set", "quiddler"])
def test_seeded_junk_on_the_socket_is_refused_and_changes_nothing(server, game):
    ann, _ = server.table(game=game)
    rng = Random(game)
    with ann.live() as live:
        before = frame(live)["table"]
        for number in range(90):
            move = {
                "type": rng.choice(["claim", "discard", "arrange", "ask"]),
                "cards": junk(rng, 1),
            }
            live.send(rng.randbytes(40))
            live.send(json.dumps(junk(rng)))
            live.send(json.dumps({"id": str(number), "move": move}))
            assert {frame(live)["status"] for _ in range(3)} == {422}
    assert ann.table()["seq"] == before["seq"]


@pytest.mark.long
def test_a_client_that_stops_reading_holds_up_nobody_and_gets_only_the_newest(tmp_path):
    with Server(tmp_path / "db", *UNLIMITED) as server:
        # Frames must be large enough to fill the system's own buffers, of a few megabytes.
        ann, ben, *_ = places = server.table(people=8, mistake="none")
        for place in places:
            ok(place.player.request("PATCH", "/api/me", {"name": "🂡" * 40}))
        with socket.socket() as deaf, ann.live() as live:
            deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            deaf.connect(("127.0.0.1", server.port))
            deaf.sendall(
                f"GET {ann.base}/live HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n"
                "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n\r\n".encode()
            )
            move = {"type": "claim", "cards": no_set(ann.view()["board"])}
            for number in range(2400):
                live.send(json.dumps({"id": str(number), "move": move}))
                frame(live, "ack")
            assert play_out(ben)["status"] == "finished"
            heard = bytearray()
            deaf.settimeout(20)
            # On a slow machine it is dropped first, for answering no ping.
            with suppress(ConnectionError):
                while b'"status":"finished"' not in heard[-20_000:] and (more := deaf.recv(16_384)):
                    heard += more
    assert 0 < heard.count(b'"type":"table"') < 2400


def test_a_flood_is_refused_and_other_tables_play_on(server):
    (flooder, _), (ann, _) = server.table(), server.table()
    with flooder.live() as live:
        for _ in range(700):
            live.send('{"type": "ping"}')
        assert frame(live, "refused")["status"] == 429
        assert play_out(ann)["status"] == "finished"
        live.socket.close()


@pytest.mark.parametrize("framing", ["Content-Length: 100000000", "Transfer-Encoding: chunked"])
def test_a_100_mb_body_is_refused_before_it_has_been_sent(server, framing):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as client:
        client.sendall(f"POST /api/players HTTP/1.1\r\nHost: x\r\n{framing}\r\n\r\n".encode())
        with suppress(ConnectionError):
            client.sendall(b"5f5e100\r\n" + b" " * 200_000)
        assert client.recv(100).startswith(b"HTTP/1.1 413")
    ok(server.http.get("/healthz"))
