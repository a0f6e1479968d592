"""The top of a list and one player's place on it, in one statement. Banned players are on none."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    CTE,
    ColumnElement,
    Connection,
    Select,
    bindparam,
    func,
    literal,
    null,
    select,
    union_all,
)

from tercet.games.engine.model import Json
from tercet.people.players import in_public
from tercet.people.schema import bans, players

SHOWN_ABOVE = 2

_BANNED = select(bans.c.player_id)


@dataclass(frozen=True, slots=True)
class Places:
    """Each line has its entry's columns, a `name` and a `rank`. Equal merits share a rank."""

    top: list[Json]
    own: Json | None
    above: list[Json]
    """The nearest who rank higher than `own`, best first."""
    of: int


class Ranking:
    """`entries` has a row for each `player`, with a `merit` and a `tie_break`: higher goes first.

    If an index holds them in that order, they are read from it. Otherwise they are gathered once.
    """

    def __init__(self, entries: Select[*tuple[Any, ...]], shown: int, *, indexed: bool) -> None:
        kept = entries.cte("entries").prefix_with("NOT MATERIALIZED" if indexed else "MATERIALIZED")
        self._statement = _lines(kept, shown)

    def read(self, connection: Connection, player_id: str | None, **values: object) -> Places:
        """`values` are for the parameters of `entries`."""
        parts: dict[str, list[Json]] = {"top": [], "above": [], "own": []}
        for row in connection.execute(self._statement, {"viewer": player_id, **values}).mappings():
            parts[row["part"]].append({**row, "name": in_public(row["name"], row["player"])})
        merits = [line["merit"] for line in parts["top"]]
        top = [line | {"rank": merits.index(line["merit"]) + 1} for line in parts["top"]]
        if not parts["own"]:
            return Places(top, own=None, above=[], of=0)
        (own,) = parts["own"]
        rank = own["ahead"] + 1
        above = [line | {"rank": rank - line["ahead"]} for line in parts["above"]]
        return Places(top, own | {"rank": rank}, above, of=own["ahead"] + own["not_ahead"])


def _lines(entries: CTE, shown: int) -> Select[*tuple[Any, ...]]:
    """`ahead` counts those ahead of the viewer: in a line above, only up to that line's merit."""
    listed = select(entries).where(entries.c.player.not_in(_BANNED))
    own = listed.where(entries.c.player == bindparam("viewer")).cte("own")
    own_merit = select(own.c.merit).scalar_subquery()
    top = listed.order_by(entries.c.merit.desc(), entries.c.tie_break.desc()).limit(shown)
    higher = listed.where(entries.c.merit > own_merit)
    above = higher.order_by(entries.c.merit, entries.c.tie_break).limit(SHOWN_ABOVE).subquery()

    # Subtracting the few who are banned is much quicker than checking every entry. The outer join
    # makes SQLite start from them.
    their_entries = bans.outerjoin(entries, entries.c.player == bans.c.player_id)
    banned = (
        select(entries.c.merit).select_from(their_entries).cte("banned").prefix_with("MATERIALIZED")
    )

    def count(
        condition: Callable[[ColumnElement[float]], ColumnElement[bool]],
    ) -> ColumnElement[int]:
        of_all, of_banned = (
            select(func.count()).select_from(each).where(condition(each.c.merit)).scalar_subquery()
            for each in (entries.alias(), banned)
        )
        return of_all - of_banned

    ahead = count(lambda merit: merit > own_merit).label("ahead")
    not_ahead = count(lambda merit: merit <= own_merit).label("not_ahead")
    up_to_this_line = count(lambda merit: (merit > own_merit) & (merit <= above.c.merit))
    lines = union_all(
        select(own, literal("own").label("part"), ahead, not_ahead),
        select(above, literal("above"), up_to_this_line, null()),
        select(top.subquery(), literal("top"), null(), null()),
    ).subquery()
    name = select(players.c.name).where(players.c.id == lines.c.player).scalar_subquery()
    in_order = (lines.c.merit.desc(), lines.c.tie_break.desc())
    return select(lines, name.label("name")).order_by(*in_order)
