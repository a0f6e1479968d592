"""The HTTP interface, on a real server."""

import re
from concurrent.futures import ThreadPoolExecutor

from tests.support.server import ok, refused
from tests.support.sets import a_set, no_set, play_out


def test_a_table_has_the_documented_shape_from_waiting_to_finished(server):
    ann, ben = server.table(start=False, seed="shape")
    table = ben.table()
    assert (table["game"], table["status"], table["you"]) == ("set", "waiting", 1)
    assert (table["view"], table["result"], table["chosen_deal"]) == (None, None, True)
    assert [seat["name"] for seat in table["seats"]] == ["Player 0", "Player 1"]
    started = ok(ann.post("/start"))
    view = started["view"]
    assert started["seq"] > table["seq"]
    assert (len(view["board"]), view["deck"], view["caller"]) == (12, 69, None)
    assert (view["scores"], view["locked"]) == ([0, 0], [False, False])
    end = play_out(ben)
    assert end["status"] == "finished"
    assert end["result"] == {"scores": [0, len(end["view"]["log"])], "winners": [1]}


def test_a_wrong_claim_is_a_legal_move_with_its_penalty(server):
    ann, _ = server.table()
    board = ann.view()["board"]
    assert ok(ann.move("claim", cards=no_set(board)))["view"]["locked"] == [True, False]
    assert "locked out" in refused(ann.move("claim", cards=a_set(board)), 409)


def test_codes_and_cards_are_read_in_any_letter_case(server):
    (ann,) = server.table(people=1)
    ann = ann.player.at(f"{ann.code[:3]}-{ann.code[3:]}".lower())
    cards = [card.upper() for card in a_set(ann.view()["board"])]
    assert ok(ann.move("claim", cards=cards))["view"]["scores"] == [1]


def test_no_answer_holds_the_deck_the_seed_or_a_token(server):
    ann, ben = server.table(seed="top-secret")
    answers = [ann.get(), server.http.get(ann.base), ann.player.get("/api/me/tables")]
    answers += [ben.move("no_set"), ann.get("/invitation")]
    board = set(ann.view()["board"])
    for answer in answers:
        assert answer.status_code == 200
        assert set(re.findall(r'"(\d[a-z]{3})"', answer.text)) <= board
        assert not any(secret in answer.text for secret in ("top-secret", ann.token, ben.token))


def test_a_seed_chooses_the_deal(server):
    deals = [server.table(seed=seed)[0].view()["board"] for seed in ("a", "a", "b", None, None)]
    assert deals[0] == deals[1]
    assert len(set(map(tuple, deals))) == 4


def test_watching_takes_no_seat(server):
    (ann,) = server.table(people=1, start=False)
    visitor = server.player().at(ann.code)
    with visitor.live():
        assert visitor.table()["you"] is None
    assert ok(server.http.get(ann.base))["you"] is None
    assert len(ann.table()["seats"]) == 1


def test_an_id_never_moves_twice_and_a_refused_id_stays_unused(server):
    ann, ben = server.table(mistake="point")
    cards, same = no_set(ann.view()["board"]), {"id": "same"}
    refused(ann.move("ready", envelope=same), 409)
    first = ok(ann.move("claim", cards=cards, envelope=same))
    again = ok(ann.move("claim", cards=cards, envelope=same))
    assert (again["seq"], again["view"]["scores"]) == (first["seq"], [-1, 0])
    assert ok(ben.move("claim", cards=cards, envelope=same))["view"]["scores"] == [-1, -1]


def test_a_delayed_vote_is_refused_but_a_delayed_claim_is_judged(server):
    ann, ben, cat = server.table(people=3)
    seen = {"seq": ann.table()["seq"]}
    ok(ben.move("no_set"))
    ok(ann.move("no_set", envelope=seen))
    ok(cat.move("no_set"))
    assert "Too late" in refused(ann.move("no_set", envelope=seen), 409)
    claimed = ann.move("claim", cards=a_set(ann.view()["board"]), envelope=seen)
    assert ok(claimed)["view"]["scores"] == [1, 0, 0]


def test_of_eight_claims_at_once_one_scores_and_nobody_is_penalised(server):
    places = server.table(people=8)
    cards = a_set(places[0].view()["board"])
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda each: each.move("claim", cards=cards).status_code, places))
    view = places[0].view()
    assert sorted(statuses) == [200] + [409] * 7
    assert view["scores"] == [int(status == 200) for status in statuses]
    assert not any(view["locked"])


def test_a_crash_loses_no_move_and_doubles_none(own_server):
    ann, ben = own_server.table()
    cards = a_set(ann.view()["board"])
    before = ok(ann.move("claim", cards=cards, envelope={"id": "one"}))
    own_server.crash_and_restart()
    after = ok(ann.move("claim", cards=cards, envelope={"id": "one"}))
    assert (after["you"], after["paused"]) == (0, False)
    assert all(after["view"][key] == before["view"][key] for key in ("board", "scores", "log"))
    assert play_out(ben)["status"] == "finished"


def test_unfinished_games_are_listed(server):
    ann, _ = server.table()
    assert [table["code"] for table in ok(ann.player.get("/api/me/tables"))] == [ann.code]
    ok(ann.post("/end"))
    assert ok(ann.player.get("/api/me/tables")) == []


def test_only_the_host_changes_the_rules_and_only_before_the_game(server):
    ann, ben = server.table(start=False)
    change = {"options": {"mode": "easy"}}
    refused(ben.request("PUT", "/options", change), 403)
    assert "at most 1" in refused(
        ann.request("PUT", "/options", {"options": {"solitaire": True}}), 409
    )
    assert ok(ann.request("PUT", "/options", change))["options"]["mode"] == "easy"
    ok(ann.post("/start"))
    refused(ann.request("PUT", "/options", change), 409)


class TestRematch:
    def test_two_who_ask_together_get_the_same_table_with_a_new_deal(self, server):
        ann, ben = server.table(bots=[2], seed="chosen", mode="easy")
        refused(ann.post("/rematch"), 409)
        ok(ann.post("/end"))
        with ThreadPoolExecutor(2) as pool:
            (code,) = set(pool.map(lambda each: ok(each.post("/rematch"))["rematch"], (ann, ben)))
        table = ben.player.at(code).table()
        assert [seat["name"] for seat in table["seats"]] == ["Player 0", "Player 1", "Tortoise"]
        assert (table["you"], table["options"]["mode"], table["chosen_deal"]) == (1, "easy", False)

    def test_a_spectator_has_time_to_sit_down(self, server):
        (ann,) = server.table(people=1)
        visitor = server.player()
        ok(ann.post("/end"))
        with visitor.at(ann.code).live() as socket:
            socket.recv()
            code = ok(ann.post("/rematch"))["rematch"]
        table = ok(visitor.at(code).post("/seats", {}))
        assert (table["status"], table["you"]) == ("waiting", 1)
        assert ok(visitor.at(code).post("/hold"))["starts_at"] is None

    def test_someone_alone_is_dealt_in_at_once(self, server):
        (ann,) = server.table(people=1, bots=[1])
        ok(ann.post("/end"))
        assert ann.player.at(ok(ann.post("/rematch"))["rematch"]).table()["status"] == "playing"
