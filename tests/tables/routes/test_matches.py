"""A table's rematches keep a tally, which the host can make a match."""

from tests.records.test_dailies import attempt
from tests.support.server import frame, ok
from tests.support.sets import a_set, play_out


def first_to(place, wins):
    return place.request("PUT", "/match", {"first_to": wins})


def refusal(response):
    return response.json()["code"]


def rematch(*places):
    code = ok(places[0].post("/rematch", {"countdown": 30}))["rematch"]
    return [place.at(code) for place in places]


def take_a_set(place, seat=None):
    cards = a_set(place.view()["board"])
    ok(place.move("claim", cards=cards, envelope=None if seat is None else {"seat": seat}))


def tally(place):
    match = place.table()["match"]
    return match["games"], match["wins"]


def test_a_match_survives_a_restart_and_is_followed_by_a_new_one(own_server):
    ann, ben = own_server.table(mode="easy", start=False)
    ok(first_to(ann, 2))
    for winner in (0, 1, 1):
        ok(ann.post("/start"))
        play_out((ann, ben)[winner])
        last = ann
        ann, ben = rematch(ann, ben)
        if winner == 0:
            own_server.crash_and_restart()
    assert last.table()["match"] == {"first_to": 2, "games": 3, "wins": [1, 2], "winner": 1}
    assert ann.table()["match"] == {"first_to": 2, "games": 0, "wins": [0, 0], "winner": None}


def test_wins_follow_a_person_to_another_seat_and_to_a_new_token(server):
    ann, ben, cat = server.table(people=3, mode="easy")
    play_out(ben)
    ann, ben, cat = rematch(ann, ben, cat)
    ok(ben.request("DELETE", "/seats/1"))
    assert tally(ann) == (1, [0, 0])
    ok(ben.post("/seats", {}))
    assert tally(ann) == (1, [0, 0, 1])
    ben_again = server.player().at(ann.code)
    ok(ben_again.post("/seats/2/reclaim"))
    ok(ann.post(f"/reclaims/{ben_again.id}", {"approve": True}))
    assert tally(ann) == (1, [0, 0, 1])


def test_guests_of_one_name_have_their_own_wins(server):
    (ann,) = server.table(people=1, bots=[1], mode="easy", start=False)
    for _ in range(2):
        ok(ann.post("/seats", {"guest": "Sam"}))
    ok(ann.post("/start"))
    take_a_set(ann, seat=3)
    ok(ann.post("/end"))
    (ann,) = rematch(ann)
    ok(ann.request("DELETE", "/seats/1"))
    assert tally(ann) == (1, [0, 0, 1])


def test_a_bots_wins_do_not_go_to_whoever_takes_its_seat(server):
    ann, ben = server.table(bots=[5], mode="easy")
    with ann.live() as socket:
        frame(socket, "table", until=lambda sent: sent["table"]["view"]["scores"][2])
    ok(ann.post("/end"))
    ann, ben = rematch(ann, ben)
    assert tally(ann) == (1, [0, 0, 1])
    ok(server.player().at(ann.code).post("/seats/2/take-over"))
    ok(ann.post("/seats", {"bot": 5}))
    assert tally(ann) == (1, [0, 0, 0, 1])


def test_a_game_never_played_or_given_up_against_bots_does_not_count(server):
    ann, _ = server.table(mode="easy")
    ok(ann.post("/end"))
    assert tally(ann) == (0, [0, 0])
    (cat,) = server.table(people=1, bots=[1], mode="easy")
    take_a_set(cat)
    ok(cat.post("/end"))
    assert tally(cat) == (0, [0, 0])


def test_a_shared_win_is_nobodys(server):
    ann, ben = server.table(bots=[1], mode="easy")
    take_a_set(ann)
    take_a_set(ben)
    assert ok(ann.post("/end"))["result"]["winners"] == [0, 1]
    assert tally(ann) == (1, [0, 0, 0])


def test_a_leader_who_ends_a_rated_game_gives_the_win_away(server):
    ann, _ = server.table(mode="easy")
    take_a_set(ann)
    ok(ann.post("/end"))
    assert tally(ann) == (1, [0, 1])


def test_the_host_sets_a_length_between_games_that_nobody_has_reached(server):
    ann, ben = server.table(mode="easy")
    assert refusal(first_to(ann, 2)) == "already_started"
    play_out(ben)
    assert refusal(first_to(ben, 2)) == "host_only"
    assert refusal(first_to(ann, 1)) == "match_too_short"
    assert [first_to(ann, bad).status_code for bad in (0, 100, "2")] == [422] * 3
    assert ok(first_to(ann, 2))["match"]["winner"] is None
    next_ann, next_ben = rematch(ann, ben)
    assert refusal(first_to(ann, 3)) == "match_moved_on"
    ok(next_ann.post("/start"))
    play_out(next_ben)
    assert refusal(first_to(next_ann, None)) == "match_moved_on"


def test_a_daily_and_a_game_for_one_keep_no_tally(server):
    daily = attempt(server.player(), "2023-05-01", "set")
    (solitaire,) = server.table(people=1, start=False, solitaire=True)
    for place in (daily, solitaire):
        assert place.table()["match"] is None
        assert refusal(first_to(place, 2)) == "no_match_here"
