"""A player's home page: their games, sorted by whom they wait for."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from cachetools import LRUCache
from pydantic import Field
from sqlalchemy import Connection

from tercet.days import unseen
from tercet.db.store import Store
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Model, Seat, Time
from tercet.games.engine.offers.play import Deed, Glance
from tercet.games.registry.setup import stored
from tercet.people.players import Player, in_public
from tercet.records.counts import ranked_last, stakes_of, winners_of
from tercet.tables import saved
from tercet.tables.actions import leaving
from tercet.tables.runtime.hall import Hall
from tercet.tables.saved import LatestChange
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import ChangeRecord, Status, TableRecord, WhyLast
from tercet.tables.state.snapshot import restored
from tercet.workers import Workers

_REMEMBERED = 20_000

_log = logging.getLogger(__name__)

LISTED_IN_A_GROUP = 30
_ONE_SITTING_SECONDS = 3600

Group = Literal["your_turn", "results", "requests", "their_turn", "abandoned"]

_IDLE_SECONDS = 3 * 24 * 3600


@dataclass(frozen=True, slots=True)
class Position:
    glance: Glance = field(default_factory=Glance)
    scores: tuple[int, ...] = ()
    winners: tuple[Seat, ...] = ()
    moved_at: Time | None = None


class Positions:
    def __init__(self, store: Store, workers: Workers) -> None:
        self._store, self._workers = store, workers
        self._known: LRUCache[str, tuple[int, Position]] = LRUCache(_REMEMBERED)

    async def of(self, record: TableRecord, seq: int) -> Position:
        """`seq` is that of the table's latest logged change."""
        if record.status == "waiting":
            return Position()
        known = self._known.get(record.code)
        if known is None or known[0] != seq:
            stored = await self._store.read(saved.with_history, record.code)
            known = seq, await self._workers.on_thread(_folded, *stored) if stored else Position()
            self._known[record.code] = known
        return known[1]


def _folded(record: TableRecord, history: Sequence[ChangeRecord]) -> Position:
    try:
        table = restored(record, history)
    except Exception:  # One damaged game must not hide all the others.
        _log.exception("Table %.2s... could not be read for a home page", record.code)
        return Position()
    glances, result = table.setup.offers.glances, table.game.result(table.state)
    return Position(
        glance=glances.glance(table.state) if glances else Glance(),
        scores=table.game.scores(table.state),
        winners=winners_of(record, result) if result else (),
        moved_at=next((change.at for change in history if change.seq == table.stage_seq), None),
    )


class HomeSeat(Model):
    name: str
    player: str | None
    bot: bool
    stand_in: bool = Field(description="A bot plays for this person.")
    score: int | None
    awaited: bool
    won: bool
    why_last: WhyLast | None


class HomeGame(Model):
    code: str
    game: str
    title: str
    status: Status
    live: bool = Field(description="False for a game over days.")
    daily: bool
    paused: bool
    closable: bool = Field(description="Your unstarted table, which nobody else has joined.")
    seats: tuple[HomeSeat, ...]
    you: Seat | None
    progress: Deed | None
    last_move: Deed | None
    request: Deed | None
    created_at: Time
    moved_at: Time


class HomeGames(Model):
    your_turn: tuple[HomeGame, ...] = Field((), description="The longest wait first.")
    results: tuple[HomeGame, ...] = Field((), description="Those that you have not seen.")
    requests: tuple[HomeGame, ...] = Field((), description="A word to allow, or a proposal.")
    their_turn: tuple[HomeGame, ...] = ()
    abandoned: tuple[HomeGame, ...] = Field((), description="No other player is in these.")
    unlisted: int = Field(0, description="How many more there are than the groups hold.")


async def games_of(hall: Hall, positions: Positions, player_id: str) -> HomeGames:
    now = hall.clock()
    records, latest = await hall.store.read(_own_tables, player_id)
    found: defaultdict[Group, list[TableRecord]] = defaultdict(list)
    for record in sorted(records, key=lambda record: -latest[record.code].at):
        found[_group_of(record, player_id, now - latest[record.code].at)].append(record)

    groups: defaultdict[Group, list[HomeGame]] = defaultdict(list)
    for group, members in found.items():
        for record in members[:LISTED_IN_A_GROUP]:
            position = await positions.of(record, latest[record.code].seq)
            # A school's server shows no word that a player has made up.
            asked = None if hall.school else position.glance.request
            request = _reclaim(record) or _proposal(record) or asked
            game = _listed(record, player_id, position, request, latest[record.code])
            groups["requests" if asked and group == "your_turn" else group].append(game)
    groups["your_turn"].sort(key=lambda game: (not game.live, game.moved_at))
    unlisted = len(records) - sum(map(len, groups.values()))
    return HomeGames.model_validate({**groups, "unlisted": unlisted})


async def clear(hall: Hall, player: Player, codes: set[str]) -> None:
    """Gives up those of these games, and closes those tables, that no other player is in."""
    own = await hall.store.read(saved.unfinished_of, player.id, None)
    await hall.act_at_each([each.code for each in own if each.code in codes], _give_up, player)


def _give_up(draft: Draft, player: Player) -> None:
    if _may_close(draft.record, player.id):
        leaving.close_unstarted(draft)
    elif is_alone_at(draft.record, player.id):
        leaving.leave(draft, player)
    else:
        raise IllegalMove("Other people are in this game.")


def _own_tables(
    connection: Connection, player_id: str
) -> tuple[list[TableRecord], dict[str, LatestChange]]:
    ended = saved.find_all(connection, unseen.codes(connection, player_id, LISTED_IN_A_GROUP))
    records = {each.code: each for each in saved.unfinished_of(connection, player_id, None)}
    records |= {each.code: each for each in ended}
    return list(records.values()), saved.latest_changes(connection, list(records))


def _group_of(record: TableRecord, player_id: str, idle_seconds: float) -> Group:
    if record.status == "finished":
        return "results"
    if record.status == "waiting":
        may_start = record.host_id == player_id and len(set(record.people)) > 1
        return "your_turn" if may_start else "their_turn"
    if is_left_unfinished(record, player_id, idle_seconds):
        return "abandoned"
    if is_alone_at(record, player_id) and not record.reclaims:
        return "your_turn"
    if record.reclaims and player_id in concerned_by_reclaims(record):
        return "requests"
    if player_id not in record.people:
        return "their_turn"
    if record.proposal and player_id not in record.proposal.agreed:
        return "requests"
    live = stored(record.game, record.options).live
    all_play_at_once = live and not record.awaited and idle_seconds < _ONE_SITTING_SECONDS
    awaited = record.seat_of(player_id) in record.awaited
    return "your_turn" if awaited or all_play_at_once else "their_turn"


def _may_close(record: TableRecord, player_id: str) -> bool:
    return record.status == "waiting" and record.members == {player_id} and not record.directed


def concerned_by_reclaims(record: TableRecord) -> set[str]:
    """The host and the seat's owner, or every player if it is the host's seat."""
    lost = {record.seats[each.seat].owner for each in record.reclaims}
    return record.members if record.host_id in lost else {record.host_id, *filter(None, lost)}


def _reclaim(record: TableRecord) -> Deed | None:
    if record.status != "playing" or not record.reclaims:
        return None
    return Deed(kind="reclaimed", seat=record.reclaims[0].seat)


def _proposal(record: TableRecord) -> Deed | None:
    if record.status != "playing" or (proposal := record.proposal) is None:
        return None
    kind = "asks_to_end" if proposal.kind == "end" else "asks_for_hints"
    return Deed(kind=kind, seat=record.seat_of(proposal.by))


def _listed(
    record: TableRecord,
    player_id: str,
    position: Position,
    request: Deed | None,
    latest: LatestChange,
) -> HomeGame:
    scores, stakes = dict(enumerate(position.scores)), stakes_of(record)
    last = ranked_last(record, stakes) if record.status == "finished" else {}
    winners = () if stakes.stopped and not last else position.winners
    return HomeGame(
        code=record.code,
        game=record.game,
        title=record.title,
        status=record.status,
        live=stored(record.game, record.options).live,
        daily=record.day is not None,
        paused=record.status == "playing" and record.paused_by_host,
        closable=_may_close(record, player_id),
        seats=tuple(
            HomeSeat(
                name=in_public(seat.name, seat.player_id) if record.public else seat.name,
                player=seat.player_id,
                bot=seat.player_id is None,
                stand_in=seat.owner is not None and seat.bot is not None,
                score=scores.get(index),
                awaited=index in record.awaited,
                won=index in winners,
                why_last=last.get(index),
            )
            for index, seat in enumerate(record.seats)
        ),
        you=record.seat_of(player_id),
        progress=position.glance.progress,
        last_move=position.glance.last_move,
        request=request,
        created_at=record.created_at,
        moved_at=latest.at if record.status == "finished" else position.moved_at or latest.at,
    )


def is_alone_at(record: TableRecord, player_id: str) -> bool:
    players = {seat.player_id for seat in record.seats} - {None}
    return record.status == "playing" and players == {player_id} and not record.directed


def is_left_unfinished(record: TableRecord, player_id: str, idle_seconds: float) -> bool:
    """At once for a live game, and after three days over days or on a shared screen."""
    if not is_alone_at(record, player_id):
        return False
    live = stored(record.game, record.options).live
    has_guests = any(seat.guest for seat in record.seats)
    return (live and not has_guests) or idle_seconds > _IDLE_SECONDS


class TableSummary(Model):
    code: str
    game: str
    status: Status
    names: tuple[str, ...]
    you: Seat | None
    your_turn: bool
    created_at: Time
    counting_down: bool
    classroom: str | None


def summary_of(record: TableRecord, seat: Seat | None, now: Time) -> TableSummary:
    return TableSummary(
        code=record.code,
        game=record.game,
        status=record.status,
        names=tuple(each.name for each in record.seats),
        you=seat,
        your_turn=seat in record.awaited,
        created_at=record.created_at,
        # A countdown that ends at an empty table stays in the record until someone comes.
        counting_down=record.starts_at is not None and record.starts_at > now,
        classroom=record.organiser if record.directed else None,
    )
