"""One answer holds a player's whole home page."""

import pytest

from tests.support.finished import play_quiddler
from tests.support.server import frame, ok
from tests.support.sets import a_set, play_out


def games(place):
    return ok(place.player.get("/api/me/home"))["games"]


def groups(place):
    found = games(place).items()
    return {name: [each["code"] for each in listed] for name, listed in found if listed}


def test_a_turn_moves_a_game_to_the_rival_with_its_last_move_and_no_hidden_card(server):
    places = server.table(game="quiddler", pace="days", seed="home")
    first = places[0].view()["turn"]
    ann, ben = places[first], places[1 - first]
    assert (groups(ann), groups(ben)) == ({"your_turn": [ann.code]}, {"their_turn": [ann.code]})
    drawn = ok(ann.move("draw", source="deck"))["view"]["drawn"]
    assert games(ben)["their_turn"][0]["last_move"]["kind"] == "drew"
    ok(ann.move("discard", card=drawn))
    (game,) = games(ben)["your_turn"]
    assert game["last_move"] == {"seat": first, "kind": "discarded", "facts": {"discarded": drawn}}
    assert game["progress"]["facts"] == {"round": 1, "rounds": 8}
    assert [s["score"] for s in game["seats"]] == [0, 0]


@pytest.mark.both_databases
def test_a_result_waits_until_its_player_has_seen_it(server):
    ann, ben = places = server.table(game="quiddler", pace="days", rounds=1, seed="home")
    result = play_quiddler(places)["result"]
    (game,) = games(ben)["results"]
    assert [seat["score"] for seat in game["seats"]] == result["scores"]
    assert [at for at, seat in enumerate(game["seats"]) if seat["won"]] == result["winners"]
    with ben.news() as other_device:
        assert ben.player.request("PUT", f"/api/me/seen/{ben.code}").status_code == 204
        assert frame(other_device, "home")["why"] == "changed"
    assert (groups(ann), groups(ben)) == ({"results": [ann.code]}, {})


def test_a_live_game_leaves_no_result_for_those_who_were_there(server):
    ann, ben = server.table()
    play_out(ann)
    assert groups(ann) == groups(ben) == {}


def test_a_word_to_allow_is_a_request(server):
    places = server.table(game="quiddler", pace="days", seed="home")
    first = places[0].view()["turn"]
    word = places[first].view()["hand"]
    ok(places[first].move("ask", word=word))
    (game,) = games(places[1 - first])["requests"]
    assert game["request"] == {
        "seat": first,
        "kind": "asks_for_word",
        "facts": {"word": "".join(word)},
    }


def test_a_proposal_is_news_and_a_request(server):
    ann, ben = server.table()
    ok(ann.move("claim", cards=a_set(ann.view()["board"])))
    with ben.news() as socket:
        ok(ann.post("/proposal", {"kind": "end"}))
        assert frame(socket)["changed"] == ["proposal"]
    assert games(ben)["requests"][0]["request"]["kind"] == "asks_to_end"
    assert "requests" not in groups(ann)


def test_clearing_ends_only_your_own_games_with_nobody_else_in_them(server):
    (ann,), (stranger,) = server.table(people=1, bots=[1]), server.table(people=1, bots=[1])
    shared = ann.player.at(ok(ann.player.post("/api/tables", {"game": "set"}))["code"])
    ok(server.player().at(shared.code).post("/seats", {}))
    ok(shared.post("/start"))
    assert groups(ann) == {"your_turn": [shared.code], "abandoned": [ann.code]}
    codes = [ann.code, shared.code, stranger.code, "NOSUCH"]
    assert ann.player.post("/api/me/home/clear", {"codes": codes}).status_code == 204
    assert groups(ann) == {"your_turn": [shared.code]}
    assert groups(stranger) == {"abandoned": [stranger.code]}


def test_clearing_closes_an_unstarted_table_unless_someone_has_joined(server):
    (ann,) = server.table(people=1, bots=[1], start=False)
    ok(ann.request("PATCH", "", {"public": True}))
    host, guest = server.table(start=False)
    assert [game["closable"] for game in games(ann)["their_turn"]] == [True]
    assert [game["closable"] for game in games(host)["your_turn"]] == [False]
    for each in (guest, host, ann, ann):
        codes = [ann.code, host.code]
        assert each.player.post("/api/me/home/clear", {"codes": codes}).status_code == 204
    assert (groups(ann), len(host.table()["seats"])) == ({}, 2)
    assert ann.code not in [table["code"] for table in ok(ann.player.get("/api/tables"))]
    assert guest.player.at(ann.code).post("/seats", {}).status_code == 403


def test_a_closed_table_leaves_its_clubs_list(server):
    ann = server.player()
    club = ok(ann.post("/api/classes", {"game": "set"}))["code"]
    code = ok(ann.post(f"/api/classes/{club}/tables", {"game": "set"}))["code"]
    for open_tables in (1, 0):
        assert ok(ann.get("/api/me/home"))["classes"][0]["open_table_count"] == open_tables
        ann.post("/api/me/home/clear", {"codes": [code]})


def test_a_game_lost_by_ending_it_names_its_winner_and_the_cause(server):
    ann, ben = server.table(game="quiddler", pace="days")
    for _ in range(2):
        mover = (ann, ben)[ann.view()["turn"]]
        ok(mover.move("discard", card=ok(mover.move("draw", source="deck"))["view"]["drawn"]))
    ok(ann.post("/end"))
    (game,) = games(ben)["results"]
    assert [(seat["won"], seat["why_last"]) for seat in game["seats"]] == [
        (False, "ended"),
        (True, None),
    ]


def test_a_pause_shows_and_a_daily_waits_for_nobody_else(server):
    ann, ben = server.table(game="quiddler", seed="home")
    ok(ann.post("/pause"))
    (game,) = games(ben)["your_turn"] + games(ben)["their_turn"]
    assert game["paused"]
    for name in ("set", "quiddler"):
        cat = server.player()
        code = ok(cat.post(f"/api/daily/{name}/2025-03-01/attempt"))["code"]
        assert "their_turn" not in groups(cat.at(code))
