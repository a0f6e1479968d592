"""A change to a table in the making. It is committed whole, or dropped on a refusal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal

from tercet.db.database import Write
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.game import AnyGame, fold
from tercet.games.engine.model import Fact, Seat, Time
from tercet.games.engine.roster import Change
from tercet.refusals import NotFound
from tercet.tables.commits import Commit
from tercet.tables.state.presence import Presence
from tercet.tables.state.record import ChangeRecord, Said, SeatRecord, Status, TableRecord
from tercet.tables.state.snapshot import Snapshot
from tercet.workers import Workers


class Draft:
    def __init__(
        self,
        before: Snapshot,
        presence: Presence,
        now: Time,
        clock: Callable[[], Time],
        workers: Workers,
    ) -> None:
        self.before = before
        self.table = before
        self.presence = presence
        self.now = now
        self.clock = clock
        self.workers = workers
        self.move_key: tuple[str, str] | None = None
        self.created: TableRecord | None = None
        self.said: Said | None = None
        self._logged: tuple[Fact, ...] = ()
        self._private_drafts: tuple[tuple[Seat, Fact], ...] = ()
        self.table_updated = False
        """Whether anything has changed beside the game's own state."""

    def copy(self) -> "Draft":
        """For trying an action. What is done to the copy leaves this one as it is."""
        twin = object.__new__(Draft)
        twin.__dict__.update(self.__dict__)
        return twin

    @property
    def record(self) -> TableRecord:
        return self.table.record

    @property
    def game(self) -> AnyGame:
        return self.table.setup.game

    @property
    def state(self) -> Any:
        return self.table.state

    def require(self, *statuses: Status) -> None:
        if (status := self.record.status) in statuses:
            return
        if status == "waiting":
            raise IllegalMove("The game has not started yet.", code="not_started")
        if status == "playing":
            raise IllegalMove("The game has already started.", code="already_started")
        raise IllegalMove("The game is over.", code="game_over")

    def seat(self, index: Seat) -> SeatRecord:
        if not 0 <= index < len(self.record.seats):
            raise NotFound(f"There is no seat {index} at this table.", code="no_such_seat")
        return self.record.seats[index]

    # Writing on it

    def update(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)
        self.table_updated = True

    def update_record(self, **fields: Any) -> None:
        self.update(record=replace(self.record, **fields))

    def update_seat(self, index: Seat, **fields: Any) -> None:
        seats = list(self.record.seats)
        seats[index] = replace(seats[index], **fields)
        self.update_record(seats=tuple(seats))

    def add(self, events: Sequence[Fact]) -> None:
        offers = self.table.setup.offers
        for event in events:
            seat = offers.private_drafts.drafted_by(event) if offers.private_drafts else None
            if seat is None:
                self._logged += (event,)
            else:
                self._private_drafts += ((seat, event),)
        state = fold(self.game.apply, self.state, events)
        self.table = self.table.with_state(state, self.before.seq + 1)
        if offers.waits and (awaited := sorted(offers.waits.awaited(state))) != self.record.awaited:
            self.update_record(awaited=awaited)
        if self.game.result(state):
            self.update_record(status="finished", paused_by_host=False)
            self.update(countdowns=(), overdue=())

    def notice(self, change: Change) -> None:
        # An earlier change in this draft may have ended the game.
        if self.record.status == "playing":
            self.add(self.game.notice(self.state, change))

    def heard_from(self, player_id: str | None) -> None:
        if player_id and (player_id in self.record.people or player_id == self.record.host_id):
            self.presence.heard_from(player_id, self.now)

    def note_arrival(self, player_id: str, how: Literal["visit", "move"]) -> None:
        """In a game over days, someone whose turn it is has come only once they move."""
        if self.record.directed:
            self.hand_seat_to_guest(player_id)
        record = self.record
        if player_id not in record.yet_to_come or record.status == "finished":
            return
        must_move = record.status == "waiting" or record.seat_of(player_id) in record.awaited
        if self.table.setup.live or how == "move" or not must_move:
            self.update_record(yet_to_come=[id for id in record.yet_to_come if id != player_id])

    def hand_seat_to_guest(self, player_id: str) -> None:
        """If they have been playing on another's screen, they now have their own."""
        for index, seat in enumerate(self.record.seats):
            if seat.guest_id == player_id and not seat.left and self.record.status != "finished":
                self.update_seat(index, player_id=player_id, guest=False, guest_id=None)
                self.heard_from(player_id)

    def interrupt(self, at: Time) -> None:
        """Leaves the table as a restart at that time would have."""
        if self.table.setup.live and self.record.status != "finished":
            self.presence.stop_timers(at)
            since = self.table.interrupted_at or at
            self.update(present=frozenset(), interrupted_at=since if self.table.running else None)

    # Committing it

    @property
    def changed(self) -> bool:
        return self.table is not self.before or self.move_key is not None

    @property
    def mover(self) -> str | None:
        """The player who has made a move in this draft, other than saving a private draft."""
        return self.move_key[0] if self.move_key and not self._private_drafts else None

    @property
    def is_private(self) -> bool:
        """Whether it changes nothing but its player's private draft."""
        return bool(self._private_drafts) and not (self._logged or self.table_updated)

    def sealed(self) -> Snapshot:
        return replace(self.table, seq=self.before.seq + 1, mover=self.mover)

    def as_commit(self, follow_ups: tuple[Write, ...]) -> Commit:
        record, earlier = self.record, self.before.record
        return Commit(
            change=ChangeRecord(
                record.code, self.before.seq + 1, self.now, self._logged, *(self.move_key or ())
            ),
            logged=not self.is_private,
            private_drafts=self._private_drafts,
            updated=None if record is earlier else (earlier, record),
            created=self.created,
            said=self.said,
            follow_ups=follow_ups,
        )
