"""Running a game: options, starting, pausing, ending and the rematch."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from tercet.games.engine.errors import IllegalMove
from tercet.games.engine.model import Fact, Json, Seat
from tercet.games.registry.setup import renewed, set_up, stored
from tercet.people.players import Player
from tercet.records.counts import stakes_of
from tercet.refusals import NotYours
from tercet.tables.actions import searches, stakes
from tercet.tables.actions.opening import new_code, new_seed, option_fields
from tercet.tables.state.draft import Draft
from tercet.tables.state.matches import for_the_rematch, match_info
from tercet.tables.state.record import Match, TableRecord

# Time to see the new table before it deals, and for a spectator to sit down.
REMATCH_SECONDS = 4
REMATCH_SECONDS_WITH_SPECTATORS = 10

LONGEST_MATCH = 99


def require_host(draft: Draft, player: Player, to: str) -> None:
    if player.id not in (draft.record.host_id, draft.table.acting_host):
        raise NotYours(f"Only the host can {to}.", code="host_only")


def require_seated_or_host(draft: Draft, player: Player, to: str) -> None:
    if player.id not in draft.record.members:
        raise NotYours(f"You need a seat at this table to {to}.", code="not_seated")


def check_is_over(record: TableRecord) -> None:
    if record.status != "finished":
        raise IllegalMove("This game is not over yet.", code="not_over")


def set_options(draft: Draft, player: Player, options: Json) -> None:
    require_host(draft, player, "change the rules")
    fields = option_fields(draft.record.game, options)
    draft.require("waiting")
    if fields["day"] != draft.record.day:
        raise IllegalMove(
            "A daily puzzle is chosen when its table is made, and stays.", code="daily_is_fixed"
        )
    if any(getattr(draft.record, name) != value for name, value in fields.items()):
        draft.update_record(to_beat=None)
    draft.update_record(**fields, starts_at=None)
    draft.update(setup=set_up(draft.record.game, draft.record.options))
    most = draft.table.setup.seat_counts[-1]
    if len(draft.record.seats) > most:
        raise IllegalMove(
            f"These rules are for at most {most}, and more than that are seated.",
            code="too_many_seated",
            most=most,
        )


async def start(draft: Draft, player: Player, countdown: float = 0) -> None:
    require_host(draft, player, "start the game")
    draft.require("waiting")
    if not draft.record.people:
        raise IllegalMove("The game needs at least one person.", code="needs_a_person")
    if len(draft.record.seats) < (fewest := draft.table.setup.seat_counts[0]):
        raise IllegalMove(
            f"This game needs at least {fewest} players. Add a friend or a bot.",
            code="too_few_players",
            fewest=fewest,
        )
    if not countdown:
        await deal(draft)
    elif draft.record.starts_at is None:  # A second tap does not put the deal off.
        draft.update_record(starts_at=draft.now + countdown)


async def deal(draft: Draft) -> None:
    record, setup = draft.record, draft.table.setup
    arguments = (setup.options, len(record.seats), record.seed, draft.now)
    if setup.offers.searches and setup.offers.searches.searches_to_start(setup.options):
        found = await draft.workers.in_process(searches.start, record.game, *arguments)
        draft.now = draft.clock()  # The search is not the player's time.
        events: Sequence[Fact] = [event.model_copy(update={"at": draft.now}) for event in found]
    else:
        events = setup.game.start(*arguments)
    draft.update_record(status="playing", starts_at=None, stakes=stakes_of(record))
    draft.add(events)


def hold_start(draft: Draft, player: Player) -> None:
    require_seated_or_host(draft, player, "hold the start")
    if draft.record.directed:
        require_host(draft, player, "hold the start of a round's game")
    draft.require("waiting")
    draft.update_record(starts_at=None)


def set_paused(draft: Draft, player: Player, paused: bool) -> None:
    if paused or not _may_overrule_pause(draft, player):
        require_host(draft, player, "pause or resume the game")
    draft.require("playing")
    if player.id not in (draft.record.host_id, draft.table.acting_host):
        stakes.update_stakes(draft, pause_overruled=True)
    elif paused and not (draft.record.paused_by_host or stakes_of(draft.record).pause_overruled):
        stakes.update_stakes(draft, paused_at=draft.now)
    draft.update_record(paused_by_host=paused)


def _may_overrule_pause(draft: Draft, player: Player) -> bool:
    """Refuses a player who need only wait."""
    resumes_at = draft.table.anyone_resumes_at
    if resumes_at is None or player.id not in draft.record.people:
        return False
    if draft.now < resumes_at and player.id not in (draft.record.host_id, draft.table.acting_host):
        raise NotYours(
            "Only the host can pause or resume the game.",
            code="resume_too_soon",
            seconds=ceil(resumes_at - draft.now),
        )
    return True


def give_hints(draft: Draft, player: Player, seat: Seat, allowed: bool) -> None:
    require_host(draft, player, "give hints")
    draft.require("waiting", "playing")
    check_may_be_given_hints(draft, seat)
    if allowed:
        stakes.settle_hints(draft, player.id)
    draft.update_seat(seat, hints=allowed)


def check_may_be_given_hints(draft: Draft, seat: Seat) -> None:
    if not draft.seat(seat).owner:
        raise IllegalMove("Only a person can be given hints.", code="not_a_persons_seat")


def end(draft: Draft, player: Player) -> None:
    abandoned_by = draft.table.abandoned_by
    if not (abandoned_by and player.id in set(draft.record.people) - abandoned_by):
        require_host(draft, player, "end the game")
    draft.require("playing")
    stakes.settle_ending(draft, player.id)
    stakes.stop(draft)


def rematch(
    draft: Draft,
    player: Player,
    watching: set[str | None],
    countdown: float = 0,
    fixed_options: Json | None = None,
) -> None:
    """Opens the next table, once: everyone who asks is sent to the same one."""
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
    seats = tuple(
        replace(seat, bot=None) if seat.owner else seat
        for seat in old.seats
        if not seat.left and seat.owner not in old.barred
    )
    if watching - old.members:
        wait = REMATCH_SECONDS_WITH_SPECTATORS
    else:
        wait = REMATCH_SECONDS if len(set(old.people)) > 1 else 0
    enough = len(seats) in draft.table.setup.seat_counts
    earlier = renewed(old.game, draft.table.setup.options.model_dump(mode="json"))
    options = stored(old.game, earlier | (fixed_options or {})).options
    if carried := draft.table.setup.offers.rematch_options:
        options = carried.rematch_options(options, draft.state)
    # A host without a seat is often at the big screen, which watches as nobody.
    host_stays = old.host_id in watching or not any(s.player_id == old.host_id for s in old.seats)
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
        public=old.public,
        locked=old.locked,
        barred=old.barred,
        silenced=old.silenced,
        match=for_the_rematch(draft.table),
        starts_at=draft.now + max(wait, countdown) if enough else None,
    )
    draft.update_record(rematch=draft.created.code)


def set_first_to(draft: Draft, player: Player, first_to: int | None) -> None:
    """The wins so far count towards it. With None, the tally just runs on."""
    require_host(draft, player, "set the length of a match")
    if (standing := match_info(draft.table)) is None:
        raise IllegalMove(
            "A game for one, a daily puzzle or a round's game cannot be part of a match.",
            code="no_match_here",
        )
    if first_to == standing.first_to:
        return
    draft.require("waiting", "finished")
    if draft.record.rematch or standing.winner is not None:
        raise IllegalMove(
            "This result stands. Set the length of the match at the next game.",
            code="match_moved_on",
        )
    most = max(standing.wins, default=0)
    if first_to is not None and first_to <= most:
        raise IllegalMove(
            f"Someone has won {most} already, so the match must be to more than that.",
            code="match_too_short",
            most=most,
        )
    match = draft.record.match or Match()
    draft.update_record(match=match.model_copy(update={"first_to": first_to}))


def make_last_call(draft: Draft, player: Player, index: Seat) -> None:
    require_seated_or_host(draft, player, "start a last countdown")
    seat = draft.seat(index)
    draft.require("playing")
    if any((each.seat, each.kind) == (index, "last_call") for each in draft.table.countdowns):
        return
    if index not in draft.table.overdue or seat.owner == player.id:
        raise IllegalMove(
            "A last countdown is for another player, who has been awaited for three minutes.",
            code="not_overdue",
        )
    draft.presence.waits.make_last_call(index, draft.now)
