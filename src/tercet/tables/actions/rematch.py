"""The next game at a table. Nobody is dealt into it who has not agreed."""

from collections.abc import Collection
from dataclasses import replace

from tercet.games.engine.model import Json
from tercet.games.registry.setup import renewed, stored
from tercet.people.players import Player
from tercet.refusals import NotYours
from tercet.tables.actions.hosting import REMATCH_SECONDS, check_is_over, require_seated_or_host
from tercet.tables.actions.opening import new_code, new_seed
from tercet.tables.actions.seating import rival_seat
from tercet.tables.state.draft import Draft
from tercet.tables.state.matches import for_the_rematch
from tercet.tables.state.record import LastGame, TableRecord

# Time for a spectator to sit down.
REMATCH_SECONDS_WITH_SPECTATORS = 10


def open_next(
    draft: Draft,
    player: Player,
    watching: set[str | None],
    gone: Collection[str] = (),
    countdown: float = 0,
    fixed_options: Json | None = None,
    rival_level: float | None = None,
) -> None:
    """Opens the next table, once: everyone who asks is sent to the same one.

    It seats the asker and, in a live game, those who are still here. `gone` are deleted or banned.
    """
    require_seated_or_host(draft, player, "ask for a rematch")
    check_is_over(draft.record)
    old = draft.record
    if old.rematch:
        return
    if old.directed:
        raise NotYours(
            "A leader starts the next round for everyone.",
            code="leader_starts_rounds",
        )
    invited = [each for each in dict.fromkeys(old.people) if each not in {*old.barred, *gone}]
    live = draft.table.setup.live
    coming = {
        player.id,
        *(each for each in invited if live and draft.presence.is_looking(each, draft.now)),
    }
    seats = tuple(
        replace(seat, bot=None) if seat.owner else seat
        for seat in old.seats
        if not seat.left and (seat.player_id is None or seat.player_id in coming)
    )
    if rival_level:
        seats = tuple(rival_seat(rival_level) if seat.ladder_level else seat for seat in seats)
    people = {seat.player_id for seat in seats} - {None}
    if watching - old.members:
        wait = REMATCH_SECONDS_WITH_SPECTATORS
    else:
        wait = REMATCH_SECONDS if len(people) > 1 else 0
    has_company = len(people) > 1 or len(people) == len(invited)
    enough = has_company and len(seats) in draft.table.setup.seat_counts
    earlier = renewed(old.game, draft.table.setup.options.model_dump(mode="json"))
    options = stored(old.game, earlier | (fixed_options or {})).options
    if carried := draft.table.setup.offers.rematch_options:
        options = carried.rematch_options(options, draft.state)
    # A host without a seat is often at the big screen, which watches as nobody.
    host_stays = old.host_id in coming & watching or not any(
        s.player_id == old.host_id for s in old.seats
    )
    draft.created = TableRecord(
        code=new_code(),
        game=old.game,
        options=options.model_dump(mode="json"),
        seed=new_seed(),
        chosen_deal=False,
        host_id=old.host_id if host_stays and old.host_id not in old.barred else player.id,
        created_at=draft.now,
        seats=seats,
        day=old.day,
        organiser=old.organiser,
        title=old.title,
        titled_by=old.titled_by,
        public=old.public,
        locked=old.locked,
        barred=old.barred,
        silenced=old.silenced,
        last_game=LastGame(
            code=old.code,
            people=tuple(invited),
            expected=tuple(
                each for each in invited if each in coming & watching and each != player.id
            ),
        ),
        match=for_the_rematch(draft.table),
        starts_at=draft.now + max(wait, countdown) if enough else None,
    )
    draft.update_record(rematch=draft.created.code)
