"""Starting a round. Its tables and its entries are one commit, so it starts whole or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection

from tercet.clubs import rounds
from tercet.clubs.founding import table_options
from tercet.clubs.model import Club, Entry, EntryState, Event, Round
from tercet.clubs.playing import events
from tercet.clubs.playing.directing import at_each_table
from tercet.clubs.playing.drawing import Draw, Groups, draw_groups, draw_round, meetings
from tercet.clubs.playing.events import Current
from tercet.clubs.saved import locked, update
from tercet.clubs.viewers import Viewer
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Json
from tercet.games.registry.setup import stored
from tercet.http.questions import check_unchanged
from tercet.languages.names import BOT_NAMES
from tercet.tables import saved
from tercet.tables.actions import hosting
from tercet.tables.actions.opening import new_code, new_seed, option_fields, with_fresh_codes
from tercet.tables.commits import Commit
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.record import SeatRecord, Stakes, TableRecord

_PARTNER_LEVEL = 2


@dataclass(frozen=True, slots=True)
class _Seating:
    draw: Draw
    puzzle: str
    first_game: int = 1
    withdrawn_byes: Sequence[int] = ()
    late: Sequence[str] = ()


async def start(
    viewer: Viewer,
    countdown: float = 0,
    version: str | None = None,
    *,
    real_cards: bool = False,
    chosen: Groups | None = None,
) -> None:
    """A new round for everyone or, while one is on, games for those who came late."""
    hall, club, leader = viewer.hall, viewer.club, viewer.player
    now = await hall.store.read(events.current, club.code)
    check_unchanged(version, now.version)
    if now.event and (in_play := now.round_in_play) and not chosen:
        seating = await _for_latecomers(hall, club, now.event, in_play)
    else:
        seating = _Seating(await draw_round(hall, club, now, real_cards, chosen), new_seed())
    codes = now.table_codes if now.round_in_play else []
    if seating:
        store = partial(_store, viewer, now, seating, countdown)
        codes += await with_fresh_codes(store)
    # Should the server stop before this, each table deals when its first player comes to it.
    if not countdown:
        await at_each_table(hall, codes, leader, hosting.start, status="waiting")


async def _for_latecomers(hall: Hall, club: Club, event: Event, round: Round) -> _Seating | None:
    """Whoever has a bye joins them, unless they have met. A knockout takes no latecomers."""
    seated = round.people
    late = [person for person in club.playing if person not in seated]
    if not late or round.seating == "knockout":
        return None
    met = meetings(await hall.store.read(rounds.matching, club.code, event=event.number))
    partners = {each for each in club.playing if not any(met[frozenset((each, p))] for p in late)}
    byes = [each for each in round.entries if each.state == "bye" and each.player_id in partners]
    people = late + [each.player_id for each in byes if each.player_id]
    draw = await draw_groups(hall, club, event, round, people)
    dealt = await hall.store.read(saved.find_all, round.table_codes[:1])
    puzzle = dealt[0].seed if dealt else new_seed()
    return _Seating(draw, puzzle, max(round.games) + 1, [each.game for each in byes], late)


async def _store(viewer: Viewer, now: Current, seating: _Seating, countdown: float) -> list[str]:
    hall, club, draw = viewer.hall, viewer.club, seating.draw
    round = draw.round
    options = await _options(hall, club, seating)
    paused = club.paused and bool(round.id)
    make_table = partial(_table, viewer, round, options, countdown, paused)
    # Only on screens, and at one sitting, can the server tell who is away.
    can_tell = round.kind == "online" and stored(round.game, round.options).live
    away = club.members.keys() - viewer.attendance.here(club) if can_tell else set()
    entries: list[Entry] = []
    records: list[TableRecord] = []
    joiner: str | None = None
    for number, group in enumerate(draw.groups, seating.first_game):
        alone = len(group) == 1 and not round.one_puzzle
        if alone and _is_bye(seating, group[0]):
            state: EntryState = "absent" if group[0] in away else "bye"
            entries.append(Entry(number, 0, group[0], seed=draw.seeds.get(group[0]), state=state))
        elif alone and round.kind == "real_cards":
            joiner = group[0]
        elif group:
            players = [*group, None] if alone else list[str | None](group)
            table = [make_table(players)] if round.kind == "online" else []
            game = Entry(number, 0, None, table[0].code if table else None)
            entries += _entries(draw, replace(game, met_before=draw.repeats(group)), players)
            records += table

    def write(connection: Connection, latest: Club) -> None:
        replace(viewer, club=latest).require_leader()
        current = events.current(connection, club.code)
        drawn = {person for group in draw.groups for person in group}
        nobody_left = set(club.playing) <= set(latest.playing) and all(map(latest.has, drawn))
        if not (current.version == now.version and nobody_left and latest.paused == club.paused):
            raise IllegalMove("The club changed just then. Try again.", code="club_changed")
        update(connection, club.code, paused=paused, real_cards=round.kind == "real_cards")
        if round.id and current.round:
            for game in seating.withdrawn_byes:
                rounds.delete_game(connection, club.code, round.id, game)
            joining = [_extra_seat(current.round, joiner)] if joiner else []
            rounds.add_entries(connection, club.code, round.id, entries + joining)
        else:
            if draw.event != now.event:
                rounds.add_event(connection, club.code, draw.event)
            rounds.add(connection, club.code, replace(round, entries=tuple(entries)))

    follow_up = partial(locked, code=club.code, now=hall.clock(), write=write)
    await hall.store.commit(Commit(round_tables=tuple(records), follow_ups=(follow_up,)))
    return [record.code for record in records]


def _is_bye(seating: _Seating, person: str) -> bool:
    """For someone with no partner. Coming late earns no bye, and a club of one plays a bot."""
    draw = seating.draw
    plays_a_bot = draw.round.kind == "online" and len(draw.groups) == 1
    return draw.round.seating == "knockout" or not (plays_a_bot or person in seating.late)


def _entries(draw: Draw, game: Entry, players: Sequence[str | None]) -> list[Entry]:
    return [
        replace(game, position=at, player_id=player, seed=draw.seeds.get(player or ""))
        for at, player in enumerate(players)
    ]


def _extra_seat(round: Round, person: str) -> Entry:
    """At the last of the smallest tables that have no result yet."""
    waiting = [game for game in round.games.values() if game[0].state == "playing"]
    last = min(reversed(waiting), key=len)[-1]
    return Entry(last.game, last.position + 1, person)


async def _options(hall: Hall, club: Club, seating: _Seating) -> Json:
    round = seating.draw.round
    options = await table_options(hall, club, round.game, round.options)
    if not round.one_puzzle:
        return options | {"seed": None}
    shared = stored(round.game, round.options).offers.shared_deal_options
    return options | {"seed": seating.puzzle} | dict(shared.shared_deal_options() if shared else {})


def _table(
    viewer: Viewer,
    round: Round,
    options: Json,
    countdown: float,
    paused: bool,
    players: Sequence[str | None],
) -> TableRecord:
    hall, club = viewer.hall, viewer.club

    def seat(player: str | None) -> SeatRecord:
        if player is None:
            return SeatRecord(BOT_NAMES[_PARTNER_LEVEL], bot=_PARTNER_LEVEL)
        return SeatRecord(club.members[player].profile_name, player)

    starts_at = hall.clock() + countdown
    shared = len(players) > 1 and any(club.members[id].screen_of for id in players if id)
    return TableRecord(
        code=new_code(),
        game=round.game,
        host_id=viewer.player.id,
        created_at=hall.clock(),
        seats=tuple(map(seat, players)),
        starts_at=starts_at,
        wake_at=None if stored(round.game, round.options).live else starts_at,
        paused_by_host=paused,
        locked=True,
        organiser=club.code,
        directed=True,
        stakes=Stakes(why_not_rated="shared_screen") if shared else None,
        yet_to_come=[player for player in players if player],
        **option_fields(round.game, options),
    )
