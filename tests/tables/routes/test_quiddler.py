"""Quiddler over HTTP, on a real server."""

import json

import pytest

from tercet.games.lexicon.lexicon import lexicon
from tercet.games.quiddler.solitaire.deals import winnable_deal
from tercet.games.quiddler.solver import best_lay_down, going_out
from tests.support.server import frame, ok, refused


def table_of_two(server, **options):
    return server.table(game="quiddler", **{"seed": "seed"} | options)


def take_turn(place):
    view = ok(place.move("draw", source="deck"))["view"]
    hand, known = view["hand"], lexicon().vocabulary()
    if view["out"] is None:
        lay_down = going_out(hand, known)
    else:
        lay_down = best_lay_down(hand, known, discard=True)
    move = {"card": lay_down.discard, "words": lay_down.words} if lay_down else {"card": hand[0]}
    return ok(place.move("discard", **move))


def test_a_game_has_the_documented_shape_from_the_deal_to_the_result(server):
    ann, ben = places = table_of_two(server, rounds=2)
    table = ann.table()
    view = table["view"]
    assert (view["round"], view["phase"], view["turn"], view["out"]) == (1, "draw", 0, None)
    assert (len(view["hand"]), view["deck"], view["scores"]) == (3, 111, [0, 0])
    assert view["discard"] == view["pile"][0]
    while table["status"] == "playing":
        view = table["view"]
        if view["phase"] == "review":
            assert view["scores"] == [line["score"] for line in view["sheet"][0]["lines"]]
            ok(ann.move("ready"))
            table = ok(ben.move("ready"))
        else:
            table = take_turn(places[view["turn"]])
    scores = table["view"]["scores"]
    assert table["view"]["round"] == 2
    assert table["result"] == {"scores": scores, "winners": [scores.index(max(scores))]}


def test_each_socket_is_sent_only_its_own_hand(server):
    ann, ben = table_of_two(server)
    with ben.live() as bens, ann.live(headers={}) as spectators:
        drawn = ok(ann.move("draw", source="deck"))
        tables = [
            frame(socket, "table", lambda sent: sent["table"]["seq"] >= drawn["seq"])["table"]
            for socket in (bens, spectators)
        ]
    assert [(len(t["view"]["hand"]), t["view"]["drawn"]) for t in tables] == [(3, None), (0, None)]
    shown_to_spectators = json.dumps(tables[1]["view"] | {"discard": None, "pile": None})
    assert not any(f'"{card}"' in shown_to_spectators for card in drawn["view"]["hand"])


def test_a_bad_lay_down_is_refused_by_name_and_the_turn_is_still_the_players(server):
    ann, ben = table_of_two(server)
    assert "not your turn" in refused(ben.move("draw", source="deck"), 409)
    before = ok(ann.move("draw", source="deck"))
    *held, card = before["view"]["hand"]
    for words, status, named in [
        ([["z", "a"], held], 409, "“z”"),
        ([held[:1], held[1:]], 409, f"“{held[0]}”"),
        ([held], 409, f"“{''.join(held)}”"),
        ([["zz", "a"]], 422, "“zz”"),
    ]:
        assert named in refused(ann.move("discard", card=card, words=words), status)
    assert (ann.table()["seq"], ann.view()) == (before["seq"], before["view"])
    assert ok(ann.move("discard", card=card.upper()))["view"]["turn"] == 1


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        ("draw", {}),
        ("draw", {"source": "sleeve"}),
        ("discard", {"card": "a", "words": ["cat"]}),
        ("discard", {"card": "a", "words": "cat"}),
        ("discard", {"card": 1}),
        ("claim", {"cards": []}),
        ("undo", {}),
    ],
)
def test_a_malformed_move_is_refused(server, type, fields):
    ann, _ = table_of_two(server)
    assert refused(ann.move(type, **fields), 422)


def test_a_delayed_draw_does_not_land_on_a_later_turn(server):
    ann, ben = table_of_two(server, first_turn_out=False)
    seen = {"seq": ann.table()["seq"]}
    for place in (ann, ben):
        ok(place.move("discard", card=ok(place.move("draw", source="deck"))["view"]["drawn"]))
    assert "Too late" in refused(ann.move("draw", source="deck", envelope=seen), 409)
    ok(ann.move("arrange", words=[], envelope=seen))


def test_it_seats_two_to_eight_and_deals_no_latecomer_in(server):
    (alone,) = server.table(people=1, game="quiddler", start=False)
    assert "at least 2" in refused(alone.post("/start"), 409)
    (host,) = server.table(people=1, bots=[1] * 7, game="quiddler", start=False)
    assert "seats 8" in refused(host.post("/seats", {"bot": 1}), 409)
    ann, _ = table_of_two(server)
    assert "watch" in refused(server.player().at(ann.code).post("/seats", {}), 409)
    assert len(ann.table()["seats"]) == 2


def test_the_games_that_wait_for_a_player_are_listed_first(server):
    ann, _ = table_of_two(server, pace="days")
    newer = ok(ann.player.post("/api/tables", {"game": "quiddler"}))["code"]

    def listed():
        return [(each["code"], each["your_turn"]) for each in ok(ann.player.get("/api/me/tables"))]

    assert listed() == [(ann.code, True), (newer, False)]
    take_turn(ann)
    assert listed() == [(newer, False), (ann.code, False)]


def test_an_allowed_word_carries_into_the_rematch(server):
    ann, ben = table_of_two(server)
    hand = ann.view()["hand"]
    assert ok(ann.move("ask", word=hand))["awaited"] == [1]
    ok(ben.move("answer", agree=True))
    ok(ann.post("/end"))
    rematch = ann.player.at(ok(ann.post("/rematch"))["rematch"])
    assert ok(rematch.post("/start"))["view"]["allowed_words"] == ["".join(hand)]


def test_the_look_up_follows_the_tables_rules(server):
    ann, ben = table_of_two(server, dictionary="everyday")
    assert "not your turn" in refused(ann.get("/look-up?text=cat"), 409)
    assert "at" in ok(ann.get("/look-up"))["two_letter_words"]
    verdicts = [ok(ben.get(f"/look-up?text={text}"))["verdict"] for text in ("Cat", "qat", "é’")]
    assert verdicts == ["word", "not_a_word", "not_a_word"]
    assert "shut" in refused(table_of_two(server, challenges=True)[1].get("/look-up"), 409)
    assert "not started" in refused(table_of_two(server, start=False)[1].get("/look-up"), 409)
    assert "nothing to look up" in refused(server.table()[0].get("/look-up"), 409)


def test_a_solitaire_is_won(server):
    (ann,) = server.table(people=1, game="quiddler", solitaire=True, seed="seed")
    assert [column.count(None) for column in ann.view()["columns"]] == [5] * 8
    _, way = winnable_deal("seed", lexicon().dealing_vocabulary())
    for columns in way:
        table = ok(ann.move("spell", columns=columns))
    assert table["result"] == {"scores": [table["view"]["score"]], "winners": [0]}
