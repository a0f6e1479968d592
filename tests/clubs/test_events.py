"""Rounds, events, seasons and their standings."""

import csv
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import chain

import pytest

from tests.support.clubs import Club, names_in
from tests.support.finished import pass_held_times
from tests.support.server import ok, refused
from tests.support.sets import a_set, solve_puzzle

SEVEN = "A B C D E F G"


def earlier_letters_win(name):
    return ord("Z") - ord(name)


@pytest.mark.both_databases
def test_a_swiss_meets_nobody_twice_gives_one_bye_each_and_ends_in_a_final_of_four(site):
    club = Club(site, SEVEN, seating="swiss")
    games = list(chain(*(club.play_with_real_cards(earlier_letters_win) for _ in range(3))))
    assert len({frozenset(game) for game in games}) == len(games) == 12
    points = {name: sum(min(game) == name for game in games) for name in SEVEN.split()}
    assert club.column("points") == points
    assert sum(club.column("played").values()) == 18
    ranks = club.column("rank")

    club.plan(seating="knockout", qualifiers=4)
    (first, fourth), (second, third) = club.play_with_real_cards(ord)
    seeded = [ranks[name] for name in (first, second, third, fourth)]
    assert seeded == sorted(ranks.values())[:4]
    (final,) = club.play_with_real_cards(ord)
    assert set(final) == {max(first, fourth), max(second, third)}
    shown = ok(club["G"].get("/standings"))
    assert [row["name"] for row in shown["standings"][:2]] == sorted(final, reverse=True)
    assert (shown["event"]["over"], shown["event"]["rounds"]) == (True, 5)
    assert [[game["feeds"] for game in each["games"]] for each in shown["bracket"]] == [
        [1, 1],
        [None],
    ]
    assert "winner" in refused(club.leader.post("/start"), 409)

    club.plan(seating="random")
    assert (club.start(real_cards=True)["event"], set(club.column("points").values())) == (2, {0})
    assert sum(club.column("points", "?season=1").values()) == 15
    assert len(ok(club.leader.get("/rounds?event=1"))) == 5


def test_in_a_knockout_top_seeds_have_the_byes_and_a_tie_or_a_dropout_sends_a_seed_on(site):
    club = Club(site, "A B C D E", table_size=5)
    club.play_with_real_cards(earlier_letters_win)
    club.plan(seating="knockout")
    assert club.play_with_real_cards(lambda _: 0) == [["A"], ["B"], ["C"], ["D", "E"]]
    ok(club["B"].request("PATCH", f"/members/{club['B'].id}", {"status": "benched"}))
    club.join("Late")
    assert club.play_with_real_cards(ord) == [["A", "D"], ["C"]]
    assert club.play_with_real_cards(ord) == [["D", "C"]]
    assert list(club.column("rank"))[:2] == ["D", "C"]


def test_games_at_the_tables_make_the_standings_and_a_no_show_loses(site):
    club = Club(site, "A B C D")
    (winner, loser), _ = map(names_in, club.start()["games"])
    club.take_sets(winner, 2)
    club.take_sets(loser)
    ok(club.leader.post("/end"))
    fields = ("points", "played", "wins", "score", "absences")
    rows = {row["name"]: [row[field] for field in fields] for row in club.standings()}
    assert (rows.pop(winner), rows.pop(loser)) == ([1, 1, 1, 2, 0], [0, 1, 0, 1, 0])
    assert list(rows.values()) == [[0, 0, 0, 0, 1]] * 2


def test_a_correction_changes_the_standings_and_no_rating(site):
    club = Club(site, "A B")
    round = club.start()
    club.take_sets("A")
    place, (game,) = club.place("A"), round["games"]
    assert "End it first" in refused(club.enter(round, game, A=0, B=1), 409)
    ok(club.leader.post("/end", {"table": game["table"]}))
    profile = ok(place.player.get("/api/me/profile"))
    assert profile["ratings"]
    refused(club.enter(round, game, A=0), 422)
    ok(club.enter(round, game, A=None, B=1))
    assert club.column("points") == {"B": 1, "A": 0}
    assert ok(place.player.get("/api/me/profile")) == profile


def test_whoever_leaves_a_round_ranks_last_and_keeps_their_results(site):
    club = Club(site, "A B")
    club.start()
    club.take_sets("A", 2)
    club.take_sets("B")
    ok(club["A"].request("DELETE", f"/pupils/{club['A'].id}"))
    ok(club.leader.post("/end"))
    assert [(row["name"], row["removed"]) for row in club.standings()] == [
        ("B", False),
        ("A", True),
    ]


def test_a_latecomer_plays_whoever_had_the_bye(site):
    club = Club(site, "A B C", seating="swiss")
    (bye,) = next(names for names in map(names_in, club.start()["games"]) if len(names) == 1)
    assert ok(club[bye].get())["your_table"] is None
    assert len(club.start()["games"]) == 2
    club.join("Late")
    assert sorted(names_in(club.start()["games"][-1])) == [bye, "Late"]
    assert set(club.column("byes").values()) == {0}


def test_a_latecomer_who_has_met_the_bye_plays_a_bot(site):
    club = Club(site, "A B C D", table_size=4)
    club.play_with_real_cards(earlier_letters_win)
    club.plan(seating="swiss")
    for status in ("benched", "playing"):
        ok(club["A"].request("PATCH", f"/members/{club['A'].id}", {"status": status}))
        games = club.start()["games"]
    assert list(map(names_in, games)) == [["B", "C"], ["D"], ["A", "Bot"]]


def test_a_timed_puzzle_shows_its_times(site):
    club = Club(site, "A B", table_size=1, options={"six_sets": True})
    club.start()
    site.wait(7)
    solve_puzzle(club.place("B"))
    ok(club.leader.post("/end"))
    first, second = club.standings()
    assert (first["name"], first["seconds"], second["seconds"]) == ("B", 7, None)


@pytest.mark.both_databases
def test_start_tapped_in_several_tabs_starts_one_round(site):
    club = Club(site, "A B C D")
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(club.leader.post, ["/start"] * 4))
    assert {answer.status_code for answer in answers} <= {200, 409}
    assert [len(each["games"]) for each in ok(club.leader.get("/rounds"))] == [2]
    assert len(ok(club["A"].at("").player.get("/api/me/tables"))) == 1


@pytest.mark.both_databases
def test_open_tables_start_from_the_house_rules_and_count_for_the_season(site):
    club = Club(site, "A B")
    ok(club.leader.request("PATCH", "", {"house_rules": {"set": {"mode": "easy"}}}))
    table = ok(club["A"].post("/tables", {"game": "set", "options": {"mistake": "none"}}))
    assert (table["options"]["mode"], table["options"]["mistake"]) == ("easy", "none")
    assert [each["code"] for each in ok(club["B"].get())["open_tables"]] == [table["code"]]
    assert [ok(club[name].get())["open_tables"][0]["seated"] for name in "AB"] == [True, False]
    ann, ben = (club[name].at(table["code"]) for name in "AB")
    ok(ben.post("/seats", {}))
    ok(ann.post("/start"))
    ok(ben.move("claim", cards=a_set(ben.view()["board"])))
    ok(ann.post("/end"))
    assert ann.player.at(ok(ann.post("/rematch"))["rematch"]).table()["club"] == club.code

    entries = [{"player": club["A"].id, "score": 9}, {"player": club["B"].id, "score": 9}]
    for _ in range(2):
        ok(club.leader.post("/games", {"id": "once", "game": "quiddler", "entries": entries}))
    assert club.column("points") == {"B": 1.5, "A": 0.5}
    ok(club.leader.request("PATCH", "", {"tables_count": False}))
    assert club.column("points") == {"A": 0.5, "B": 0.5}
    for _ in range(2):
        assert ok(club.leader.request("PUT", "/season", {"number": 2}))["season"] == 2
    assert club.column("points") == {"A": 0, "B": 0}
    ok(club.leader.request("DELETE", f"/rounds/{ok(club.leader.get('/rounds'))[0]['id']}"))
    assert club.column("points", "?season=1") == {"A": 0, "B": 0}


def test_names_stay_text_in_the_csv(site):
    names = ["=1+1", "@cmd", "-2", "007", 'Zoë "Z", Jr']
    club = Club(site)
    ok(club.leader.post("/members", {"names": names}))
    text = club.leader.get("/standings.csv").content.decode("utf-8-sig")
    written = {row["name"] for row in csv.DictReader(text.splitlines())}
    assert written == {"'=1+1", "'@cmd", "'-2", "'007", 'Zoë "Z", Jr'}


def test_a_club_has_its_own_list_for_a_daily(site):
    club, day = Club(site, "A B"), datetime.fromtimestamp(site.clock(), UTC).date().isoformat()
    for player in (site.player("Stranger"), club["B"].at("").player):
        solve_puzzle(player.at(ok(player.post(f"/api/daily/set/{day}/attempt"))["code"]))
    pass_held_times(site)
    listed = ok(club["A"].get(f"/daily/set/{day}"))
    assert [(row["name"], row["rank"]) for row in listed] == [("B", 1)]
