"""Whole events by chance, with every mishap. The test keeps its own account of each game."""

from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest

from tests.support.clubs import Club
from tests.support.long_run import examples
from tests.support.server import ok
from tests.support.sets import a_set

ABSENT, BYE, NO_RESULT = "absent", "bye", "no result"
FEWEST_STEPS, MOST_STEPS = 14, 200


def outcome(entry):
    """A score, or why there is none."""
    return {"played": entry["score"], "absent": ABSENT, "bye": BYE}.get(entry["state"], NO_RESULT)


def fields_of(round):
    """Each group that is ranked together, as outcomes by player. A bot's id is None."""
    games = [game["entries"] for game in round["games"] if game["entries"]]
    if round["table_size"] == 1:
        games = [[entry for game in games for entry in game]]
    return [{entry["player"]: outcome(entry) for entry in game} for game in games]


def sums_of(rounds):
    """The rules of docs/reference/clubs.md, in exact fractions."""
    sums, rivals = defaultdict(Counter), defaultdict(list)
    for round in rounds:
        for field in fields_of(round):
            for player, own in field.items():
                if own == BYE:
                    sums[player].update(points=1, byes=1)
                    rivals[player].append([player])
                elif own == ABSENT:
                    sums[player].update(absences=1)
                elif own != NO_RESULT:
                    others = [o for p, o in field.items() if p != player and o != NO_RESULT]
                    beaten = sum(other == ABSENT or other < own for other in others)
                    halves = 2 * beaten + others.count(own)
                    points = Fraction(halves, 2 * len(others)) if others else 1
                    sums[player].update(points=points, played=1, score=own, wins=int(points == 1))
                    if round["table_size"] > 1 and (met := field.keys() - {player, None}):
                        rivals[player].append(met)
    for player, tables in rivals.items():
        means = (Fraction(sum(sums[id]["points"] for id in met), len(met)) for met in tables)
        sums[player]["rivals_points"] = sum(means)
    return sums


def winners_of(round):
    seeds = {e["player"]: e["seed"] for game in round["games"] for e in game["entries"]}
    winners = set()
    for field in fields_of(round):
        came = {id: 0 if own == BYE else own for id, own in field.items()}
        came = {id: own for id, own in came.items() if own not in (ABSENT, NO_RESULT)}
        places = (len(field) + 1) // 2 if round["table_size"] == 1 else 1
        winners |= set(sorted(came, key=lambda id: (-came[id], seeds[id]))[:places])
    return winners


def seed_ids(monkeypatch, rng):
    """A draw follows from the club's code and its members' ids."""
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr("tercet.tables.actions.opening.choice", rng.choice)


class Evening:
    def __init__(self, site, rng, seating, real_cards):
        self.site, self.rng, self.real_cards = site, rng, real_cards
        self.size = rng.choice([2, 2, 2, 3, 1])
        self.club = Club(site, seating=seating, table_size=self.size)
        self.leader, self.people = self.club.leader, {}
        self.truth = {}
        """What really happened, by round and player."""
        for _ in range(rng.randint(3, 7)):
            self.add_member()
        self.look()

    def add_member(self):
        self.club.join(name := f"P{len(self.people)}")
        self.people[self.club[name].id] = self.club[name]

    def look(self):
        self.shown = ok(self.leader.get())
        self.rounds = self.history()

    def history(self, before=""):
        """Oldest first."""
        page = ok(self.leader.get(f"/rounds?event=1{before}"))[::-1]
        return self.history(f"&before={page[0]['id']}") + page if len(page) == 20 else page

    def step(self):
        round, event = self.shown["round"], self.shown["event"]
        if round and not round["over"]:
            choices = {self.play: 6, self.come_late: 2, self.correct: 1, self.take_back: 1}
        elif round:
            stuck = round["seating"] == "knockout" and not winners_of(round)
            going = not (event["over"] or event["redraw_from"] or stuck)
            choices = {self.start: 8 * going, self.correct: 3, self.take_back: 1}
            choices |= {self.bench: going, self.plan_final: 3 * going}
        else:
            choices = {self.start: 1}
        choices[self.redraw] = 5 * bool(event and event["redraw_from"])
        self.rng.choices(list(choices), list(choices.values()))[0]()
        self.look()

    def start(self):
        body = {"real_cards": self.real_cards}
        if (drawn := self.leader.post("/draw", body)).status_code == 409:
            assert drawn.json()["code"] == "club_empty"  # All who went on have dropped out.
            return
        tables = ok(drawn)["tables"]
        if self.rng.random() < 0.4 and len(seated := [id for each in tables for id in each]) > 1:
            one, other = self.rng.sample(seated, 2)
            swap = {one: other, other: one}
            tables = body["tables"] = [[swap.get(id, id) for id in each] for each in tables]
        games = self.club.start(**body)["games"]
        assert [[e["player"] for e in game["entries"] if e["player"]] for game in games] == tables

    def play(self):
        round = self.shown["round"]
        for game in round["games"]:
            if not any(entry["state"] == "playing" for entry in game["entries"]):
                continue
            people = [entry["player"] for entry in game["entries"] if entry["player"]]
            if not self.real_cards:
                self.play_on_screens(round, game, people)
            elif self.rng.random() < 0.9:
                self.enter(round, game, people)
        ok(self.leader.post("/end"))

    def play_on_screens(self, round, game, people):
        for id in people:
            sets = ABSENT if self.rng.random() < 0.2 else self.rng.randint(1, 2)
            self.truth[round["id"], id] = sets
            place = self.people[id].at(game["table"])
            for _ in range(0 if sets == ABSENT else sets):
                ok(place.move("claim", cards=a_set(place.view()["board"])))

    def enter(self, round, game, people):
        scores = {
            id: ABSENT if self.rng.random() < 0.15 else self.rng.randint(0, 3) for id in people
        }
        entries = [
            {"player": id, "absent": True} if score == ABSENT else {"player": id, "score": score}
            for id, score in scores.items()
        ]
        path = f"/rounds/{round['id']}/games/{game['number']}"
        answer = self.leader.request("PUT", path, {"entries": entries})
        if answer.json().get("code") == "game_in_play" and not (self.real_cards or round["over"]):
            return
        ok(answer)
        drawn = {entry["player"] for entry in game["entries"]}
        for other in round["games"]:
            if (theirs := {e["player"] for e in other["entries"]}) & (set(people) - drawn):
                self.forget(round, theirs)
        self.forget(round, drawn)
        alone = len(people) == 1 and self.size > 1 and None not in drawn
        for id, score in scores.items():
            self.truth[round["id"], id] = BYE if alone and score != ABSENT else score

    def forget(self, round, people):
        for id in people:
            self.truth.pop((round["id"], id), None)

    def correct(self):
        round = self.rng.choice(self.rounds[-3:])
        game = self.rng.choice([each for each in round["games"] if each["entries"]])
        people = [entry["player"] for entry in game["entries"] if entry["player"]]
        if self.rng.random() < 0.3 and (others := [id for id in self.people if id not in people]):
            people[0] = self.rng.choice(others)
        self.enter(round, game, people)

    def come_late(self):
        self.add_member()
        round = self.club.start()
        states = {e["name"]: e["state"] for game in round["games"] for e in game["entries"]}
        expected = None if round["seating"] == "knockout" else "playing"
        assert states.get(list(self.club.members)[-1]) == expected

    def bench(self):
        status = self.rng.choice(["benched", "playing"])
        id = self.rng.choice(list(self.people)[2:])
        ok(self.leader.request("PATCH", f"/members/{id}", {"status": status}))

    def plan_final(self):
        self.club.plan(seating="knockout", qualifiers=4, table_size=self.size)

    def take_back(self):
        ok(self.leader.request("DELETE", f"/rounds/{self.rounds[-1]['id']}"))
        assert self.history() == self.rounds[:-1]

    def redraw(self):
        id = self.shown["event"]["redraw_from"]
        after = ok(self.leader.request("DELETE", f"/rounds/{id}?and_later=true"))
        assert (after["event"]["redraw_from"], after["round"]["id"] < id) == (None, True)

    def check(self):
        """Says whether there is a podium."""
        for round in self.rounds:
            seats = [e for game in round["games"] for e in game["entries"] if e["player"]]
            assert len({entry["player"] for entry in seats}) == len(seats)
            for entry in seats:
                assert outcome(entry) == self.truth.get(
                    (round["id"], entry["player"]), outcome(entry)
                )
                assert entry["state"] in ("played", "bye") or not (
                    entry["points"] or entry["goes_on"]
                )
        standings, sums = ok(self.leader.get("/standings")), sums_of(self.rounds)
        for row in standings["standings"]:
            for name in ("points", "played", "wins", "score", "byes", "absences", "rivals_points"):
                assert row[name] == pytest.approx(float(sums[row["player"]][name]), abs=1e-5), name
        if standings["podium"]:
            self.check_podium(standings)
        return bool(standings["podium"])

    def check_podium(self, standings):
        champion, *rest = standings["standings"]
        *earlier, final = standings["bracket"]
        assert (winners_of(final), standings["podium"][0]) == (
            {champion["player"]},
            champion["player"],
        )
        (finalists,) = fields_of(final)
        assert finalists.keys() == {
            row["player"] for row in standings["standings"][: len(finalists)]
        }
        assert champion["rank"] < rest[0]["rank"]
        for round, following in zip(earlier, standings["bracket"][1:], strict=True):
            assert {id for field in fields_of(following) for id in field} <= winners_of(round)


@pytest.mark.parametrize("real_cards", [True, False], ids=["real_cards", "screens"])
@pytest.mark.parametrize("seating", ["random", "swiss", "knockout"])
def test_the_standings_add_up_and_the_champion_won_the_final(
    site, seating, real_cards, monkeypatch
):
    for seed in range(examples(1)):
        rng = Random(f"{seating} {real_cards} {seed}")
        seed_ids(monkeypatch, Random(rng.random()))
        evening = Evening(site, rng, seating, real_cards)
        for step in range(MOST_STEPS):
            evening.step()
            if evening.check() and step >= FEWEST_STEPS:
                break
        else:
            pytest.fail("The event never had a champion")
