"""Every list, and everyone's place on it, agrees with counting by hand."""

from dataclasses import dataclass, field
from random import Random

import pytest

from tercet.db.database import opened, transaction
from tercet.games.engine.offers.records import Performance
from tercet.games.engine.roster import Roster
from tercet.people import belongings, players
from tercet.people.devices import SignedIn
from tercet.people.players import Player
from tercet.records import dailies, judging, leaderboards, ratings
from tercet.records.counts import FinishedGame, Finisher, stakes_at_the_deal
from tercet.records.outcomes import write_records
from tercet.services import BELONGINGS
from tercet.tables.commits import begin_attempt
from tercet.tables.saved import rename_player
from tercet.tables.state.record import SeatRecord, TableRecord
from tests.support.room import add_player

DAY, GAMES = "2024-03-04", 240
MEASURES = {"set": "seconds", "quiddler": "points"}
PERIODS = [None, 0, 100, GAMES - 10, GAMES + 1]


@dataclass
class History:
    """Game number n ends at time n. Figures are few, so that there are many ties."""

    names: dict[str, str]
    counted: list[tuple] = field(default_factory=list)
    rated_at: dict[str, int] = field(default_factory=dict)
    hidden: set[str] = field(default_factory=set)

    def merits(self, game, category, since):
        sign, best = -1 if MEASURES[game] == "seconds" else 1, {}
        for at, player, *kind, figure in self.counted:
            if kind == [game, category] and at >= (since or 0) and player not in self.hidden:
                best[player] = max(sign * figure, best.get(player, sign * figure))
        return best


def finish(connection, at, game, category, figures, *, hinted=False):
    seats = tuple(SeatRecord(id, id) for id in figures)
    day = DAY if category == "daily" else None
    table = TableRecord(
        f"G{at}", game, {}, "", False, seats[0].player_id, at, seats, status="finished", day=day
    )
    if day:
        begin_attempt(connection, table)
    finishers = tuple(
        Finisher(
            id, seat, figure, False, Performance(category, MEASURES[game], figure, True, hinted)
        )
        for seat, (id, figure) in enumerate(figures.items())
    )
    stakes = stakes_at_the_deal(seats, chosen_deal=False)
    write_records(
        connection, FinishedGame(table, Roster(len(seats)), at, "classic", stakes, finishers)
    )


def play(connection, rng):
    history, attempted = History({f"p{n}": f"Player {n}" for n in range(32)}), set()
    ids = list(history.names)
    for id, name in history.names.items():
        add_player(connection, Player(id, name), token=id)
    for at in range(GAMES):
        game, category = rng.choice(
            [("set", "alone")] * 2 + [("quiddler", "alone"), ("set", "daily"), ("set", "pair")]
        )
        figures = {id: rng.randrange(1, 14) for id in rng.sample(ids, 1 + (category == "pair"))}
        hinted = rng.random() < 0.15
        finish(connection, at, game, category, figures, hinted=hinted)
        for id, figure in figures.items():
            if category == "pair":
                history.rated_at[id] = at
            elif not hinted and not (category == "daily" and id in attempted):
                history.counted.append((at, id, game, category, figure))
            if category == "daily":
                attempted.add(id)
    return history


def keep_order(connection, rng, history):
    renamed, deleted, reset, *banned = rng.sample(sorted(history.rated_at), 7)
    history.names[renamed] = "Renamed"
    rename_player(connection, Player(renamed, "Renamed"))
    belongings.forget(connection, SignedIn(Player(deleted, ""), deleted), BELONGINGS)
    ratings.reset(connection, reset, "set", "classic")
    del history.rated_at[reset]
    for id in banned:
        players.set_banned(connection, id, True)
    history.hidden = {deleted, *banned}
    for taken in rng.sample(history.counted, 15):
        judging.take_off(connection, taken[1], f"G{taken[0]}")
        history.counted.remove(taken)


@pytest.fixture
def played(db):
    with opened(db) as engine, transaction(engine) as connection:
        history = play(connection, rng := Random(17))
        keep_order(connection, rng, history)
        yield connection, history


def check(history, merits, viewer, top, own, *, shown, merit_of):
    """`own` is a rank, the list's length and the lines above, or None."""

    def rank(player):
        return 1 + sum(merit > merits[player] for merit in merits.values())

    in_order = sorted(merits.values(), reverse=True)
    assert [merit_of(line) for line in top] == in_order[:shown]
    assert (own is not None) == (viewer in merits)
    above = own[2] if own else ()
    for lines in (top, above):
        assert len({line.player for line in lines}) == len(lines)
        for line in lines:
            expected = (history.names[line.player], rank(line.player), merits[line.player])
            assert (line.name, line.rank, merit_of(line)) == expected
    if own:
        assert own[:2] == (rank(viewer), len(merits))
        assert [merit_of(line) for line in above] == in_order[: rank(viewer) - 1][-2:]


def standing(line):
    return not line.provisional, line.rating


def test_places_agree_with_counting_by_hand(played):
    connection, history = played
    viewers = [None, *history.names]
    rating = {
        id: standing(own)
        for id in history.rated_at.keys() - history.hidden
        for own in ratings.ratings_of(connection, id)
    }
    assert {established for established, _ in rating.values()} == {False, True}
    assert min(len(rating), len(history.merits("set", "alone", None))) > leaderboards.LEADERS_SHOWN
    for since in PERIODS:
        active = {id: rating[id] for id in rating if history.rated_at[id] >= (since or 0)}
        for query, game, kind, merits, merit_of in [
            (leaderboards.highest_rated, "set", "classic", active, standing),
            (leaderboards.best_alone, "set", "alone", None, lambda line: -line.figure),
            (leaderboards.best_alone, "quiddler", "alone", None, lambda line: line.figure),
        ]:
            expected = history.merits(game, kind, since) if merits is None else merits
            for viewer in viewers:
                top, place = query(connection, game, kind, since, viewer)
                own = place and (place.line.rank, place.of, place.above)
                check(history, expected, viewer, top, own, shown=20, merit_of=merit_of)
                assert not place or merit_of(place.line) == expected[viewer]

    merits = history.merits("set", "daily", None)
    assert len(merits) > dailies.LEADERS_SHOWN
    for viewer in history.names:
        listed = dailies.list_for(connection, viewer, "set", DAY)
        own = listed.own and (listed.own.rank, listed.own.of, listed.above)
        check(
            history,
            merits,
            viewer,
            listed.leaders,
            own,
            shown=10,
            merit_of=lambda line: -line.figure,
        )
    first_come = sorted(listed.leaders, key=lambda line: (line.rank, line.finished_at))
    assert list(listed.leaders) == first_come


def test_the_operator_is_shown_a_result_that_stands_only_on_a_recent_list(db):
    now = 2 * leaderboards.LONGEST_PERIOD
    with opened(db) as engine, transaction(engine) as connection:
        for at, seconds in {1: 50, 2: 55, now - 3: 70, now - 2: 60, now - 1: 80}.items():
            finish(connection, at, "set", "alone", {"ann": seconds})
        listed = judging.of_player(connection, "ann", now)
    assert [each.figure for each in listed] == [80, 60, 50]
