"""The words that a club allows and bans, and how they reach its tables."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Literal

from sqlalchemy import Connection, select

from tercet.clubs import saved
from tercet.clubs.model import Club
from tercet.clubs.schema import club_words
from tercet.db.database import Write
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Json, Time
from tercet.games.engine.offers.options import MOST_HOUSE_WORDS
from tercet.games.registry.setup import house_words_of
from tercet.tables.runtime.storage import has_ended
from tercet.tables.state.snapshot import Snapshot

WordStatus = Literal["allowed", "banned", "agreed"]

MOST_AGREED_WORDS = 50


@dataclass(frozen=True, slots=True)
class HouseWord:
    word: str
    status: WordStatus
    typed_by: str | None
    at: Time


def of_club(connection: Connection, code: str, game: str) -> list[HouseWord]:
    """In alphabetical order."""
    query = select(*club_words.c["word", "status", "typed_by", "at"])
    rows = connection.execute(query.filter_by(club=code, game=game))
    return sorted((HouseWord(*row) for row in rows), key=lambda each: each.word)


def _put(connection: Connection, code: str, game: str, words: Sequence[HouseWord]) -> None:
    if words:
        _delete(connection, code, game, [each.word for each in words])
        rows = [{"club": code, "game": game, **asdict(each)} for each in words]
        connection.execute(club_words.insert(), rows)


def _delete(connection: Connection, code: str, game: str, words: Sequence[str]) -> None:
    of_game = club_words.delete().filter_by(club=code, game=game)
    connection.execute(of_game.where(club_words.c.word.in_(words)))


def as_options(connection: Connection, code: str, game: str) -> Json:
    """The options that a table takes from its club, whatever its host has chosen."""
    if (offered := house_words_of(game)) is None:
        return {}
    listed = of_club(connection, code, game)
    allowing = offered.options_allowing(with_status(listed, "allowed"))
    return {**allowing, **offered.options_banning(with_status(listed, "banned"))}


def with_status(listed: Sequence[HouseWord], status: WordStatus) -> list[str]:
    return [each.word for each in listed if each.status == status]


def add(connection: Connection, club: Club, game: str, new: Sequence[HouseWord]) -> None:
    """A word that is in the other list moves."""
    _put(connection, club.code, game, new)
    listed = of_club(connection, club.code, game)
    count = max(len(with_status(listed, "allowed")), len(with_status(listed, "banned")))
    if count > MOST_HOUSE_WORDS:
        raise IllegalMove(
            f"A club can allow {MOST_HOUSE_WORDS} words and ban as many. That would make {count}.",
            code="too_many_house_words",
            limit=MOST_HOUSE_WORDS,
            count=count,
        )


def remove(
    connection: Connection, club: Club, game: str, chosen: Callable[[HouseWord], bool]
) -> None:
    listed = of_club(connection, club.code, game)
    _delete(connection, club.code, game, [each.word for each in listed if chosen(each)])


def note_agreed_words(before: Snapshot, after: Snapshot, now: Time) -> Write | None:
    """So that a leader can keep what one of the club's tables has allowed."""
    record = after.record
    if record.organiser is None or not has_ended(before, after):
        return None
    offered = after.setup.offers.house_words
    if offered is None or not (agreed := offered.words_agreed(after.state)):
        return None
    return partial(_note, code=record.organiser, game=record.game, agreed=agreed, now=now)


def _note(connection: Connection, code: str, game: str, agreed: Sequence[str], now: Time) -> None:
    saved.update(connection, code)  # This takes the row's lock.
    if saved.find(connection, code) is None:
        return
    listed = of_club(connection, code, game)
    known = {each.word for each in listed}
    new = [HouseWord(word, "agreed", None, now) for word in agreed if word not in known]
    _put(connection, code, game, new)
    newest_first = sorted([*listed, *new], key=lambda each: -each.at)
    _delete(connection, code, game, with_status(newest_first, "agreed")[MOST_AGREED_WORDS:])
