"""What is said at tables. It is kept apart from the game's events, so that it can be deleted."""

from collections.abc import Collection
from functools import lru_cache

from sqlalchemy import Connection, Select, func, select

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
    shown = _said_at(code).where(~IS_BANNED, players.c.id.not_in(hidden))
    return _read(connection, shown.order_by(messages.c.seq.desc()).limit(MESSAGES_SHOWN))[::-1]


def around(connection: Connection, code: str, seq: int | None, each_way: int) -> list[Message]:
    """That message and its neighbours, or else the latest few. Hidden ones are among them."""
    newest_first = _said_at(code).order_by(messages.c.seq.desc()).limit(each_way)
    if seq is None:
        return _read(connection, newest_first)[::-1]
    onwards = _said_at(code).where(messages.c.seq >= seq).order_by(messages.c.seq)
    earlier = _read(connection, newest_first.where(messages.c.seq < seq))
    return earlier[::-1] + _read(connection, onwards.limit(each_way + 1))


def last_seq_of(connection: Connection, code: str, player_id: str) -> int | None:
    query = select(func.max(messages.c.seq)).filter_by(code=code, player_id=player_id)
    seq: int | None = connection.scalar(query)
    return seq


def spoken_at(connection: Connection, player_id: str, codes: Collection[str]) -> set[str]:
    query = select(messages.c.code).where(messages.c.code.in_(codes)).filter_by(player_id=player_id)
    return set(connection.scalars(query.distinct()))


def delete(connection: Connection, /, code: str, **only: object) -> int:
    """Says how many messages went."""
    return connection.execute(messages.delete().filter_by(code=code, **only)).rowcount


def _said_at(code: str) -> Select[int, str, str, str]:
    query = select(messages.c.seq, players.c.id.label("player"), players.c.name, messages.c.text)
    return query.join(players, players.c.id == messages.c.player_id).where(messages.c.code == code)


def _read(connection: Connection, query: Select[int, str, str, str]) -> list[Message]:
    return [Message(**row) for row in connection.execute(query).mappings()]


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
