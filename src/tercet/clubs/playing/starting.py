"""Starting a round. Its tables and its entries are one commit, so it starts whole or not at all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection

from tercet.clubs import rounds
from tercet.clubs.founding import table_options
from tercet.clubs.model import Club, Entry, Event, Round
from tercet.clubs.playing import events
from tercet.clubs.playing.directing import at_each_table
from tercet.clubs.playing.drawing import Draw, draw_groups, draw_round, meetings
from tercet.clubs.playing.events import Current
from tercet.clubs.saved import locked, update
from tercet.clubs.standings import is_decided
from tercet.clubs.viewers import Viewer
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Json
from tercet.games.registry.setup import stored
from tercet.http.questions import check_unchanged
from tercet.tables import saved
from tercet.tables.actions import hosting
from tercet.tables.actions.opening import new_code, new_seed, option_fields, with_fresh_codes
from tercet.tables.actions.seating import BOT_NAMES
from tercet.tables.commits import Commit
from tercet.tables.runtime.hall import Hall
from tercet.tables.state.record import SeatRecord, TableRecord

_PARTNER_LEVEL = 2


@dataclass(frozen=True, slots=True)
class _Seating:
    """Games to add to a round, which is new if it has no id."""

    event: Event
    round: Round
    draw: Draw
    first_game: int = 1
    withdrawn_byes: Sequence[int] = ()
    puzzle: str | None = None


async def start(
    viewer: Viewer, countdown: float = 0, version: str | None = None, *, real_cards: bool = False
) -> None:
    """A new round for everyone or, while one is on, games for those who came late."""
    hall, club, leader = viewer.hall, viewer.club, viewer.player
    now = await hall.store.read(events.current, club.code)
    check_unchanged(version, now.version)
    if now.event and (in_play := now.round_in_play):
        seating = await _for_latecomers(hall, club, now.event, in_play)
    else:
        seating = await _for_next_round(hall, club, now, real_cards)
    codes = now.table_codes if now.round_in_play else []
    if seating:
        store = partial(_store, viewer, now, seating, countdown)
        codes += await with_fresh_codes(store)
    # Should the server stop before this, each table deals when its first player comes to it.
    if not countdown:
        await at_each_table(hall, codes, leader, hosting.start, status="waiting")


async def _for_next_round(hall: Hall, club: Club, now: Current, real_cards: bool) -> _Seating:
    event, latest = now.event, now.round
    if event and not event.ended and is_decided(latest) and club.seating == "knockout":
        raise IllegalMove(
            "The knockout has its winner. Begin a new event, or choose another seating.",
            code="event_decided",
        )
    if event is None or events.is_over(event, latest):
        event, latest = events.following(club, event), None
    draw = await draw_round(hall, club, event, latest) if club.playing else Draw([])
    if not any(draw.groups):
        raise IllegalMove("Nobody has joined the club yet.", code="club_empty")
    round = Round(
        kind="real_cards" if real_cards else "online",
        season=event.season,
        game=club.game,
        options=hall.permitted(club.game, club.options),
        table_size=club.table_size,
        started_at=hall.clock(),
        event=event.number,
        number=(latest.number or 0) + 1 if latest else 1,
        seating=club.seating,
        bracket_size=len(draw.groups) if club.seating == "knockout" else 0,
    )
    return _Seating(event, round, draw, puzzle=new_seed())


async def _for_latecomers(hall: Hall, club: Club, event: Event, round: Round) -> _Seating | None:
    """Whoever has a bye joins them, unless they have met. A knockout takes no latecomers."""
    seated = {entry.player_id for entry in round.entries}
    late = [person for person in club.playing if person not in seated]
    if not late or round.seating == "knockout":
        return None
    met = meetings(await hall.store.read(rounds.matching, club.code, event=event.number))
    partners = {each for each in club.playing if not any(met[frozenset((each, p))] for p in late)}
    byes = [each for each in round.entries if each.state == "bye" and each.player_id in partners]
    people = late + [each.player_id for each in byes if each.player_id]
    draw = await draw_groups(hall, club, event, people, round.seating, round.table_size)
    dealt = await hall.store.read(saved.find_all, round.table_codes[:1])
    puzzle = dealt[0].seed if dealt else new_seed()
    return _Seating(event, round, draw, max(round.games) + 1, [each.game for each in byes], puzzle)


async def _store(viewer: Viewer, now: Current, seating: _Seating, countdown: float) -> list[str]:
    hall, club, round = viewer.hall, viewer.club, seating.round
    options = await _options(hall, club, seating)
    paused = club.paused and bool(round.id)
    make_table = partial(_table, viewer, round, options, countdown, paused)
    entries: list[Entry] = []
    records: list[TableRecord] = []
    for number, group in enumerate(seating.draw.groups, seating.first_game):
        game, record = _game(seating, number, group, make_table)
        entries += game
        records += [record] if record else []

    def write(connection: Connection, latest: Club) -> None:
        replace(viewer, club=latest).require_leader()
        same_round = events.current(connection, club.code).version == now.version
        nobody_left = set(club.playing) <= set(latest.playing)
        if not (same_round and nobody_left and latest.paused == club.paused):
            raise IllegalMove("The club changed just then. Try again.", code="club_changed")
        update(connection, club.code, paused=paused)
        if round.id:
            for game in seating.withdrawn_byes:
                rounds.delete_game(connection, club.code, round.id, game)
            rounds.add_entries(connection, club.code, round.id, entries)
        else:
            if seating.event != now.event:
                rounds.add_event(connection, club.code, seating.event)
            rounds.add(connection, club.code, replace(round, entries=tuple(entries)))

    follow_up = partial(locked, code=club.code, now=hall.clock(), write=write)
    await hall.store.commit(Commit(round_tables=tuple(records), follow_ups=(follow_up,)))
    return [record.code for record in records]


def _game(
    seating: _Seating,
    number: int,
    group: Sequence[str],
    make_table: Callable[[Sequence[str | None]], TableRecord],
) -> tuple[list[Entry], TableRecord | None]:
    """Someone with no partner has a bye if the draw gave them one, and otherwise plays a bot."""
    round, seeds = seating.round, seating.draw.seeds
    online, players = round.kind == "online", list[str | None](group)
    if len(group) == 1 and not round.one_puzzle:
        if round.seating == "knockout" or len(seating.draw.groups) > 1 or not online:
            return [Entry(number, 0, group[0], seed=seeds.get(group[0]), state="bye")], None
        players.append(None)
    record = make_table(players) if online and players else None
    entries = [
        Entry(number, position, player, record.code if record else None, seeds.get(player or ""))
        for position, player in enumerate(players)
    ]
    return entries, record


async def _options(hall: Hall, club: Club, seating: _Seating) -> Json:
    round = seating.round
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
        **option_fields(round.game, options),
    )
