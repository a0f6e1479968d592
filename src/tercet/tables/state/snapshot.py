"""A table as last committed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic_core import to_jsonable_python

from tercet.games.engine.game import AnyGame, fold
from tercet.games.engine.model import Json, Seat, Time
from tercet.games.registry.setup import Setup, for_school, stored
from tercet.tables.state.presence import Countdown
from tercet.tables.state.record import ChangeRecord, TableRecord

HOSTS_PAUSE_SECONDS = 120


@dataclass(frozen=True)
class Snapshot:
    record: TableRecord
    setup: Setup
    state: Any = None
    seq: int = 0
    stage_seq: int = 0
    """The `seq` at which the game came to its present stage."""
    present: frozenset[str] = frozenset()
    unseated_host_absent: bool = False
    countdowns: tuple[Countdown, ...] = ()
    overdue: tuple[Seat, ...] = ()
    chat_seq: int = 0
    """No message is later than this `seq`."""
    interrupted_at: Time | None = None
    """When the server stopped or slept during this game. It is then paused as of that time."""
    mover: str | None = field(default=None, compare=False)
    """The player whose move made this commit, if a move did."""

    @property
    def game(self) -> AnyGame:
        return self.setup.game

    @property
    def shares_one_view(self) -> bool:
        shared = self.setup.offers.shared_view
        return self.state is None or (shared is not None and shared.shares_one_view(self.state))

    @property
    def turn(self) -> Seat | None:
        waits = self.setup.offers.waits
        return waits.turn(self.state) if waits else None

    @property
    def running(self) -> bool:
        return self.record.status == "playing" and not self.game.roster(self.state).paused

    @property
    def deadline(self) -> Time | None:
        return self.game.deadline(self.state) if self.running else None

    @property
    def anyone_resumes_at(self) -> Time | None:
        """When any player may resume a rated game that the host has paused."""
        stakes = self.record.stakes
        if self.record.directed:  # No player can overrule its host.
            return None
        if self.record.paused_by_host and stakes and stakes.rated and stakes.paused_at is not None:
            return stakes.paused_at + HOSTS_PAUSE_SECONDS
        return None

    @property
    def abandoned_by(self) -> frozenset[str]:
        """Those who have kept a game over days waiting for so long that they are absent."""
        over_days = not self.setup.live and self.record.status == "playing"
        return frozenset(self.record.people) - self.present if over_days else frozenset()

    def is_alone_with_bots(self, player_id: str) -> bool:
        record = self.record
        return record.status == "playing" and record.has_bots and set(record.people) == {player_id}

    @property
    def acting_host(self) -> str:
        """The host or, while they are absent, the next person round who is present."""
        host, people = self.record.host_id, self.record.people
        if host not in people:
            heirs = [p for p in people if p in self.present] if self.unseated_host_absent else []
            return heirs[0] if heirs else host
        place = people.index(host)
        in_turn = [host, *people[place:], *people[:place]]
        # Over days a host never counts as absent, so asking for their seat passes the role on.
        seats, reclaims = self.record.seats, self.record.reclaims
        lost = set() if self.setup.live else {seats[each.seat].owner for each in reclaims}
        return next((person for person in in_turn if person in self.present - lost), host)

    def continuing(self, live: "Snapshot") -> "Snapshot":
        """This stored table in place of a live one, keeping what only memory knows."""
        return replace(self, present=live.present, interrupted_at=live.interrupted_at)

    def with_state(self, state: Any, seq: int) -> "Snapshot":
        stage = self.game.stage
        same_stage = self.state is not None and stage(self.state) == stage(state)
        return replace(self, state=state, stage_seq=self.stage_seq if same_stage else seq)


def restored(record: TableRecord, history: Sequence[ChangeRecord]) -> Snapshot:
    setup = stored(record.game, record.options)
    seq = history[-1].seq if history else 0
    present = frozenset(() if setup.live else record.people)
    snapshot = Snapshot(record, setup, seq=seq, chat_seq=seq, present=present)
    for change in history:
        if events := setup.events(list(change.events)):
            state = fold(setup.game.apply, snapshot.state, events)
            snapshot = snapshot.with_state(state, change.seq)
    interrupted = snapshot.running and setup.live
    if snapshot.running and not setup.live:  # Here absence lasts, and the game has been told of it.
        absent = setup.game.roster(snapshot.state).absent
        gone = {s.owner for index, s in enumerate(record.seats) if index in absent or s.bot}
        return replace(snapshot, present=present - gone)
    return replace(snapshot, interrupted_at=history[-1].at) if interrupted else snapshot


def with_school_defaults(
    record: TableRecord, history: Sequence[ChangeRecord]
) -> tuple[TableRecord, list[ChangeRecord]]:
    forced: Json = to_jsonable_python(for_school(record.game))

    def filled(event: Json) -> Json:
        return event | {"options": forced | event["options"]} if "options" in event else event

    return (
        replace(record, options=forced | record.options),
        [replace(change, events=tuple(map(filled, change.events))) for change in history],
    )
