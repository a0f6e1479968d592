"""Results that a leader enters or corrects. They are the club's alone, and change no rating."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from pydantic import Field
from sqlalchemy import Connection

from tercet.clubs import rounds
from tercet.clubs.membership import member_of
from tercet.clubs.model import Club, Entry, Round
from tercet.clubs.scoring import places_by
from tercet.games.engine.errors import IllegalMove, Malformed
from tercet.games.engine.model import Input, Time
from tercet.refusals import NotFound
from tercet.tables import saved

_LARGEST = 1_000_000


class Entered(Input):
    player: str | None = Field(description="Null for a bot, which may also be left out.")
    score: int | None = Field(default=None, ge=-_LARGEST, le=_LARGEST)
    seconds: float | None = Field(default=None, gt=0, le=_LARGEST)
    place: int | None = Field(default=None, ge=1, le=_LARGEST)
    absent: bool = False


def correct(
    connection: Connection, club: Club, round_id: int, number: int, given: Sequence[Entered]
) -> None:
    """Later rounds stay as they were drawn."""
    round = _round(connection, club, round_id)
    entries = round.games.get(number, [])
    if not entries or entries[0].state == "bye":
        raise NotFound(f"That round has no game {number}.", code="no_such_game")
    records = saved.find_all(connection, [each.table_code for each in entries if each.table_code])
    if any(record.status != "finished" for record in records):
        raise IllegalMove("That game is still being played. End it first.", code="game_in_play")
    people = sorted(each.player_id for each in entries if each.player_id)
    if sorted(each.player for each in given if each.player) != people:
        raise _wrong_players()
    bot = Entered(player=None, score=entries[-1].score or 0)
    by_player = {None: bot} | {each.player: each for each in given}
    results = [by_player[each.player_id] for each in entries]
    rounds.replace_game(connection, club.code, round_id, _settled(entries, results))


def add_game(
    connection: Connection, club: Club, key: str, game: str, given: Sequence[Entered], now: Time
) -> None:
    """A single game with real cards, for the season. The same key adds it only once."""
    people = [member_of(club, each.player or "").player_id for each in given]
    if len(set(people)) != len(people):
        raise _wrong_players()
    if not rounds.matching(connection, club.code, key=key):
        entries = _settled([Entry(1, at, person) for at, person in enumerate(people)], given)
        round = Round("real_cards", club.season, game, {}, len(people), now, key=key)
        rounds.add(connection, club.code, replace(round, entries=tuple(entries)))


def strike_out(connection: Connection, club: Club, round_id: int) -> None:
    if _round(connection, club, round_id).event is not None:
        raise IllegalMove("An event's round is kept. Correct its results.", code="round_is_kept")
    rounds.delete(connection, club.code, round_id)


def _round(connection: Connection, club: Club, id: int) -> Round:
    if not (found := rounds.matching(connection, club.code, id=id)):
        raise NotFound(f"This club has no round {id}.", code="no_such_game")
    return found[0]


def _settled(entries: Sequence[Entry], results: Sequence[Entered]) -> list[Entry]:
    came = [each for each in results if not each.absent]
    by_place = all(each.place for each in came) and len(results) > 1
    if not (by_place or all(each.score is not None or each.seconds for each in came)):
        raise Malformed(
            "Give everyone who played a score or a time, or else everyone a place.",
            code="result_incomplete",
        )

    def merit(result: Entered) -> tuple[float, ...]:
        if result.absent:
            return (0,)
        if by_place:
            return (1, -(result.place or 0))
        return (1, -(result.seconds or inf), result.score or 0)

    places = places_by(list(map(merit, results)))
    return [
        replace(
            entry,
            state="absent" if result.absent else "played",
            place=place,
            score=None if result.absent else result.score,
            seconds=None if result.absent else result.seconds,
            entered=True,
        )
        for entry, result, place in zip(entries, results, places, strict=True)
    ]


def _wrong_players() -> Malformed:
    return Malformed("A result names each player of its game once.", code="wrong_players")
