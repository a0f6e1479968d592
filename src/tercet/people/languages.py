"""Which language a player reads."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, select

from tercet.languages.offered import ENGLISH, first_offered
from tercet.people.schema import players

DefaultOf = Callable[[Connection, str], str | None]
"""The language that is set for a player by someone else, such as their club."""


class Languages(NamedTuple):
    picked: str | None
    default: str | None
    browser: str | None

    @property
    def preferred(self) -> str | None:
        """With none, each browser shows its own."""
        return self.picked or self.default

    @property
    def read(self) -> str:
        return self.preferred or self.browser or ENGLISH


def stored(connection: Connection, player_id: str) -> tuple[str | None, str | None]:
    """The one that they picked, and their latest browser's."""
    query = select(*players.c["picked_language", "browser_language"]).filter_by(id=player_id)
    picked, browser = connection.execute(query).one()
    return picked, browser


def of_player(connection: Connection, player_id: str, default_of: DefaultOf) -> Languages:
    picked, browser = stored(connection, player_id)
    return Languages(*map(first_offered, (picked, default_of(connection, player_id), browser)))


def pick(connection: Connection, player_id: str, code: str | None) -> None:
    _set(connection, player_id, picked_language=code)


def note_browser(connection: Connection, player_id: str, code: str) -> None:
    _set(connection, player_id, browser_language=code)


def _set(connection: Connection, player_id: str, **columns: str | None) -> None:
    connection.execute(players.update().filter_by(id=player_id, deleted=False).values(columns))
