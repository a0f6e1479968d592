"""Which sets a club's members miss, and who may see it."""

from itertools import combinations

import pytest

from tests.support.clubs import Club, names_in
from tests.support.server import ok
from tests.support.sets import a_set, is_set, no_set, play_out, solve_puzzle, triples

FEATURES = ("number", "colour", "shading", "shape")


def differing(cards):
    return sum(len(set(values)) > 1 for values in zip(*cards, strict=True))


def misses_in(club):
    return ok(club.leader.get("/misses/set"))


def by_name(club):
    return {each["name"]: each["misses"] for each in misses_in(club)["members"]}


def blind_spots(misses):
    return [each["label"] for each in misses["overview"] if each["blind_spot"]]


@pytest.mark.long
def test_a_member_who_leaves_the_hardest_sets_until_last_is_told_from_one_who_does_not(site):
    club = Club(site, "Ann Ben", table_size=1, options={"six_sets": True})
    for _ in range(20):
        club.start()
        for name, order in {"Ann": differing, "Ben": lambda cards: 0}.items():
            place = club.place(name)
            for cards in sorted(filter(is_set, triples(place.view()["board"])), key=order):
                ok(place.move("claim", cards=cards))
    report = misses_in(club)
    ann, ben = (each["misses"] for each in report["members"])
    assert (report["games"], report["everyone"]["sample"], ann["sample"]) == (40, 200, 100)
    assert (blind_spots(ann), blind_spots(ben)) == (["Sets that differ in all four features"], [])


def test_a_wrong_claim_counts_against_each_feature_that_did_not_fit(site):
    club = Club(site, "Ann Ben", table_size=1, options={"third_card": True})
    club.start()
    ann = club.place("Ann")
    first, second, *choices = board = ann.view()["board"]
    right = a_set(board)[2]
    wrong = [card for card in choices if card != right]
    for card in wrong:
        ok(ann.move("claim", cards=[first, second, card]))
    assert misses_in(club)["games"] == 0
    ok(club.leader.post("/end"))
    expected = {
        name: sum(card[at] != right[at] for card in wrong) for at, name in enumerate(FEATURES)
    }
    ((name, misses),) = by_name(club).items()
    assert (name, misses["wrong_claims"], misses["did_not_fit"]) == ("Ann", 5, expected)


@pytest.mark.both_databases
def test_each_member_at_a_table_has_their_own_picks(site):
    club = Club(site, "Ann Ben", options={"mode": "easy", "mistake": "none"})
    club.start()
    ann, ben, with_a_choice = club.place("Ann"), club.place("Ben"), 0
    ok(ben.move("claim", cards=no_set(ben.view()["board"])))
    while (view := ann.view())["phase"] == "play":
        with_a_choice += sum(map(is_set, triples(view["board"]))) > 1
        ok(ann.move("claim", cards=a_set(view["board"])))
    counts = {name: (each["sample"], each["wrong_claims"]) for name, each in by_name(club).items()}
    assert counts == {"Ann": (with_a_choice, 0), "Ben": (0, 1)}


def test_a_correction_of_who_played_gives_nobody_anothers_mistakes(site):
    club = Club(site, "Ann Ben", options={"mistake": "none"})
    round = club.start()
    (game,) = round["games"]
    first, second = names_in(game)
    for name in (first, second, second):
        ok(club.place(name).move("claim", cards=no_set(club.place(name).view()["board"])))
    club.take_sets(first)
    ok(club.leader.post("/end"))
    club.join("Cy")
    ok(club.enter(round, game, **{"Cy": 1, second: 0}))
    assert {name: each["wrong_claims"] for name, each in by_name(club).items()} == {second: 2}


def test_only_leaders_see_it_and_only_of_members_games_in_this_club(site):
    club = Club(site, "Ann Ben", table_size=1, options={"four_sets": True})
    other = Club(site, table_size=1, options={"six_sets": True})
    other.members["Ann"] = other.visitor(club["Ann"])
    ok(other["Ann"].post("/pupils"))
    for each in (club, other):
        each.start()
        for name in each.members:
            solve_puzzle(each.place(name))
    ann = club["Ann"].at("").player
    at_home = ann.at(ok(ann.post("/api/tables", {"game": "set"}))["code"])
    ok(at_home.post("/start"))
    play_out(at_home)

    assert {name: each["sample"] for name, each in by_name(club).items()} == {"Ann": 3, "Ben": 3}
    for outsider in (club["Ann"], club.visitor(other.leader)):
        assert outsider.get("/misses/set").status_code == 403
    ok(club.leader.request("DELETE", f"/pupils/{club['Ben'].id}"))
    assert (list(by_name(club)), misses_in(club)["everyone"]["sample"]) == (["Ann"], 3)


def test_other_modes_and_games_show_nothing(site):
    club = Club(site, "Ann Ben", options={"mode": "ultra"})
    club.start()
    ann = club.place("Ann")
    ok(ann.move("claim", cards=next(combinations(ann.view()["board"], 4))))
    ok(club.leader.post("/end"))
    assert misses_in(club)["games"] == 0
    assert club.leader.get("/misses/quiddler").json()["code"] == "no_misses"
