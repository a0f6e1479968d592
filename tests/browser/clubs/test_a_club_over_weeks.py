"""24 members play three Swiss rounds a week apart, and a final. The test keeps its own sums."""

import csv
import random
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.browser.devices import DESKTOP, PHONE, Devices, button, players_cookie, press
from tests.support.browser.set_page import take_a_set
from tests.support.clubs import place_in
from tests.support.server import UNLIMITED, Player, Server, free_port, ok, token_in
from tests.support.sets import a_set

WEEK = 7 * 24 * 3600
STORED_TIMES = {
    "changes": ["at"],
    "tables": ["created_at", "wake_at"],
    "results": ["finished_at"],
    "clubs": ["created_at", "used_at"],
    "club_members": ["seen_at"],
    "club_rounds": ["started_at"],
}
NAMES = [
    *("Ann", "Ben", "Cat", "Dev", "Eli", "Fay", "Gus", "Hal", "Ida", "Jon", "Kim", "Lou"),
    *("Max", "Nia", "Oli", "Pam", "Quy", "Rae", "Sam", "Tia", "Uma", "Vic", "Wes", "Zoë"),
]


class Sums:
    """The rules of docs/reference/clubs.md for pairs, applied to the games' own scores."""

    def __init__(self):
        self.by_round = defaultdict(dict)
        self.played, self.wins, self.score, self.stage = Counter(), Counter(), Counter(), Counter()
        self.rivals = defaultdict(list)

    def add_game(self, round, scores, absent):
        for name, rival in (list(scores), list(scores)[::-1]):
            if name in absent:
                self.by_round[name][round] = 0
                continue
            lead = 1 if rival in absent else scores[name] - scores[rival]
            self.by_round[name][round] = 1 if lead > 0 else 0 if lead < 0 else 0.5
            self.played[name] += 1
            self.wins[name] += lead > 0
            self.score[name] += scores[name]
            self.rivals[name].append(rival)

    def points(self, name):
        return sum(self.by_round[name].values())

    def figures(self, name):
        """Played, wins, rivals' points, score and points."""
        rivals = sum(map(self.points, self.rivals[name]))
        return [self.played[name], self.wins[name], rivals, self.score[name], self.points(name)]

    def rank(self, name):
        def merit(each):
            _, wins, rivals, score, points = self.figures(each)
            return self.stage[each], points, rivals, wins, score

        return 1 + sum(merit(other) > merit(name) for other in NAMES)


class Club:
    """The leader and whoever is in `pages` use browsers. The others play through the API."""

    def __init__(self, browser, db):
        self.browser, self.db, self.port = browser, db, free_port()
        self.sums, self.rounds, self.pairs, self.luck = Sums(), 0, [], random.Random(7)
        self._serve()
        self.leader = self.server.player("Ms Lee")
        plan = {"game": "set", "options": {"mode": "easy"}, "name": "Lunchtime league"}
        self.code = ok(self.leader.post("/api/classes", plan))["code"]
        self.path = f"/api/classes/{self.code}"
        made = ok(self.leader.post(f"{self.path}/members", {"id": "roster", "names": NAMES}))
        ids = [each["id"] for each in made["members"] if not each["leader"]]
        self.members = {card["name"]: self._sign_in(card) for card in self.cards(ids)}

    def _serve(self):
        self.server = Server(self.db, *UNLIMITED, port=self.port)
        self.devices, self.pages = Devices(self.browser, self.server), {}

    def _sign_in(self, card):
        origin = {"Origin": self.server.url}
        answer = self.server.http.post(
            "/api/session/transfer", json={"key": card["key"]}, headers=origin
        )
        self.server.http.cookies.clear()
        return Player(self.server, ok(answer)["id"], card["name"], token_in(answer.cookies))

    def cards(self, ids, **more):
        return ok(self.leader.post(f"{self.path}/cards", {"members": ids, **more}))

    def open(self, person, device=PHONE):
        return self.devices.open(f"/c/{self.code}", device, player=person)

    def stop(self):
        self.devices.close()
        assert self.devices.errors == []
        self.server.__exit__()

    def a_week_passes(self):
        """The stored times move back, which to the server is the same as its clock moving on."""
        self.stop()
        with closing(sqlite3.connect(self.db)) as db, db:
            for table, columns in STORED_TIMES.items():
                for column in columns:
                    db.execute(f"UPDATE {table} SET {column} = {column} - ?", [WEEK])
        self._serve()
        for person in (self.leader, *self.members.values()):
            person.server = self.server

    def arrive(self, *, but):
        for name in set(NAMES) - set(but):
            ok(self.members[name].get(self.path))

    def play(self, page, names, *, absent=(), ties=True, restart=False, loser=None):
        """Each takes a few sets, and the leader ends the round. Gives each game's scores."""
        expect(button(page, "End the round")).to_be_visible()
        self.rounds += 1
        places = {name: place_in(self.code, self.members[name]) for name in names}
        for code in {place.code for place in places.values()}:
            # This cuts the countdown short, unless it has just run out.
            dealt = self.leader.at(code).post("/start")
            assert dealt.is_success or dealt.json()["code"] == "already_started"
        for name in self.pages.keys() & set(names):
            expect(self.pages[name]).to_have_url(re.compile(f"/t/{places[name].code}"))
            take_a_set(self.pages[name])
        at_table = defaultdict(list)
        for name in sorted(set(names) - set(absent)):
            at_table[places[name].code].append(places[name])
        for seated in at_table.values():
            wanted = self.luck.choices([1, 2, 3], k=2) if ties else self.luck.sample([1, 2, 3], 2)
            if loser in (place.name for place in seated):
                wanted = [1 if place.name == loser else 3 for place in seated]
            for place, count in zip(seated, wanted, strict=False):
                for _ in range(count - (place.name in self.pages)):
                    ok(place.move("claim", cards=a_set(place.view()["board"])))
        if restart:
            self.server.crash_and_restart()
        away = page.get_by_role("list", name="The tables").get_by_text("away", exact=True)
        expect(away).to_have_count(len(absent))
        press(page, "End the round")
        press(page, button(page, "End it", exact=True))
        expect(button(page, "End the round")).to_be_hidden()

        games = []
        for place, *_ in at_table.values():
            table = place.table()
            seated = [seat["name"] for seat in table["seats"]]
            games.append(dict(zip(seated, table["result"]["scores"], strict=True)))
            self.sums.add_game(self.rounds, games[-1], absent)
            self.pairs.append(frozenset(seated))
        return games


@pytest.fixture
def club(browser, empty_db):
    running = Club(browser, empty_db)
    yield running
    running.stop()


def first_week(club):
    leader = club.open(club.leader)
    club.pages["Ann"] = club.open(club.members["Ann"])
    expect(club.pages["Ann"].get_by_text("You’re in")).to_be_visible()
    leader.get_by_label("Seating").select_option(label="Pairs")
    expect(leader.get_by_text("Pairs · Mixed · 24 players")).to_be_visible()
    press(leader, "Swiss")
    expect(leader.get_by_text("Pairs · Swiss · 24 players")).to_be_visible()
    press(leader, "Start round 1")
    # His rival then has a point, and so not the bye with whom he is to be seated next week.
    club.play(leader, NAMES, loser="Ben")


def second_week_with_a_latecomer_a_no_show_and_a_restart(club):
    club.arrive(but=["Ben"])
    leader = club.open(club.leader)
    expect(leader.get_by_text("Ben is not here.")).to_be_visible()
    press(leader, "Bench them")
    expect(leader.get_by_text("23 players")).to_be_visible()
    press(leader, "Start round 2")
    expect(leader.get_by_text("has a bye")).to_be_visible()

    ben = club.pages["Ben"] = club.open(club.members["Ben"])
    expect(ben.get_by_text("You’re on the bench")).to_be_visible()
    press(ben, "Count me in")
    press(leader, "Seat 1 latecomer")
    expect(leader.get_by_text("0 of 12 games finished")).to_be_visible()
    late_table = place_in(club.code, club.members["Ben"]).code
    no_show = "Dev" if place_in(club.code, club.members["Cat"]).code == late_table else "Cat"
    first_weeks = set(club.pairs)
    club.play(leader, NAMES, absent=[no_show], restart=True)
    assert first_weeks.isdisjoint(club.pairs[12:])


def third_week_with_a_new_device_and_a_bye(club):
    club.arrive(but=["Cat"])
    (card,) = club.cards([club.members["Ann"].id], sign_out=True)
    ann = club.devices.open(f"/move?next=/c/{club.code}#{card['key']}", PHONE)
    press(ann, "Yes, this card is mine")
    expect(ann.get_by_role("region", name="Your round")).to_be_visible()
    assert club.members["Ann"].get(club.path).status_code == 401
    club.members["Ann"].token = token = players_cookie(ann.context.cookies())["value"]
    club.members["Ann"].headers["Authorization"] = f"Bearer {token}"
    club.pages["Ann"] = ann

    leader = club.open(club.leader, DESKTOP)
    expect(leader.get_by_text("Cat is not here.")).to_be_visible()
    press(leader, "Bench them")
    expect(leader.get_by_text("23 players")).to_be_visible()
    press(leader, "Start round 3")
    bye = leader.get_by_text("has a bye").inner_text().split()[0]
    club.play(leader, set(NAMES) - {"Cat", bye})
    club.sums.by_round[bye][3] = 1
    club.sums.rivals[bye].append(bye)
    assert len(set(club.pairs[24:]) - set(club.pairs[:24])) == 11
    return leader


def final_of_four(club, leader):
    ranks = {name: club.sums.rank(name) for name in NAMES if name != "Cat"}
    press(leader, "Plan a final")
    press(leader, "Start the finals")
    expect(leader.get_by_text("0 of 2 games finished")).to_be_visible()
    drawn = ok(club.leader.get(club.path))["round"]["games"]
    seeds = {each["name"]: each["seed"] for game in drawn for each in game["entries"]}
    assert [ranks[name] for name in sorted(seeds, key=seeds.get)] == sorted(ranks.values())[:4]

    remaining = list(seeds)
    for last in (False, True):
        if last:
            press(leader, "Start the final")
        club.sums.stage.update(remaining)
        games = club.play(leader, remaining, ties=False)
        remaining = [max(scores, key=scores.get) for scores in games]
    club.sums.stage.update(remaining)
    return remaining[0]


@pytest.mark.long
def test_three_swiss_rounds_and_a_final_add_up_on_the_page_and_in_the_csv(club):
    first_week(club)
    club.a_week_passes()
    second_week_with_a_latecomer_a_no_show_and_a_restart(club)
    club.a_week_passes()
    leader = third_week_with_a_new_device_and_a_bye(club)
    champion = final_of_four(club, leader)
    expect(leader.get_by_role("heading", name=f"{champion} wins")).to_be_visible()

    sums = club.sums
    expected = {
        name: [sums.rank(name), *map(sums.by_round[name].get, range(1, 6)), *sums.figures(name)]
        for name in NAMES
    }
    press(leader, button(leader.get_by_role("navigation"), "Standings"))
    podium = leader.get_by_role("list", name="Podium")
    expect(podium.get_by_role("listitem").first).to_contain_text(champion)
    expect(leader.get_by_role("group", name="Bracket").get_by_role("listitem")).to_have_count(3)
    rows = leader.locator("tbody tr").evaluate_all(
        "rows => rows.map((row) => [...row.querySelectorAll('bdi, td')].map((c) => c.innerText))"
    )
    shown = [(name, [as_figure(cell) for cell in (rank, *rest)]) for rank, name, *rest in rows]
    assert dict(shown) == expected
    assert [figures[0] for _, figures in shown] == sorted(map(sums.rank, NAMES))

    with leader.expect_download() as download:
        press(leader, leader.get_by_role("link", name="CSV"))
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    columns = ["rank", *(f"round_{n}" for n in range(1, 6))]
    columns += ["played", "wins", "rivals_points", "score", "points"]
    exported = [
        (r["name"], [as_figure(r[each]) for each in columns]) for r in csv.DictReader(lines)
    ]
    assert exported == shown


def as_figure(text):
    return None if text in ("", "–") else float(text)
