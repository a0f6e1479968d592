"""What a leader does to a round's tables. Whoever directs them becomes their host."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from tercet.clubs import membership, rounds
from tercet.clubs.model import Club
from tercet.clubs.playing import entering, events
from tercet.clubs.playing.events import Current
from tercet.clubs.saved import change, delete, is_paused, open_tables_of, update
from tercet.clubs.viewers import Viewer
from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Json
from tercet.http.questions import check_unchanged
from tercet.people.players import Player
from tercet.tables import saved
from tercet.tables.actions import hosting, leaving, stakes
from tercet.tables.runtime.hall import Hall
from tercet.tables.runtime.storage import NoSuchTable
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import Status


class _NewTables(Exception):
    pass


async def at_each_table(
    hall: Hall,
    codes: Sequence[str],
    leader: Player,
    action: Callable[[Draft, Player], Awaitable[None] | None],
    status: Status | None = None,
) -> None:
    """Acts at the unfinished tables or, given a status, at those that have it."""

    async def as_host(draft: Draft, player: Player) -> None:
        draft.update_record(host_id=player.id)
        if (done := action(draft, player)) is not None:
            await done

    wanted = (status,) if status else ("waiting", "playing")
    records = await hall.store.read(saved.find_all, codes)
    await hall.act_at_each(
        [each.code for each in records if each.status in wanted], as_host, leader
    )


async def set_paused(viewer: Viewer, paused: bool) -> None:
    """The club remembers it, so that tables made for latecomers begin paused."""
    hall, code = viewer.hall, viewer.club.code

    async def follow_club(draft: Draft, player: Player) -> None:
        # Read again at each table, so that when a pause and a resume cross, the later one holds.
        latest = await hall.store.read(is_paused, code)
        if draft.record.status == "waiting":
            draft.update_record(paused_by_host=latest)
        else:
            hosting.set_paused(draft, player, latest)

    await viewer.change(lambda connection, _: update(connection, code, paused=paused))
    now = await hall.store.read(events.current, code)
    await at_each_table(hall, now.table_codes, viewer.player, follow_club)


async def end_round(viewer: Viewer, version: str | None) -> None:
    """Never a later round, though another leader may start one as soon as these tables end."""
    asked = await viewer.hall.store.read(events.current, viewer.club.code)
    check_unchanged(version, asked.version)

    def is_that_round(now: Current) -> bool:
        return bool(now.round and asked.round and now.round.id == asked.round.id)

    async def end_tables(now: Current) -> None:
        if is_that_round(now):
            await _end_tables(viewer, now)

    def close(connection: Connection, club: Club, now: Current) -> None:
        if now.round and is_that_round(now):
            update(connection, club.code, paused=False)
            rounds.close(connection, club.code, now.round.id)

    await _at_tables_and_then(viewer, end_tables, close)


async def take_back(viewer: Viewer, id: int, and_later: bool, version: str | None) -> None:
    """The club plans that round again. A single game outside any event is just deleted."""
    hall, code = viewer.hall, viewer.club.code
    round = await hall.store.read(entering.numbered, viewer.club, id)
    if round.event is None:
        await viewer.change(lambda connection, _: rounds.delete(connection, code, id))
        return
    asked = await hall.store.read(events.current, code)
    check_unchanged(version, asked.version)

    def check(club: Club, now: Current) -> None:
        latest = now.round
        in_hand = latest and (latest.event, latest.season) == (round.event, club.season)
        if not (latest and in_hand and (and_later or latest.id == id)):
            raise IllegalMove(
                "Only the latest round of this season's latest event can be taken back.",
                code="round_is_kept",
            )
        if not asked.round or latest.id != asked.round.id:
            raise IllegalMove("The club changed just then. Try again.", code="club_changed")

    async def end_tables(now: Current) -> None:
        check(viewer.club, now)
        await _end_tables(viewer, now)

    def delete_rounds(connection: Connection, club: Club, now: Current) -> None:
        check(club, now)
        for each in rounds.matching(connection, code, event=round.event):
            if each.id >= id:
                rounds.delete(connection, code, each.id)
        rounds.update_event(connection, code, round.event or 0, ended=False)
        plan: Json = {"seating": round.seating, "real_cards": round.kind == "real_cards"}
        # Otherwise the rules stay, since wrong ones may be why the round is taken back.
        if (club.game, club.table_size) != (round.game, round.table_size):
            plan |= {"game": round.game, "table_size": round.table_size, "options": round.options}
        update(connection, code, paused=False, **plan)

    await _at_tables_and_then(viewer, end_tables, delete_rounds)


async def delete_club(viewer: Viewer) -> None:
    end_tables = partial(_end_tables, viewer)
    await _at_tables_and_then(viewer, end_tables, lambda db, club, _: delete(db, club.code))


async def end_table(viewer: Viewer, code: str) -> None:
    if code not in (await viewer.hall.store.read(events.current, viewer.club.code)).table_codes:
        raise NoSuchTable(f"This round has no table with the code {code}.", table=code)
    await at_each_table(viewer.hall, [code], viewer.player, _end)


async def dismiss(viewer: Viewer, member_id: str, version: str | None) -> None:
    """They lose their seats too, so that no game goes on out of the leaders' sight."""
    hall, club, asker = viewer.hall, viewer.club, viewer.player
    if asker.id != member_id:
        viewer.require_leader()
    membership.check_others_lead(club, member_id)
    if member := club.members.get(member_id):
        asked = await hall.store.read(events.current, club.code)
        check_unchanged(version, asked.version_of_member(member))
    leader = next(id for id in club.members if id != member_id and club.is_led_by(id))

    async def take_seat(draft: Draft, player: Player) -> None:
        await _deal_early(draft)
        draft.require("playing")
        leaving.remove(draft, player, member_id)

    async def take_seats(now: Current) -> None:
        entry = now.still_playing.get(member_id)
        seated = [entry.table_code] if entry and entry.table_code else []
        records = await hall.store.read(saved.find_all, seated)
        in_round = [each.code for each in records if member_id in each.people]
        if asker.id == member_id:
            await hall.act_at_each(in_round, leave_any_table, asker)
        else:
            await at_each_table(hall, in_round, asker, take_seat)
        send_away = partial(leaving.send_away, person=member_id, spare_host=leader)
        open_tables = await hall.store.read(open_tables_of, club.code, member_id)
        await hall.act_at_each(open_tables, send_away, asker)

    await _at_tables_and_then(
        viewer, take_seats, lambda db, latest, _: membership.remove(db, latest, member_id)
    )


async def leave_any_table(draft: Draft, player: Player) -> None:
    await _deal_early(draft)
    leaving.leave(draft, player)


async def _at_tables_and_then(
    viewer: Viewer,
    act: Callable[[Current], Awaitable[None]],
    write: Callable[[Connection, Club, Current], None],
) -> None:
    """Tables and their club cannot share a commit. So if tables are added between, it repeats."""

    def unless_outdated(seen: Current, connection: Connection, club: Club) -> None:
        if (now := events.current(connection, club.code)).table_codes != seen.table_codes:
            raise _NewTables
        write(connection, club, now)

    while True:
        await act(seen := await viewer.hall.store.read(events.current, viewer.club.code))
        with suppress(_NewTables):
            return await change(viewer.hall, viewer.club.code, partial(unless_outdated, seen))


async def _end_tables(viewer: Viewer, now: Current) -> None:
    await at_each_table(viewer.hall, now.table_codes, viewer.player, _end_as_it_stands)


async def _end(draft: Draft, player: Player) -> None:
    await _deal_early(draft)
    hosting.end(draft, player)


async def _end_as_it_stands(draft: Draft, _: Player) -> None:
    """Ending a whole round costs its leader nothing, even at their own table."""
    await _deal_early(draft)
    draft.require("playing")
    stakes.stop(draft)


async def _deal_early(draft: Draft) -> None:
    """Losing a seat would stop the countdown, and nobody can restart a round's table."""
    if draft.record.directed and draft.record.status == "waiting":
        await hosting.deal(draft)
