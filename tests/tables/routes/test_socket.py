import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.patches import patched
from tests.support.server import UNLIMITED, Server, frame
from tests.support.sets import a_set, no_set


def send(socket, id, type, **fields):
    socket.send(json.dumps({"id": id, "move": {"type": type, **fields}}))


def test_a_move_is_shown_to_all_and_then_acknowledged(server):
    ann, ben = server.table()
    with ann.live() as own, ben.live() as rival, ann.live(headers={}) as spectator:
        tables = [frame(each)["table"] for each in (own, rival, spectator)]
        assert [table["you"] for table in tables] == [0, 1, None]
        send(own, "a", "claim", cards=a_set(tables[0]["view"]["board"]))
        for each in (own, rival, spectator):
            table = frame(each)["table"]
            assert table["view"]["scores"] == [1, 0]
        assert frame(own) == {"type": "ack", "id": "a", "seq": table["seq"]}
        send(spectator, "b", "no_set")
        assert frame(spectator)["status"] == 401


@pytest.mark.parametrize(
    ("junk", "id", "status"),
    [
        ("{", None, 422),
        ("", None, 422),
        (b"\xff\x00", None, 422),
        ("[" * 5000, None, 422),
        ('{"id": "\\ud800", "move": {}}', None, 422),
        ('{"id": 7, "move": {"type": "call"}}', None, 422),
        ('{"id": "a", "move": {"type": "dance"}}', "a", 422),
        ('{"id": "a", "move": {"type": "call"}}', "a", 409),
        ('{"id": "a", "seat": 1, "move": {"type": "no_set"}}', "a", 403),
        (" " * 70_000, None, 413),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_frame_is_refused_and_the_socket_lives_on(server, junk, id, status):
    ann, _ = server.table()
    with ann.live() as socket:
        seq = frame(socket)["table"]["seq"]
        socket.send(junk)
        refusal = frame(socket)
        assert (refusal["type"], refusal["id"], refusal["status"]) == ("refused", id, status)
        socket.send('{"type": "ping"}')
        assert frame(socket)["type"] == "pong"
    assert ann.table()["seq"] == seq


def test_a_socket_is_turned_away_with_a_status(server):
    ann, _ = server.table()
    foreign = {"Cookie": f"tercet={ann.token}", "Origin": "http://other.example"}
    for place, headers, status in [
        (ann.player.at("NOSUCH"), None, 404),
        (ann, {"Authorization": "Bearer wrong"}, 401),
        (ann, foreign, 403),
    ]:
        with pytest.raises(InvalidStatus) as error, place.live(headers):
            pass
        assert error.value.response.status_code == status


def test_a_lockout_runs_out_by_itself(server):
    ann, _ = server.table(lockout_seconds=1)
    with ann.live() as socket:
        send(socket, "a", "claim", cards=no_set(frame(socket)["table"]["view"]["board"]))
        assert frame(socket)["table"]["view"]["locked"] == [True, False]
        assert frame(socket, "table")["table"]["view"]["locked"] == [False, False]


def test_patches_add_up_to_the_table_and_do_not_grow_with_a_long_round(tmp_path):
    with Server(tmp_path / "db", *UNLIMITED) as server:
        places = server.table(game="quiddler")
        with places[0].live(query="?patches=true") as ann, places[1].live() as ben:
            table, sizes = frame(ann)["table"], []
            for number in range(200):
                discard = {"type": "discard", "card": None}
                if number % 2:
                    discard["card"] = places[table["view"]["turn"]].view()["drawn"]
                move = discard if number % 2 else {"type": "draw", "source": "deck"}
                (ann, ben)[table["view"]["turn"]].send(
                    json.dumps({"id": str(number), "move": move})
                )
                table = patched(table, patch := frame(ann, "patch"))
                sizes.append(len(json.dumps(patch)))
            whole = places[0].table()
    assert table | {"now": 0} == whole | {"now": 0}
    assert len(table["view"]["history"]) == 100
    assert sum(sizes[-8:]) < 1.1 * sum(sizes[56:64])


def test_the_limit_on_a_frame_counts_bytes(server):
    ann, _ = server.table()
    with ann.live() as live:
        live.send(json.dumps({"id": "1", "move": "🂡" * 20_000}, ensure_ascii=False))
        refusal = frame(live, "refused")
    assert (refusal["status"], refusal["code"]) == (413, "too_large")


def test_a_silent_socket_that_asked_for_a_heartbeat_is_sent_a_pong(server):
    ann, _ = server.table()
    with ann.live(query="?heartbeat=true") as live:
        table = frame(live, "table")["table"]
        assert frame(live, "pong")["now"] > table["now"]
