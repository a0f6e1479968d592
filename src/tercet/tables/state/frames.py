"""A snapshot as JSON for each viewer: whole, or as a patch on what a socket was last sent."""

from functools import cache
from operator import is_
from typing import Any

from pydantic_core import to_json

from tercet.games.engine.model import Model, Seat, Time
from tercet.tables.state.policy import NO_NAMES, Names
from tercet.tables.state.shown import Table, shown_to_all
from tercet.tables.state.snapshot import Snapshot

_ADDED_FOR_EACH_VIEWER = {"you", "now", "seq", "view"}
# A shorter list is sent whole, since finding what it shares costs more than it saves.
_WORTH_A_TAIL = 3


class Frames:
    """What several viewers share is worked out and encoded once."""

    def __init__(
        self, table: Snapshot, previous: "Frames | None" = None, names: Names = NO_NAMES
    ) -> None:
        self.table, self.names = table, names
        self._shares_one_view = table.shares_one_view
        self._views: dict[Seat | None, Model | None] = {}
        self._wholes: dict[Seat | None, bytes] = {}
        self._patches: dict[tuple[int, Seat | None, Seat | None], bytes] = {}
        # Most moves change only the view, and leave the rest of the table as it was.
        self._basis = (
            names,
            table.record,
            table.present,
            table.unseated_host_absent,
            table.countdowns,
            table.overdue,
            table.running,
            table.chat_seq,
        )
        unchanged = previous and all(map(is_, self._basis, previous._basis))
        self._common: Table | None = previous._common if previous and unchanged else None

    def whole(self, player_id: str | None, now: Time) -> bytes:
        """A `Table`."""
        you = self.table.record.seat_of(player_id)
        viewer = self._viewer(you)
        if viewer not in self._wholes:
            common = to_json(self._shown_to_all(), exclude=_ADDED_FOR_EACH_VIEWER)
            self._wholes[viewer] = b'"view":%b,%b' % (to_json(self._view(viewer)), common[1:])
        own = (to_json(you), now, self.table.seq, self._wholes[viewer])
        return b'{"you":%b,"now":%.4f,"seq":%d,%b' % own

    def patch(self, earlier: "Frames", player_id: str | None, now: Time) -> bytes | None:
        """A `PatchFrame` for someone who has the earlier table. There is none across the deal."""
        old, new = earlier.table, self.table
        if old.state is None:
            return None
        if old.record is new.record and earlier._shares_one_view and self._shares_one_view:
            was = you = None  # Nobody's seat has changed, so all are sent the same patch.
        else:
            was, you = old.record.seat_of(player_id), new.record.seat_of(player_id)
        if (key := (old.seq, was, you)) not in self._patches:
            self._patches[key] = self._differences(earlier, was, you, now)
        return self._patches[key]

    def _differences(
        self, earlier: "Frames", was: Seat | None, you: Seat | None, now: Time
    ) -> bytes:
        old_view, view = earlier._view(earlier._viewer(was)), self._view(self._viewer(you))
        assert old_view is not None
        assert view is not None
        changed, tails = _changed_fields(old_view, view), {}
        for name, value in list(changed.items()):
            if type(value) is tuple and (kept := _kept(getattr(old_view, name), value)):
                tails[name] = (kept, changed.pop(name)[kept:])
        table = _changed_fields(earlier._shown_to_all(), self._shown_to_all())
        table |= {"seq": self.table.seq, "now": now} | ({} if you == was else {"you": you})
        return to_json({"type": "patch", "table": table, "view": changed, "tails": tails})

    def _viewer(self, seat: Seat | None) -> Seat | None:
        """Whose view that seat is sent."""
        return None if self._shares_one_view else seat

    def _view(self, viewer: Seat | None) -> Model | None:
        if viewer not in self._views:
            state = self.table.state
            self._views[viewer] = None if state is None else self.table.game.view(state, viewer)
        return self._views[viewer]

    def _shown_to_all(self) -> Table:
        if self._common is None:
            self._common = shown_to_all(self.table, self.names)
        return self._common


def _changed_fields(old: Model, new: Model) -> dict[str, Any]:
    if old is new:
        return {}
    then, now = old.__dict__, new.__dict__
    return {
        name: now[name]
        for name in _fields_sent(type(new))
        if now[name] is not then[name] and now[name] != then[name]
    }


@cache
def _fields_sent(model: type[Model]) -> tuple[str, ...]:
    """A view's excluded fields are for bots, and may hold what a person must not be told."""
    return tuple(name for name, field in model.model_fields.items() if not field.exclude)


def _kept(old: object, new: tuple[Any, ...]) -> int:
    """How many items a list keeps, if it has changed only at its end, as logs and piles do."""
    if type(old) is tuple and (size := min(len(old), len(new))) > _WORTH_A_TAIL:
        for kept in (size, size - 1):
            if old[:kept] == new[:kept]:
                return kept
    return 0
