"""A club and its rounds, as one viewer is shown them."""

from collections import defaultdict
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from tercet.clubs import saved
from tercet.clubs.attendance import Attendance
from tercet.clubs.draws.seatings import feeds
from tercet.clubs.membership import require_leader
from tercet.clubs.model import Club, Event, Member, Round
from tercet.clubs.names import Named, shown_name
from tercet.clubs.playing import events
from tercet.clubs.playing.overview import TableOverview, overviews
from tercet.clubs.scoring import Scored, going_on, scored
from tercet.clubs.shapes import (
    Class,
    ClassTable,
    EntryInfo,
    EventInfo,
    GameInfo,
    MemberInfo,
    OpenTable,
    PupilInfo,
    RoundInfo,
)
from tercet.clubs.standings import round_off
from tercet.games.engine.model import Json
from tercet.games.registry import GAMES
from tercet.games.registry.setup import renewed, stored
from tercet.people.players import Player
from tercet.refusals import NotYours
from tercet.tables.runtime.hall import Hall
from tercet.tables.saved import latest_changes
from tercet.tables.state.policy import name_of
from tercet.tables.state.record import TableRecord

_BOT = "Bot"


@dataclass(frozen=True, slots=True)
class Viewer:
    hall: Hall
    attendance: Attendance
    club: Club
    player: Player
    big_screen: bool = False

    @property
    def belongs(self) -> bool:
        return self.club.has(self.player.id)

    @property
    def leads(self) -> bool:
        return self.club.is_led_by(self.player.id)

    def require_leader(self, to: str) -> None:
        require_leader(self.club, self.player, to)

    def require_member(self) -> None:
        if not self.belongs:
            raise NotYours("Join the club first.", code="members_only")

    def name_of(self, named: Named) -> str:
        reader = None if self.big_screen else self.player.id
        return shown_name(named, reader, school=self.hall.school)

    def member_name(self, player_id: str) -> str:
        # The roster was read before the results, and someone may have joined in between.
        if (member := self.club.members.get(player_id)) is None:
            return ""
        return self.name_of(member) or member.profile_name

    async def afresh(self) -> "Viewer":
        latest = await self.hall.store.read(saved.find, self.club.code)
        return replace(self, club=latest or self.club)


@dataclass(frozen=True, slots=True)
class _Activity:
    now: events.Current
    open_tables: list[TableRecord]


async def shown_afresh(viewer: Viewer) -> Class:
    return await shown_club(await viewer.afresh())


async def shown_club(viewer: Viewer) -> Class:
    club, hall, own_id = viewer.club, viewer.hall, viewer.player.id
    activity = await hall.store.read(_activity, club.code)
    event, round = activity.now.event, activity.now.round
    seats = {each.player_id: each for each in round.entries} if round else {}
    own, here = seats.get(own_id), viewer.attendance.here(club)
    visible = [m for id, m in club.members.items() if viewer.leads or club.has(id)]
    members = sorted(
        (_member(viewer, each, here) for each in visible if viewer.belongs),
        key=lambda each: (each.name.casefold(), each.id),
    )
    joined = viewer.belongs and (not viewer.leads or own_id in club.playing)
    open_tables = activity.open_tables if viewer.belongs else []
    return Class(
        code=club.code,
        game=club.game,
        teaching=viewer.leads,
        name=viewer.name_of(club),
        here=len(here - {own_id}),
        open_table_count=len(open_tables),
        options=stored(club.game, _permitted(viewer, club.game, club.options)).options,
        table_size=club.table_size,
        seating=club.seating,
        qualifiers=club.qualifiers,
        by_approval=club.by_approval,
        has_typed_names=club.has_typed_names,
        tables_count=club.tables_count,
        house_rules=_house_rules(viewer),
        paused=club.paused,
        joined=joined,
        your_table=own.table_code if own and own.state == "playing" and viewer.belongs else None,
        season=club.season,
        version=club.version,
        event=shown_event(viewer, event, round) if event else None,
        round=shown_round(viewer, round) if round and viewer.belongs else None,
        members=tuple(members),
        open_tables=tuple(_open_table(viewer, each) for each in open_tables),
        pupils=tuple(
            PupilInfo(id=m.id, name=m.name, table=seats[m.id].table_code if m.id in seats else None)
            for m in members
            if viewer.leads and club.has(m.id) and (m.status == "playing" or not m.leader)
        ),
        tables=await _round_tables(viewer, activity.now.table_codes) if viewer.leads else (),
    )


def shown_event(viewer: Viewer, event: Event, latest: Round | None) -> EventInfo:
    return EventInfo(
        number=event.number,
        name=viewer.name_of(event),
        season=event.season,
        rounds=(latest.number or 0) if latest else 0,
        over=events.is_over(event, latest),
    )


def shown_round(viewer: Viewer, round: Round) -> RoundInfo:
    knockout = round.seating == "knockout"
    through = set(going_on(round)) if knockout else set()
    results = defaultdict[int, list[Scored]](list)
    for each in scored(round):
        results[each.entry.game].append(each)
    fed = {}
    if round.bracket_size > 1 and not round.one_puzzle:
        next_games = enumerate(feeds(round.bracket_size, round.table_size), 1)
        fed = {line + 1: game for game, lines in next_games for line in lines}
    games = (
        GameInfo(
            number=number,
            table=next((each.entry.table_code for each in results[number]), None),
            entered=any(each.entry.entered for each in results[number]),
            feeds=fed.get(number),
            entries=tuple(_entry(viewer, each, each.entry in through) for each in results[number]),
        )
        for number in (range(1, round.bracket_size + 1) if knockout else list(results))
    )
    return RoundInfo(
        id=round.id,
        kind=round.kind,
        event=round.event,
        number=round.number,
        season=round.season,
        game=round.game,
        options=_permitted(viewer, round.game, round.options),
        table_size=round.table_size,
        seating=round.seating,
        started_at=round.started_at,
        over=round.over,
        games=tuple(games),
    )


def _activity(connection: Connection, code: str) -> _Activity:
    return _Activity(events.current(connection, code), saved.open_tables(connection, code))


def _permitted(viewer: Viewer, game: str, options: Json) -> Json:
    """They may have been chosen before the server became a school's, or lost its word list."""
    return viewer.hall.permitted(game, renewed(game, options))


def _house_rules(viewer: Viewer) -> dict[str, Json]:
    """For every game, with every default filled in."""
    rules = {game.name: viewer.club.house_rules.get(game.name, {}) for game in GAMES}
    return {
        name: stored(name, _permitted(viewer, name, given)).options.model_dump(mode="json")
        for name, given in rules.items()
    }


def _member(viewer: Viewer, member: Member, here: set[str]) -> MemberInfo:
    return MemberInfo(
        id=member.player_id,
        name=viewer.member_name(member.player_id),
        profile_name=member.profile_name,
        status=member.status,
        leader=member.leader,
        here=member.player_id in here,
        may_get_card=viewer.leads and member.may_get_card,
        has_card=viewer.leads and member.has_card,
    )


def _entry(viewer: Viewer, result: Scored, goes_on: bool) -> EntryInfo:
    entry = result.entry
    return EntryInfo(
        player=entry.player_id,
        name=viewer.member_name(entry.player_id) if entry.player_id else _BOT,
        state=entry.state,
        place=result.place,
        score=entry.score,
        seconds=entry.seconds,
        points=round_off(result.points),
        seed=entry.seed,
        goes_on=goes_on,
    )


async def _round_tables(viewer: Viewer, codes: list[str]) -> tuple[ClassTable, ...]:
    if not codes:
        return ()
    hall = viewer.hall
    latest = await hall.store.read(latest_changes, codes)
    return tuple(
        _class_table(viewer, each, hall.clock() - latest[each.record.code].at)
        for each in await overviews(hall, [code for code in codes if code in latest])
    )


def _open_table(viewer: Viewer, record: TableRecord) -> OpenTable:
    return OpenTable(
        code=record.code,
        game=record.game,
        status=record.status,
        names=_names(viewer, record),
        seated=record.seat_of(viewer.player.id) is not None,
    )


def _class_table(viewer: Viewer, overview: TableOverview, idle: float) -> ClassTable:
    record = overview.record
    return ClassTable(
        code=record.code,
        status=record.status,
        paused=record.paused_by_host,
        names=_names(viewer, record),
        scores=overview.scores,
        winners=overview.winners,
        awaited=tuple(record.awaited),
        idle_seconds=max(0, int(idle)),
    )


def _names(viewer: Viewer, record: TableRecord) -> tuple[str, ...]:
    """As the table itself shows them."""
    members = {} if viewer.hall.school else viewer.club.members
    seated = (members[seat.player_id] for seat in record.seats if seat.player_id in members)
    typed = {each.player_id: each.name for each in seated if each.name}
    return tuple(name_of(seat, typed) for seat in record.seats)
