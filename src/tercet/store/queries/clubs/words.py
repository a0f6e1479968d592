"""A club's house words, and those that its tables have agreed on."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal

from sqlalchemy import Connection, select

from tercet.games.engine.model import Time
from tercet.store.schema import club_words

WordStatus = Literal["allowed", "banned", "agreed"]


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


def put(connection: Connection, code: str, game: str, words: Sequence[HouseWord]) -> None:
    if words:
        remove(connection, code, game, [each.word for each in words])
        rows = [{"club": code, "game": game, **asdict(each)} for each in words]
        connection.execute(club_words.insert(), rows)


def remove(connection: Connection, code: str, game: str, words: Sequence[str]) -> None:
    of_game = club_words.delete().filter_by(club=code, game=game)
    connection.execute(of_game.where(club_words.c.word.in_(words)))
