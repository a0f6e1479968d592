from tests.support.server import frame, ok, refused
from tests.support.sets import is_set

A_C_T = "hand 1541"


def test_a_set_hint_is_one_card_then_two_then_the_set(server):
    (ann,) = server.table(people=1, bots=[1])
    hints = [ok(ann.move("hint"))["view"]["hint"] for _ in range(3)]
    assert hints == [hints[2][:1], hints[2][:2], hints[2]]
    assert is_set(hints[2])
    refused(ann.move("hint"), 409)
    assert ok(ann.move("claim", cards=hints[2]))["view"]["hint"] is None


def test_the_host_gives_hints_to_one_seat_and_all_see_that_but_not_the_hint(server):
    ann, ben = server.table()
    assert "host" in refused(ben.move("hint"), 409)
    refused(ben.request("PUT", "/seats/1/hints", {"allowed": True}), 403)
    ok(ann.request("PUT", "/seats/1/hints", {"allowed": True}))
    refused(ann.move("hint"), 409)
    with ben.live() as own, ann.live() as rival, ann.live(headers={}) as spectator:
        ok(ben.move("hint"))
        tables = [
            frame(each, until=lambda f: f["table"]["view"]["hints_used"] == [0, 1])["table"]
            for each in (own, rival, spectator)
        ]
    assert [bool(table["view"]["hint"]) for table in tables] == [True, False, False]
    assert all(table["seats"][1]["hints"] for table in tables)


def test_a_quiddler_hint_is_whether_then_a_word_then_the_lay_down(server):
    ann, ben = server.table(game="quiddler", seed=A_C_T)
    ok(ann.request("PUT", "/seats/0/hints", {"allowed": True}))
    assert "Draw" in refused(ann.move("hint"), 409)
    ok(ann.move("draw", source="deck"))
    first, second, third = (ok(ann.move("hint"))["view"]["hint"] for _ in range(3))
    assert (first["can_go_out"], first["words"], second["discard"]) == (True, [], None)
    assert second["words"] == third["words"][:1]
    assert ben.view()["hint"] is None
    assert ok(ann.move("discard", card=third["discard"], words=third["words"]))["view"]["out"] == 0


def test_challenges_allow_no_hint(server):
    (ann,) = server.table(people=1, bots=[1], game="quiddler", challenges=True)
    ok(ann.move("draw", source="deck"))
    assert "no hints" in refused(ann.move("hint"), 409)
