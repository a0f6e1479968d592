"""Several people on one device, and a screen that everyone can see."""

from websockets.sync.client import connect

from tests.support.server import frame, ok, refused
from tests.support.sets import a_set, play_out


def with_guests(server, *names, **options):
    (ann,) = server.table(people=1, start=False, **options)
    for name in names:
        ok(ann.post("/seats", {"guest": name}))
    ok(ann.post("/start"))
    return ann


def test_each_guest_scores_for_their_own_seat_and_keeps_their_name(server):
    ann = with_guests(server, "Ben", "Cat", mode="easy")
    taken = ann.move("claim", cards=a_set(ann.view()["board"]), envelope={"seat": 2})
    assert ok(taken)["view"]["scores"] == [0, 0, 1]
    ok(ann.player.request("PATCH", "/api/me", {"name": "Anna"}))
    assert [seat["name"] for seat in play_out(ann)["seats"]] == ["Anna", "Ben", "Cat"]
    (game,) = ok(ann.player.get("/api/me/profile"))["games"]
    assert (game["others"], game["counts"]) == (["Ben", "Cat"], False)


def test_the_screen_shows_the_hand_of_whoever_is_to_play(server):
    ann = with_guests(server, "Ben", game="quiddler")
    hands = {}
    for _ in range(2):
        table = ok(ann.move("draw", source="deck"))
        assert table["you"] == table["view"]["turn"]
        hands[table["you"]] = table["view"]["hand"]
        ok(ann.move("discard", card=table["view"]["hand"][0]))
    assert sorted(hands) == [0, 1]


def test_guests_need_a_seated_friend_and_leave_with_them(server):
    ann, ben = server.table(start=False)
    refused(server.player().at(ann.code).post("/seats", {"guest": "Cat"}), 403)
    ok(ben.post("/seats", {"guest": "Cat"}))
    assert [seat["name"] for seat in ok(ben.request("DELETE", "/seats/1"))["seats"]] == [ann.name]


def test_a_big_screen_shows_no_hand_even_in_a_players_own_browser(server):
    ann, _ = server.table(game="quiddler")
    with connect(f"{ann.live_url}?watch=true", additional_headers=ann.headers, proxy=None) as tv:
        table = frame(tv)["table"]
    assert (table["you"], table["view"]["hand"]) == (None, [])
