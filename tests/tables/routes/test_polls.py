import signal
import time

import httpx
import pytest

from tests.support.polls import poll, waiting_poll
from tests.support.server import Server, ok, refused
from tests.support.sets import a_set

NEWS = "/api/me/poll"
# Well under the longest wait, so a poll that merely ran out of time does not pass.
PROMPTLY = 8


def pauses(place):
    """As a spectator sees it, since the player's own request would bring them back."""
    deadline = time.monotonic() + PROMPTLY
    while not (paused := ok(place.server.http.get(place.base))["paused"]):
        if time.monotonic() > deadline:
            break
        time.sleep(0.05)
    return paused


def test_a_poll_waits_for_the_next_move(server):
    ann, ben = server.table()
    first = poll(ben)
    assert first.headers["cache-control"] == "no-store"
    table = ok(first)
    assert poll(ben, after=table["seq"], wait=0.05).status_code == 204
    answer = waiting_poll(ben, after=table["seq"])
    ok(ann.move("claim", cards=a_set(table["view"]["board"])))
    assert ok(answer.result(PROMPTLY))["view"]["scores"] == [1, 0]
    # As when that answer is lost on its way.
    assert ok(poll(ben, after=table["seq"]))["view"]["scores"] == [1, 0]


def test_a_hand_and_its_private_draft_reach_only_their_owner(server):
    ann, ben = server.table(game="quiddler")
    own, rival, screen = ok(poll(ann)), ok(poll(ben)), ok(poll(ann, watch=True))
    assert (own["you"], screen["you"]) == (0, None)
    assert screen["view"] == ok(server.http.get(ann.base))["view"]
    ok(ann.move("arrange", words=[own["view"]["hand"][:2]]))
    assert ok(poll(ann, after=own["seq"]))["seq"] > own["seq"]
    assert poll(ben, after=rival["seq"], wait=0).status_code == 204
    assert poll(ann, after=screen["seq"], wait=0, watch=True).status_code == 204


@pytest.mark.parametrize("way", ["says so", "drops the poll"])
def test_a_game_against_bots_runs_between_polls_and_pauses_when_the_player_goes(server, way):
    (ann,) = server.table(1, bots=[1])
    ok(poll(ann))
    table = ok(server.http.get(ann.base))
    assert not table["paused"]
    if way == "says so":
        assert ann.request("DELETE", "/poll?client=tab").status_code == 204
    else:
        query = {"client": "tab", "after": table["seq"]}
        with pytest.raises(httpx.ReadTimeout):
            server.http.get(f"{ann.base}/poll", params=query, headers=ann.headers, timeout=0.5)
    assert pauses(ann)


def test_someone_who_polls_is_taken_along_to_a_rematch(server):
    ann, ben = server.table()
    ok(ann.post("/end"))
    ok(poll(ben))
    rematch = ann.player.at(ok(ann.post("/rematch"))["rematch"]).table()
    assert [seat["player"] for seat in rematch["seats"]].count(ben.id) == 1


def test_polls_end_when_their_device_is_signed_out(server):
    ann, _ = server.table()
    table = waiting_poll(ann, after=ok(poll(ann))["seq"])
    news = waiting_poll(ann.player, NEWS, after=ok(poll(ann.player, NEWS))["cursor"])
    assert server.http.delete("/api/session", headers={"Cookie": f"tercet={ann.token}"}).is_success
    assert [each.result(PROMPTLY).status_code for each in (table, news)] == [204, 204]
    refused(poll(ann), 401)


def test_a_removed_players_poll_ends(server):
    ann, ben = server.table(start=False)
    answer = waiting_poll(ben, after=ok(poll(ben))["seq"])
    ok(ann.request("DELETE", f"/players/{ben.id}"))
    assert answer.result(PROMPTLY).status_code == 204
    refused(poll(ben), 403)


def test_news_between_polls_is_kept_and_a_gap_is_admitted(server):
    ann, ben = server.table(start=False)
    first = ok(poll(ben.player, NEWS))
    assert (first["missed"], first["frames"]) == (True, [])
    ok(ann.post("/start"))
    second = ok(poll(ben.player, NEWS, after=first["cursor"]))
    assert not second["missed"]
    assert (second["frames"][0]["code"], second["frames"][0]["status"]) == (ann.code, "playing")
    assert ok(poll(ben.player, NEWS, after=first["cursor"]))["missed"]


@pytest.mark.parametrize("query", [{"wait": 21}, {"wait": "nan"}, {"after": "x"}, {"client": ""}])
def test_a_bad_poll_names_its_fault(server, query):
    ann, _ = server.table()
    assert next(iter(query)) in refused(poll(ann, **query), 422)


def test_polls_count_as_sockets_and_do_not_delay_a_shutdown(tmp_path):
    limits = ("--limit=sockets_per_player=1", "--limit=sockets_per_address=1")
    with Server(tmp_path / "db", *limits) as server:
        ann, _ = server.table()
        for watch, code in [(False, "too_many_sockets"), (True, "too_many_spectators")]:
            ok(poll(ann, watch=watch))
            seq = ok(poll(ann, watch=watch))["seq"]
            assert poll(ann, client="another", watch=watch).json()["code"] == code
        answer = waiting_poll(ann, after=seq)
        server.process.send_signal(signal.SIGTERM)
        assert answer.result(PROMPTLY).status_code == 204
