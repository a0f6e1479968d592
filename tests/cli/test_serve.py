"""127.0.0.2 is loopback too, but a server that listens on 127.0.0.1 alone does not answer there."""

import os
import signal
import socket

import pytest

from tercet.http.network import lan_addresses
from tests.support.forked import refusal_to_serve
from tests.support.server import TERCET, Server, frame, ok, refused


def reachable_from_elsewhere(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", server.port)) == 0


def test_it_listens_on_this_machine_alone_and_invites_nobody(server):
    ann, _ = server.table()
    assert ok(server.http.get("/healthz"))
    assert not reachable_from_elsewhere(server)
    assert ok(ann.get("/invitation")) == {"links": [], "lan": False, "can_open_lan": False}
    assert "--lan" in refused(ann.player.post("/api/lan"), 403)


def test_lan_prints_the_address_and_a_qr_code_and_invites_by_it(tmp_path):
    with Server(tmp_path / "db", "--lan") as server:
        ann, _ = server.table()
        assert reachable_from_elsewhere(server)
        origins = [f"http://{address}:{server.port}" for address in lan_addresses()]
        links = ok(ann.get("/invitation"))["links"]
        assert [link["url"] for link in links] == [f"{each}/t/{ann.code}" for each in origins]
        server.process.send_signal(signal.SIGINT)
        printed = server.process.stdout.read()
        assert server.process.wait() == 0
    assert (origins[0] if origins else "on no network") in printed
    assert (len(printed.splitlines()) > 20) == bool(origins)


def test_plain_tercet_opens_the_browser_and_can_let_phones_join_without_a_restart(tmp_path):
    with Server(tmp_path / "db", command=TERCET, env=os.environ | {"BROWSER": "echo"}) as server:
        assert server.process.stdout.readline() == f"http://localhost:{server.port}\n"
        ann, _ = server.table()
        assert ok(ann.get("/invitation"))["can_open_lan"]
        for elsewhere in ({"Host": "table.example"}, {"X-Forwarded-For": "203.0.113.9"}):
            refused(server.http.post("/api/lan", headers=ann.headers | elsewhere), 403)
        assert not reachable_from_elsewhere(server)
        with ann.live() as live:
            frame(live)
            assert ann.player.post("/api/lan").status_code == 204
            assert reachable_from_elsewhere(server)
            ok(ann.move("no_set"))
            assert frame(live)["table"]["view"]["votes"] == [True, False]


def test_an_invitation_uses_the_name_that_the_server_was_reached_by(server):
    ann, _ = server.table()
    (link,) = ok(server.http.get(f"{ann.base}/invitation", headers={"Host": "den.example"}))[
        "links"
    ]
    assert link["url"] == f"http://den.example/t/{ann.code}"


def test_a_busy_port_gets_one_line(server, tmp_path):
    line = refusal_to_serve("--port", str(server.port), "--db", tmp_path / "db")
    assert f"port {server.port}: it is in use" in line


def test_an_sqlite_file_has_one_server_however_it_is_named_until_that_is_killed(
    own_server, tmp_path
):
    (tmp_path / "link.db").symlink_to(own_server.db)
    (tmp_path / "folder").symlink_to(tmp_path)
    for db in (tmp_path / "link.db", f"sqlite:///{tmp_path}/folder/./tercet.db"):
        assert "by another Tercet" in refusal_to_serve("--port", "0", "--db", db)
    own_server.crash_and_restart()
    ok(own_server.http.get("/healthz"))


@pytest.mark.parametrize("db", ["notes.txt", "notes.txt/tercet.db", "."])
def test_an_unusable_database_gets_one_line_and_is_left_alone(tmp_path, db):
    (tmp_path / "notes.txt").write_text("not a database " * 20)
    assert str(tmp_path / db) in refusal_to_serve("--port", "0", "--db", tmp_path / db)
    assert (tmp_path / "notes.txt").read_text() == "not a database " * 20
