"""What is said at tables. It is kept apart from the game's events, so that it can be deleted."""

from collections.abc import Collection
from functools import lru_cache

from sqlalchemy import Connection, select

from tercet.games.engine.model import Model
from tercet.games.lexicon.lexicon import lexicon
from tercet.games.lexicon.rudeness import rude_word_in
from tercet.people.players import IS_BANNED, in_public
from tercet.people.schema import players
from tercet.tables.schema import messages
from tercet.tables.state.policy import Names
from tercet.tables.state.record import ChangeRecord, Said

MESSAGES_SHOWN = 100


class Message(Model):
    seq: int
    player: str
    name: str
    text: str


def add(connection: Connection, change: ChangeRecord, said: Said) -> None:
    row = {"code": change.code, "seq": change.seq, "player_id": said.player_id, "text": said.text}
    connection.execute(messages.insert(), row)


def latest(connection: Connection, code: str, hidden: Collection[str] = ()) -> list[Message]:
    """Oldest first, without those of the `hidden` players."""
    query = (
        select(messages.c.seq, players.c.id.label("player"), players.c.name, messages.c.text)
        .join(players, players.c.id == messages.c.player_id)
        .where(messages.c.code == code, ~IS_BANNED, players.c.id.not_in(hidden))
        .order_by(messages.c.seq.desc())
        .limit(MESSAGES_SHOWN)
    )
    return [Message(**row) for row in connection.execute(query).mappings()][::-1]


def delete(connection: Connection, code: str, seq: int | None = None) -> None:
    """One message, or all of the table's."""
    theirs = messages.delete().filter_by(code=code)
    connection.execute(theirs if seq is None else theirs.filter_by(seq=seq))


def under_names(said: list[Message], names: Names) -> list[Message]:
    return [each.model_copy(update={"name": names.get(each.player, each.name)}) for each in said]


def fit_for_strangers(said: list[Message]) -> list[Message]:
    """What was said before a table became public was not checked then."""
    return [
        each.model_copy(update={"name": in_public(each.name, each.player)})
        for each in said
        if not _is_rude(each.text)
    ]


@lru_cache(4096)  # Every page at a table reads the whole chat after each message.
def _is_rude(text: str) -> bool:
    return rude_word_in(text, lexicon()) is not None
