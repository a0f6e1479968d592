"""A person hears of their own tables on one socket."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.clubs import enrol, place_in
from tests.support.server import Server, frame, ok
from tests.support.sets import a_set


def test_news_comes_of_a_countdown_a_deal_and_a_rematch_but_not_of_claims(server):
    ann, ben = server.table(start=False)
    with ben.news() as socket:
        server.table()
        ok(ann.post("/start", {"countdown": 30}))
        counting = frame(socket, until=lambda news: news["starts_at"])
        assert (counting["code"], counting["changed"]) == (ann.code, ["starts_at"])
        assert (counting["seated"], counting["hosting"]) == (True, False)
        ok(ann.post("/start"))
        assert frame(socket)["status"] == "playing"
        ok(ann.move("claim", cards=a_set(ann.view()["board"])))
        ok(ann.post("/end"))
        assert frame(socket)["status"] == "finished"
        rematch = ok(ann.post("/rematch"))["rematch"]
        assert frame(socket)["rematch"] == rematch
        created = frame(socket)
        assert (created["code"], created["changed"]) == (rematch, ["created"])


def test_someone_who_is_removed_hears_that_their_seat_is_gone(server):
    ann, ben = server.table(start=False)
    with ben.news() as socket:
        ok(ann.request("DELETE", f"/players/{ben.id}"))
        assert frame(socket, until=lambda news: not news["seated"])["changed"] == ["seats"]


def test_a_member_hears_of_the_next_round(server):
    leader = server.player()
    code = ok(leader.post("/api/classes", {"game": "set"}))["code"]
    member, _ = enrol(server, code, 2)
    with member.news() as socket:
        ok(leader.post(f"/api/classes/{code}/start", {"countdown": 30}))
        news = frame(socket)
    assert (news["code"], news["classroom"]) == (place_in(code, member).code, code)
    assert news["starts_at"]


def test_news_is_only_for_a_known_player(server):
    stranger = server.player()
    stranger.headers = {}
    with pytest.raises(InvalidStatus, match="401"):
        stranger.news()


def test_a_client_that_speaks_is_hung_up_on(server):
    with server.player().news() as socket:
        socket.send("hello")
        with pytest.raises(ConnectionClosed):
            frame(socket)


def test_news_crosses_processes(postgresql_server):
    with Server(postgresql_server.db) as other:
        ann, _ = other.table(start=False)
        with ann.news(postgresql_server) as socket:
            ok(ann.post("/start"))
            assert frame(socket, until=lambda news: news["status"] == "playing")["code"] == ann.code
