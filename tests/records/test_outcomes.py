"""What finished games add up to, in both databases."""

from tercet.db.database import opened, transaction
from tercet.games.engine.offers.records import Performance
from tercet.games.engine.roster import Roster
from tercet.people.schema import players
from tercet.records import leaderboards, profiles
from tercet.records.counts import FinishedGame, Finisher, stakes_of
from tercet.records.outcomes import write_records
from tercet.tables.state.record import SeatRecord, TableRecord

SEATS = (SeatRecord("Ann", "ann"), SeatRecord("Ben", "ben"))


def finished(code, scores):
    table = TableRecord(code, "set", {}, "seed", False, "ann", 0.0, SEATS)
    finishers = tuple(
        Finisher(
            SEATS[seat].player_id,
            seat,
            score,
            won=score == max(scores),
            performance=Performance("classic/2-seats", "points", score, True, tallies={"n": 0.5}),
        )
        for seat, score in enumerate(scores)
    )
    return FinishedGame(table, Roster(2), 0.0, "classic", stakes_of(table), finishers)


def test_three_games_add_up(db):
    with opened(db) as engine, transaction(engine) as connection:
        connection.execute(players.insert(), [{"id": s.player_id, "name": s.name} for s in SEATS])
        for code, scores in {"A": (13, 11), "B": (20, 4), "C": (12, 12)}.items():
            write_records(connection, finished(code, scores))

        (best,) = profiles.bests_of(connection, "ann")
        assert (best.figure, best.code) == (20, "B")
        assert profiles.tallies_of(connection, "ben") == {"set": {"n": 1.5, "games": 3, "wins": 1}}
        (rivalry,) = profiles.rivalries_of(connection, "ann")
        assert (rivalry.ahead, rivalry.level, rivalry.behind) == (2, 1, 0)
        (ann, ben), _ = leaderboards.highest_rated(connection, "set", "classic", None, None)
        assert (ann.name, ann.games, ben.games) == ("Ann", 3, 3)
        assert ann.rating > ben.rating
