"""What a notice says. It is made from the table's record, which holds no card."""

from typing import NamedTuple

from tercet.games.registry import title_of
from tercet.store.queries.notices.outbox import Kind, Notice
from tercet.store.rows import TableRecord

_TITLES: dict[Kind, str] = {
    "turn": "Your turn",
    "answer": "Your answer is needed",
    "reminder": "Still waiting for you",
    "ended": "The game has ended",
    "challenged": "You are challenged",
}
_NAMES_SHOWN = 3
# A name of 40 characters can have 640 code points, and a push message must fit in 4 kB.
_CODE_POINTS = 240


class Message(NamedTuple):
    title: str
    body: str
    path: str


def about_a_game(notice: Notice, record: TableRecord) -> Message:
    return Message(_TITLES[notice.kind], _game(record, notice.player_id), f"/t/{record.code}")


def about_a_challenge(notice: Notice) -> Message:
    challenger, game = _cut(notice.facts["challenger"]), title_of(notice.facts["game"])
    return Message(_TITLES[notice.kind], f"{challenger} wants to play {game}", "/")


def _game(record: TableRecord, reader: str) -> str:
    """As in “Sunday league: Quiddler with Ann and Ben”."""
    others = [seat.name for seat in record.seats if seat.player_id != reader and not seat.left]
    if len(others) > _NAMES_SHOWN:
        others[_NAMES_SHOWN - 1 :] = [f"{len(others) - _NAMES_SHOWN + 1} others"]
    names = " and ".join(filter(None, [", ".join(others[:-1]), *others[-1:]]))
    game = f"{title_of(record.game)} with {_cut(names)}" if names else title_of(record.game)
    return f"{_cut(record.title)}: {game}" if record.title else game


def _cut(text: str) -> str:
    return text if len(text) <= _CODE_POINTS else text[:_CODE_POINTS] + "…"
