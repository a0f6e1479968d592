"""Absences, and what a leader does about each mishap of a club's evening."""

import pytest

from tests.support.clubs import Club, names_in
from tests.support.server import ok
from tests.support.sets import is_set, triples


def states_in(round):
    return {each["name"]: each["state"] for game in round["games"] for each in game["entries"]}


def code_of(answer):
    return answer.json().get("code")


def semi_finals(site):
    """A meets D, and B meets C."""
    club = Club(site, "A B C D", table_size=4)
    club.play_with_real_cards(lambda name: -ord(name))
    club.plan(seating="knockout")
    return club


@pytest.mark.both_databases
def test_whoever_the_leader_sees_as_away_is_absent_however_soon_the_game_ends(site):
    club = Club(site, "A B")
    club.start()
    club.place("B").table()
    (table,) = ok(club.leader.get())["tables"]
    assert [table["names"][seat] for seat in table["away"]] == ["A"]
    assert states_in(ok(club.leader.post("/end"))["round"]) == {"A": "absent", "B": "played"}
    assert club.column("points") == {"B": 1, "A": 0}


def test_whoever_never_came_loses_rating_even_to_a_score_below_theirs(site):
    club = Club(site, "A B", options={"mistake": "point"})
    club.start()
    place = club.place("B")
    club.take_sets("B")
    for _ in range(2):
        wrong = next(each for each in triples(place.view()["board"]) if not is_set(each))
        ok(place.move("claim", cards=wrong))
        site.wait(2)
    ok(club.leader.post("/end"))
    assert club.column("score") == {"B": -1, "A": 0}
    rating = ok(place.get("/counts"))["rating"]
    assert rating["after"] > rating["before"]


def test_over_days_looking_at_ones_turn_is_not_coming(site):
    club = Club(site, "A B", game="quiddler", options={"pace": "days"})
    club.start()
    table, _ = (club.place(name).table() for name in "AB")
    awaited = table["seats"][table["awaited"][0]]["name"]
    states = states_in(ok(club.leader.post("/end"))["round"])
    assert (states.pop(awaited), *states.values()) == ("absent", "played")


def test_a_leader_who_plays_and_ends_the_round_keeps_their_lead(site):
    club = Club(site, "A B")
    ok(club.leader.request("PATCH", f"/members/{club['A'].id}", {"leader": True}))
    club.start()
    club.take_sets("A", 2)
    club.take_sets("B")
    ok(club["A"].post("/end"))
    assert club.column("points") == {"A": 1, "B": 0}


@pytest.mark.both_databases
def test_a_bye_waits_for_someone_who_is_away_until_the_round_ends(site):
    club = Club(site, "A B C D", seating="swiss")
    site.wait(60)
    a, b, c, d = (club[name].id for name in "ABCD")
    club.start(tables=[[a, b], [c], [d]])
    for name, order in (("C", "/pause"), ("D", "/end")):
        ok(club.leader.post(order))
        ok(club[name].get())
        site.run(site.services.attendance.store)
    assert club.column("points") == {"C": 1, "A": 0, "B": 0, "D": 0}


def test_a_semi_final_with_nobody_sends_nobody_on_and_an_empty_final_has_no_podium(site):
    club = semi_finals(site)
    club.start()
    club.take_sets("C")
    assert not ok(club.leader.post("/end"))["event"]["over"]
    final = club.start(real_cards=True)
    assert states_in(final) == {"C": "bye"}
    assert ok(club.leader.get("/standings"))["podium"][0] == club["C"].id

    ok(club.enter(final, final["games"][0], C=None))
    assert ok(club.leader.get("/standings"))["podium"] == []
    assert code_of(club.leader.post("/start")) == "nobody_went_on"


@pytest.mark.both_databases
def test_a_corrected_semi_final_crowns_nobody_until_the_final_is_drawn_again(site):
    club = semi_finals(site)
    club.play_with_real_cards(lambda name: -ord(name))
    club.play_with_real_cards(lambda name: -ord(name))
    final, semis, _ = ok(club.leader.get("/rounds"))
    assert ok(club.enter(semis, semis["games"][0], A=5, D=4))["redraw_from"] is None
    answer = ok(club.enter(semis, semis["games"][0], A=4, D=5))
    assert answer["redraw_from"] == answer["event"]["redraw_from"] == final["id"]
    assert ok(club.leader.get("/standings"))["podium"] == []
    assert code_of(club.leader.post("/start")) == "redraw_needed"

    assert code_of(club.leader.request("DELETE", f"/rounds/{semis['id']}")) == "round_is_kept"
    ok(club.leader.request("DELETE", f"/rounds/{final['id']}"))
    assert club.play_with_real_cards(ord) == [["D", "B"]]
    assert list(club.column("rank"))[:2] == ["D", "B"]


def test_a_correction_that_changes_who_qualified_offers_a_redraw_and_forces_none(site):
    club = Club(site, "A B C", table_size=3)
    club.play_with_real_cards(ord)
    club.plan(seating="knockout", qualifiers=2)
    club.play_with_real_cards(ord)
    final, first = ok(club.leader.get("/rounds"))
    assert ok(club.enter(first, first["games"][0], A=1, B=3, C=2))["redraw_from"] is None
    answer = ok(club.enter(first, first["games"][0], A=9, B=3, C=2))
    assert (answer["redraw_from"], answer["event"]["over"]) == (final["id"], True)


def test_taking_a_round_back_ends_its_games_and_plans_it_again(site):
    club = Club(site, "A B", seating="swiss")
    round = club.start()
    place, version = club.place("A"), ok(club.leader.get())["round_version"]
    club.plan(seating="random", table_size=4)
    path = f"/rounds/{round['id']}?version={version}"
    shown = ok(club.leader.request("DELETE", path))
    assert (shown["round"], shown["seating"], shown["table_size"]) == (None, "swiss", 2)
    assert (place.table()["status"], club.start()["number"]) == ("finished", 1)
    assert club.leader.request("DELETE", path).status_code == 404


def test_a_round_that_is_taken_back_for_its_rules_starts_again_with_the_new_ones(site):
    club = Club(site, "A B")
    round = club.start(real_cards=True)
    ok(club.leader.request("PATCH", "", {"house_rules": {"set": {"mode": "easy"}}}))
    ok(club.leader.request("DELETE", f"/rounds/{round['id']}"))
    assert club.start()["options"]["mode"] == "easy"


def test_a_result_names_who_really_played_and_the_others_change_places(site):
    club = Club(site, "A B C D")
    a, b, c, d = (club[name].id for name in "ABCD")
    round = club.start(real_cards=True, tables=[[a, b], [c, d]])
    first, second = ok(club.enter(round, round["games"][0], A=3, C=1))["round"]["games"]
    assert (names_in(first), names_in(second)) == (["A", "C"], ["D", "B"])
    assert ok(club.enter(round, second, B=2, D=2))["round"]["over"]
    assert club.column("points") == {"A": 1, "B": 0.5, "D": 0.5, "C": 0}
    assert club.column("wins") == {"A": 1, "B": 0, "D": 0, "C": 0}


def test_a_lone_latecomer_with_real_cards_joins_a_table(site):
    club = Club(site, "A B")
    club.start(real_cards=True)
    club.join("Late")
    (game,) = club.start()["games"]
    assert sorted(names_in(game)) == ["A", "B", "Late"]


def test_a_chosen_draw_seats_each_member_once_and_no_loser_in_the_final(site):
    club = semi_finals(site)
    club.play_with_real_cards(lambda name: -ord(name))
    a, b, c, _ = (club[name].id for name in "ABCD")
    for tables in ([[a, a]], [[a, "stranger"]], [[a, c]]):
        assert code_of(club.leader.post("/start", {"tables": tables})) == "wrong_draw"
    assert names_in(club.start(tables=[[b, a]])["games"][0]) == ["B", "A"]


def test_the_draw_says_when_all_will_have_met_and_when_a_pair_meets_again(site):
    club = Club(site, "A B C D E F")
    for left in (5, 4, 3, 2, 1):
        draw = ok(club.leader.post("/draw"))
        assert (draw["rounds_to_meet_all"], draw["repeats"]) == (left, [])
        club.play_with_real_cards(ord)
    club.plan(seating="swiss")
    assert ok(club.leader.post("/draw"))["repeats"] == [1, 2, 3]
    assert all(game["met_before"] for game in club.start(real_cards=True)["games"])
    assert ok(club.leader.get())["real_cards"]


@pytest.mark.parametrize("plan", [None, {}, {"table_size": 1, "options": {"solitaire": True}}])
def test_a_round_follows_the_house_rules(site, plan):
    club = Club(site, "A B", game="quiddler")
    rules = {"quiddler": {"family": True}, "set": {"mode": "easy"}}
    ok(club.leader.request("PATCH", "", {"house_rules": rules}))
    if plan is not None:
        club.plan(game="quiddler", **plan)
    assert club.start(real_cards=True)["options"]["family"]
    club.plan(table_size=1, options={"six_sets": True})
    assert ok(club.leader.get())["options"]["mode"] == "classic"
