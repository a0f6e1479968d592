"""What a leader does to a round's tables. Whoever directs them becomes their host."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from sqlalchemy import Connection

from tercet.clubs import membership, rounds
from tercet.clubs.model import Club
from tercet.clubs.playing import events
from tercet.clubs.saved import change, open_tables_of, update
from tercet.people.players import Player
from tercet.tables import saved
from tercet.tables.actions import hosting, leaving, stakes
from tercet.tables.runtime.hall import Hall
from tercet.tables.runtime.storage import NoSuchTable
from tercet.tables.state.draft import Draft
from tercet.tables.state.record import Status


async def at_each_table(
    hall: Hall,
    codes: Sequence[str],
    leader: Player,
    action: Callable[[Draft, Player], Awaitable[None] | None],
    status: Status | None = None,
) -> None:
    """Those that are unfinished, or else have this status."""

    async def as_host(draft: Draft, player: Player) -> None:
        draft.update_record(host_id=player.id)
        if (done := action(draft, player)) is not None:
            await done

    wanted = (status,) if status else ("waiting", "playing")
    records = await hall.store.read(saved.find_all, codes)
    await hall.act_at_each(
        [each.code for each in records if each.status in wanted], as_host, leader
    )


async def set_paused(hall: Hall, club: Club, leader: Player, paused: bool) -> None:
    """The club remembers it, so that tables made for latecomers begin paused."""

    def pause_or_resume(draft: Draft, player: Player) -> None:
        if draft.record.status == "waiting":
            draft.update_record(paused_by_host=paused)
        else:
            hosting.set_paused(draft, player, paused)

    await hall.store.write(update, club.code, paused=paused)
    now = await hall.store.read(events.current, club.code)
    await at_each_table(hall, now.table_codes, leader, pause_or_resume)


async def end_round(hall: Hall, club: Club, leader: Player) -> None:
    now = await hall.store.read(events.current, club.code)
    await at_each_table(hall, now.table_codes, leader, _end_as_it_stands)

    def close(connection: Connection, _: Club) -> None:
        update(connection, club.code, paused=False)
        if now.round:
            rounds.close(connection, club.code, now.round.id)

    await change(hall, club.code, close)


async def end_table(hall: Hall, club: Club, leader: Player, code: str) -> None:
    if code not in (await hall.store.read(events.current, club.code)).table_codes:
        raise NoSuchTable(f"This round has no table with the code {code}.", table=code)
    await at_each_table(hall, [code], leader, _end)


async def dismiss(hall: Hall, club: Club, asker: Player, member_id: str) -> None:
    """They lose their seats too, so that no game goes on out of the leaders' sight."""

    async def take_seat(draft: Draft, player: Player) -> None:
        await _deal_early(draft)
        draft.require("playing")
        leaving.remove(draft, player, member_id)

    membership.check_others_lead(club, member_id)
    in_play = (await hall.store.read(events.current, club.code)).round_in_play
    entries = in_play.entries if in_play else ()
    seated = [
        each.table_code for each in entries if each.player_id == member_id and each.table_code
    ]
    records = await hall.store.read(saved.find_all, seated)
    in_round = [r.code for r in records if r.status != "finished" and member_id in r.people]
    if asker.id == member_id:
        await hall.act_at_each(in_round, leave_any_table, asker)
    else:
        await at_each_table(hall, in_round, asker, take_seat)
    leader = next(id for id in club.members if id != member_id and club.is_led_by(id))
    await hall.act_at_each(
        await hall.store.read(open_tables_of, club.code, member_id),
        partial(leaving.send_away, person=member_id, spare_host=leader),
        asker,
    )
    await change(hall, club.code, lambda db, held: membership.remove(db, held, member_id))


async def leave_any_table(draft: Draft, player: Player) -> None:
    await _deal_early(draft)
    leaving.leave(draft, player)


async def _end(draft: Draft, player: Player) -> None:
    await _deal_early(draft)
    hosting.end(draft, player)


async def _end_as_it_stands(draft: Draft, _: Player) -> None:
    """Ending a whole round costs its leader nothing, even at their own table."""
    await _deal_early(draft)
    draft.require("playing")
    stakes.stop(draft)


async def _deal_early(draft: Draft) -> None:
    """A round's table has nobody to start it again, so it never loses a seat before its deal."""
    if draft.record.directed and draft.record.status == "waiting":
        await hosting.deal(draft)
