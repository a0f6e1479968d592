"""Public tables, chat, the host's powers and bans."""

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from tercet.cli import app
from tests.support.server import frame, ok, refused

MARKUP = "<img src=x onerror=alert(1)> '; DROP TABLE messages; --"


def listed(server):
    return {table["code"]: table for table in ok(server.http.get("/api/tables"))}


def until_hung_up(socket):
    with pytest.raises(ConnectionClosed):
        frame(socket, "never")


def test_a_table_is_listed_only_while_it_is_public_and_unfinished(server):
    ann, ben = server.table(start=False)
    assert ann.code not in listed(server)
    refused(ben.request("PATCH", "", {"public": True}), 403)

    ok(ann.request("PATCH", "", {"public": True, "title": MARKUP}))
    entry = listed(server)[ann.code]
    assert (entry["title"], entry["names"], entry["has_room"]) == (
        MARKUP,
        [ann.name, ben.name],
        True,
    )
    assert ok(ann.request("PATCH", "", {"public": False}))["title"] == MARKUP
    assert ann.code not in listed(server)

    ok(ann.request("PATCH", "", {"public": True}))
    ok(ann.post("/start"))
    assert listed(server)[ann.code]["status"] == "playing"
    ok(ann.post("/end"))
    assert ann.code not in listed(server)


def test_a_daily_puzzle_cannot_be_public(server):
    ann = server.player()
    body = {"game": "set", "options": {"daily": "2026-01-01"}, "public": True}
    assert "cannot be public" in refused(ann.post("/api/tables", body), 409)
    assert ok(ann.get("/api/me/tables")) == []


def test_chat_is_announced_kept_as_text_and_goes_with_its_author(server):
    ann, ben = server.table()
    with ben.live() as socket:
        before = frame(socket)["table"]["chat_seq"]
        ok(ann.post("/chat", {"text": f"  {MARKUP}\n"}))
        frame(socket, "table", lambda got: got["table"]["chat_seq"] > before)
    ok(ben.post("/chat", {"text": "hello"}))
    said = [(each["name"], each["text"]) for each in ok(ann.get("/chat"))]
    assert said == [(ann.name, MARKUP), (ben.name, "hello")]

    assert "blank" in refused(ann.post("/chat", {"text": " "}), 422)
    assert "300" in refused(ann.post("/chat", {"text": "x" * 301}), 422)
    ann.player.request("DELETE", "/api/me")
    assert [each["text"] for each in ok(ben.get("/chat"))] == ["hello"]


def test_chat_has_a_rate_limit(server):
    (ann,) = server.table(people=1)
    statuses = [ann.post("/chat", {"text": "hi"}).status_code for _ in range(62)]
    assert statuses[:30] == [200] * 30
    assert 429 in statuses


def test_a_locked_table_can_only_be_watched(server):
    (ann,) = server.table(people=1, bots=[1], start=False)
    stranger = server.player().at(ann.code)
    ok(ann.request("PATCH", "", {"locked": True}))
    for path, body in (("/seats", {}), ("/seats/1/take-over", None), ("/chat", {"text": "hi"})):
        assert "locked" in refused(stranger.post(path, body), 403)
    assert stranger.table()["locked"]
    ok(ann.request("PATCH", "", {"locked": False}))
    assert ok(stranger.post("/seats", {}))["you"] == 2


@pytest.mark.parametrize("game", ["set", "quiddler"])
def test_a_removed_player_is_cut_off_and_stays_out_of_the_rematch(server, game):
    ann, ben, cat = server.table(people=3, game=game)
    refused(cat.request("DELETE", "/seats/1"), 403)
    with ben.live() as socket:
        frame(socket)
        assert ok(ann.request("DELETE", "/seats/1"))["seats"][1]["left"]
        until_hung_up(socket)
    assert "removed" in refused(ben.get(), 403)
    ok(ann.post("/end"))
    rematch = ok(ann.post("/rematch"))["rematch"]
    refused(ben.player.at(rematch).post("/seats", {}), 403)


def test_the_host_can_remove_a_spectator(server):
    (ann,) = server.table(people=1)
    heckler = server.player().at(ann.code)
    refused(heckler.request("DELETE", f"/players/{ann.id}"), 403)
    ok(ann.request("DELETE", f"/players/{heckler.id}"))
    refused(heckler.post("/chat", {"text": "hi"}), 403)


def test_a_host_with_no_seat_keeps_control(server):
    leader = server.player()
    host = leader.at(ok(leader.post("/api/tables", {"game": "set", "sit": False}))["code"])
    member = server.player().at(host.code)
    assert ok(member.post("/seats", {}))["host"] == leader.id
    assert [table["you"] for table in ok(leader.get("/api/me/tables"))] == [None]
    for order in ("start", "pause", "resume", "end"):
        refused(member.post(f"/{order}"), 403)
        ok(host.post(f"/{order}"))
    rematch = leader.at(ok(host.post("/rematch"))["rematch"])
    assert ok(rematch.request("PUT", "/host", {"player": member.id}))["host"] == member.id


def test_a_ban_from_the_command_line_reaches_a_running_server(server):
    def tercet(*arguments):
        return CliRunner().invoke(app, [*arguments, "--db", str(server.db)])

    ann, ben = server.table()
    name = f"Troll {ben.id}"
    ok(ben.player.request("PATCH", "/api/me", {"name": name}))
    ok(ben.post("/chat", {"text": "boo"}))
    assert tercet("players", name.upper()).stdout.split() == [ben.id, "Troll", ben.id]
    assert tercet("ban", "nobody at all").exit_code == 2
    server.player(ann.name)
    assert "Give an id" in tercet("ban", ann.name).stderr

    with ben.live() as socket:
        assert tercet("ban", f" {name.lower()} ").exit_code == 0
        until_hung_up(socket)
    assert "banned" in refused(ben.player.post("/api/tables", {"game": "set"}), 403)
    assert ann.table()["seats"][1]["left"]
    assert ok(ann.get("/chat")) == []

    assert tercet("unban", ben.id).exit_code == 0
    ok(ben.player.post("/api/tables", {"game": "set"}))
