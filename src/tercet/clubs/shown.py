"""A club and its rounds, as one viewer is shown them."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Self

from sqlalchemy import Connection

from tercet.clubs import saved
from tercet.clubs.attendance import Attendance
from tercet.clubs.draws.seatings import feeds
from tercet.clubs.model import Club, Event, Member, Round
from tercet.clubs.playing import events
from tercet.clubs.playing.knockout import going_on
from tercet.clubs.playing.overview import TableOverview, overviews
from tercet.clubs.playing.points import Scored, scored
from tercet.clubs.shapes import (
    ClubInfo,
    EntryInfo,
    EventInfo,
    GameInfo,
    MemberInfo,
    OpenTable,
    RoundInfo,
    RoundTable,
)
from tercet.clubs.standings import round_off
from tercet.clubs.viewers import Viewer
from tercet.games.engine.model import Json
from tercet.games.registry import GAMES
from tercet.games.registry.setup import renewed, stored
from tercet.http.questions import version_of
from tercet.tables.runtime.hall import Hall
from tercet.tables.saved import latest_changes
from tercet.tables.state.policy import name_of
from tercet.tables.state.record import TableRecord

_BOT = "Bot"
_SETTINGS = (
    *("code", "game", "table_size", "seating", "qualifiers", "by_approval", "has_typed_names"),
    *("tables_count", "paused", "season", "version", "real_cards", "language"),
)


@dataclass(frozen=True)
class Activity:
    """What is going on at a club, read once for however many viewers."""

    now: events.Current
    open_tables: list[TableRecord]
    here: set[str]

    @classmethod
    async def at(cls, hall: Hall, attendance: Attendance, club: Club) -> Self:
        return cls(*await hall.store.read(_going_on, club.code), attendance.here(club))

    def own_fields_of(self, viewer: Viewer) -> Json:
        own_id = viewer.player.id
        entry = self.now.still_playing.get(own_id) if viewer.belongs else None
        return {
            "here": len(self.here) - (own_id in self.here),
            "joined": viewer.belongs and (not viewer.leads or own_id in viewer.club.playing),
            "your_table": entry.table_code if entry else None,
            "open_tables": [
                _open_table(viewer, each) for each in self.open_tables if viewer.belongs
            ],
        }

    async def for_audience_of(self, viewer: Viewer) -> Json:
        """The fields of a `ClubInfo` that this viewer's whole audience shares."""
        club, event, round = viewer.club, self.now.event, self.now.round
        visible = [m for id, m in club.members.items() if viewer.leads or club.has(id)]
        members = sorted(
            (_member(viewer, each, self) for each in visible if viewer.belongs),
            key=lambda each: (each.name.casefold(), each.id),
        )
        return {
            **{name: getattr(club, name) for name in _SETTINGS},
            "leading": viewer.leads,
            "name": viewer.name_of(club),
            "open_table_count": len(self.open_tables) if viewer.belongs else 0,
            "options": stored(club.game, _permitted(viewer, club.game, club.options)).options,
            "house_rules": _house_rules(viewer),
            "event": shown_event(viewer, event, self.now) if event else None,
            "round": shown_round(viewer, round) if round and viewer.belongs else None,
            "round_version": self.now.version,
            "members": members,
            "tables": await _round_tables(viewer, self.now.table_codes) if viewer.leads else (),
        }


async def shown_afresh(viewer: Viewer) -> ClubInfo:
    return await shown_club(await viewer.afresh())


async def shown_club(viewer: Viewer) -> ClubInfo:
    now = await Activity.at(viewer.hall, viewer.attendance, viewer.club)
    return ClubInfo(**await now.for_audience_of(viewer), **now.own_fields_of(viewer))


def shown_event(viewer: Viewer, event: Event, now: events.Current) -> EventInfo:
    latest, outdated = now.round, now.knockout.outdated
    return EventInfo(
        number=event.number,
        name=viewer.name_of(event),
        season=event.season,
        rounds=(latest.number or 0) if latest else 0,
        over=now.is_over,
        redraw_from=outdated.id if outdated else None,
    )


def shown_round(viewer: Viewer, round: Round) -> RoundInfo:
    knockout = round.seating == "knockout"
    through = set(going_on(round)) if knockout else set()
    results = defaultdict[int, list[Scored]](list)
    for each in scored(round):
        results[each.entry.game].append(each)
    seats, fed = round.games, {}
    if round.bracket_size > 1 and not round.one_puzzle:
        next_games = enumerate(feeds(round.bracket_size, round.table_size), 1)
        fed = {line + 1: game for game, lines in next_games for line in lines}
    games = (
        GameInfo(
            number=number,
            table=next((each.entry.table_code for each in results[number]), None),
            entered=any(each.entry.entered for each in results[number]),
            version=version_of(seats.get(number, [])),
            feeds=fed.get(number),
            met_before=any(each.entry.met_before for each in results[number]),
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


def _going_on(connection: Connection, code: str) -> tuple[events.Current, list[TableRecord]]:
    return events.current(connection, code), saved.open_tables(connection, code)


def _permitted(viewer: Viewer, game: str, options: Json) -> Json:
    """Stored options may date from before the server became a school's or lost a word list."""
    return viewer.hall.permitted(game, renewed(game, options))


def _house_rules(viewer: Viewer) -> dict[str, Json]:
    """For every game, with every default filled in."""
    rules = {game.name: viewer.club.house_rules.get(game.name, {}) for game in GAMES}
    return {
        name: stored(name, _permitted(viewer, name, given)).options.model_dump(mode="json")
        for name, given in rules.items()
    }


def _member(viewer: Viewer, member: Member, at: Activity) -> MemberInfo:
    return MemberInfo(
        id=member.player_id,
        name=viewer.member_name(member.player_id),
        profile_name=member.profile_name,
        status=member.status,
        leader=member.leader,
        here=member.player_id in at.here,
        version=at.now.version_of_member(member),
        may_get_card=viewer.leads and member.may_get_card,
        has_card=viewer.leads and member.has_card,
        screen_of=member.screen_of,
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


async def _round_tables(viewer: Viewer, codes: list[str]) -> tuple[RoundTable, ...]:
    if not codes:
        return ()
    hall = viewer.hall
    latest = await hall.store.read(latest_changes, codes)
    return tuple(
        _round_table(viewer, each, hall.clock() - latest[each.record.code].at)
        for each in await overviews(hall, [code for code in codes if code in latest])
    )


def _open_table(viewer: Viewer, record: TableRecord) -> OpenTable:
    return OpenTable(
        code=record.code,
        game=record.game,
        status=record.status,
        names=_names(viewer, record),
        bots=_bots(record),
        seated=record.seat_of(viewer.player.id) is not None,
    )


def _round_table(viewer: Viewer, overview: TableOverview, idle: float) -> RoundTable:
    record = overview.record
    return RoundTable(
        code=record.code,
        status=record.status,
        paused=record.paused_by_host,
        names=_names(viewer, record),
        bots=_bots(record),
        scores=overview.scores,
        winners=overview.winners,
        awaited=tuple(record.awaited),
        away=tuple(record.no_shows),
        idle_seconds=max(0, int(idle)),
    )


def _bots(record: TableRecord) -> tuple[int, ...]:
    return tuple(at for at, seat in enumerate(record.seats) if seat.player_id is None)


def _names(viewer: Viewer, record: TableRecord) -> tuple[str, ...]:
    """As the table itself shows them."""
    members = {} if viewer.hall.school else viewer.club.members
    seated = (members[seat.player_id] for seat in record.seats if seat.player_id in members)
    typed = {each.player_id: each.name for each in seated if each.name}
    return tuple(name_of(seat, typed) for seat in record.seats)
