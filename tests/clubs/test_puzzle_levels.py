"""One puzzle for all, at each of its levels."""

import pytest

from tests.support.clubs import Club
from tests.support.server import ok
from tests.support.sets import a_set, is_set, solve_puzzle

LEVELS = {"third_card": 10, "four_sets": 4, "six_sets": 6}


def with_a_wrong_card(view):
    right = a_set(view["board"])
    return [*view["given"], next(card for card in view["board"] if card not in right)]


@pytest.mark.parametrize(("level", "sets"), LEVELS.items())
def test_a_level_is_the_same_for_all_and_is_timed_ranked_and_reviewed(site, level, sets):
    club = Club(site, "Ann Ben Cy", table_size=1, options={level: True})
    club.start()
    ann, ben, cy = map(club.place, club.members)
    assert ann.view()["board"] == ben.view()["board"] == cy.view()["board"]
    ok(cy.move("claim", cards=a_set(cy.view()["board"])))
    for place in (ben, ann):
        site.wait(7)
        solve_puzzle(place)
    ok(club.leader.post("/end"))
    rows = [(row["name"], row["seconds"], row["score"]) for row in club.standings()]
    assert rows == [("Ben", 7, sets), ("Ann", 14, sets), ("Cy", None, 1)]
    steps = ok(ann.get("/review"))["steps"]
    assert [is_set(step["taken"]["cards"]) for step in steps] == [True] * sets


def test_a_wrong_card_adds_ten_seconds_once_so_guessing_loses(site):
    club = Club(site, "Ann Ben", table_size=1, options={"third_card": True})
    club.start()
    ann, ben = map(club.place, club.members)
    guess = with_a_wrong_card(ann.view())
    assert ok(ann.move("claim", cards=guess))["view"]["ruled_out"] == guess[2:]
    assert ann.move("claim", cards=guess[::-1]).json()["code"] == "already_tried"
    site.wait(2)
    solve_puzzle(ann)
    site.wait(7)
    solve_puzzle(ben)
    assert [(row["name"], row["seconds"]) for row in club.standings()] == [("Ben", 9), ("Ann", 12)]
    first, *_ = ok(ann.get("/review"))["steps"]
    assert (first["seconds"], len(first["mistakes"])) == (12, 1)


def test_each_level_keeps_its_own_record(site):
    ann = site.player("Ann")
    for seconds, level in enumerate(LEVELS, 1):
        place = ann.at(
            ok(ann.post("/api/tables", {"game": "set", "options": {level: True}}))["code"]
        )
        ok(place.post("/start"))
        site.wait(seconds)
        solve_puzzle(place)
    bests = {each["label"]: each["figure"] for each in ok(ann.get("/api/me/profile"))["bests"]}
    assert bests == {"Complete the set": 1, "Four sets": 2, "Six sets": 3}


def test_a_hint_shows_the_card_that_is_missing(site):
    (ann,) = site.table(people=1, third_card=True)
    view = ok(ann.move("hint"))["view"]
    assert view["hint"] == a_set(view["board"])
